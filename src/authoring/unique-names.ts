import { nameKey } from '../model/names.js';

/** Other programs tell `Cueva` from `cueva`, and a guion does not. */
export class UniqueNames {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(
    reserved: string[] = [],
    private readonly separator = ' ',
  ) {
    this.taken = new Set(reserved);
  }

  /** The name itself or, if it is taken, with a number before its `ending`. */
  take(stem: string, ending = ''): string {
    const key = nameKey(stem + ending);
    for (let count = this.counts.get(key) ?? 1; ; count++) {
      const name = (count > 1 ? stem + this.separator + count : stem) + ending;
      if (this.taken.has(nameKey(name))) continue;
      this.taken.add(nameKey(name));
      this.counts.set(key, count);
      return name;
    }
  }
}
