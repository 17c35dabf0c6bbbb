/** `freeze` stops time itself, moves included. `linger` lets the step play out, but the next one waits. */
export type HoldKind = 'freeze' | 'linger';

/** The reasons, by name, for which the story waits. */
export class Holds {
  readonly #kinds = new Map<string, HoldKind>();

  get any(): boolean {
    return this.#kinds.size > 0;
  }

  get frozen(): boolean {
    return [...this.#kinds.values()].includes('freeze');
  }

  has(name: string): boolean {
    return this.#kinds.has(name);
  }

  /** With no kind, releases it. True if that changed anything. */
  set(name: string, kind?: HoldKind): boolean {
    if (this.#kinds.get(name) === kind) return false;
    if (kind) this.#kinds.set(name, kind);
    else this.#kinds.delete(name);
    return true;
  }
}
