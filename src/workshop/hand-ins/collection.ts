import { tabulate, type AnswerTable } from '../../answers/table.js';
import type { HandIn } from '../../sharing/hand-in.js';
import { changeHandIns, keyOf, listHandIns } from './database.js';

export interface StoryGroup {
  key: string;
  title: string;
  /** The earliest first, so that a second try is the one that gets a number. */
  handIns: HandIn[];
  table: AnswerTable<HandIn>;
}

export const storyKeyOf = ({ story, title }: HandIn): string => JSON.stringify([story, title]);

/** The story read most recently comes first. */
function byStory(handIns: HandIn[]): StoryGroup[] {
  const groups = new Map<string, HandIn[]>();
  for (const handIn of handIns.sort((a, b) => b.endedAt - a.endedAt)) {
    const key = storyKeyOf(handIn);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.unshift(handIn);
  }
  return [...groups].map(([key, own]) => ({ key, title: own[0]!.title, handIns: own, table: tabulate(own) }));
}

/** The teacher's hand-ins: those that the browser keeps, and those that it would not. */
export class HandInCollection {
  stories: StoryGroup[] = [];
  hasNewer = false;
  #all = new Map<string, HandIn>();
  readonly #unkept = new Map<string, HandIn>();

  get isKept(): boolean {
    return !this.#unkept.size;
  }

  /** Another tab may have added some, since each link opens one. */
  async load(): Promise<void> {
    const { handIns, hasNewer } = await listHandIns().catch(() => ({ handIns: [], hasNewer: false }));
    this.#all = new Map([...handIns, ...this.#unkept.values()].map((handIn) => [keyOf(handIn), handIn]));
    this.stories = byStory([...this.#all.values()]);
    this.hasNewer = hasNewer;
  }

  /** Gives how many were new. A reading that went back and ended again takes the place of its earlier self. */
  async add(handIns: HandIn[]): Promise<number> {
    await this.load();
    const before = this.#all.size;
    const changed = new Map<string, HandIn>();
    for (const handIn of handIns) {
      const key = keyOf(handIn);
      if (handIn.endedAt <= (this.#all.get(key)?.endedAt ?? -1)) continue;
      this.#all.set(key, handIn);
      changed.set(key, handIn);
    }
    const added = this.#all.size - before;
    await changeHandIns('put', [...changed.values()]).then(
      () => changed.forEach((_, key) => this.#unkept.delete(key)),
      () => changed.forEach((handIn, key) => this.#unkept.set(key, handIn)),
    );
    await this.load();
    return added;
  }

  async remove(handIns: HandIn[]): Promise<void> {
    const kept = handIns.filter((handIn) => !this.#unkept.delete(keyOf(handIn)));
    if (kept.length) await changeHandIns('delete', kept);
    await this.load();
  }
}
