import type { Checkpoint, Save } from '../model/state.js';
import { writeRecord, progressKey, readJson, readRecord, type Records } from './records.js';

/** What `save()` gives and `restore()` takes. */
export interface SavedReading extends Save {
  storyId: string;
  readingId: string;
}

const pastJson = new WeakMap<Checkpoint, string>();

/** A reading is saved at every line, and only its last checkpoint can have changed. */
function saveToJson({ checkpoints, ...rest }: SavedReading): string {
  const parts = checkpoints.map((checkpoint) => {
    const json = pastJson.get(checkpoint) ?? JSON.stringify(checkpoint);
    if (checkpoint !== checkpoints.at(-1)) pastJson.set(checkpoint, json);
    return json;
  });
  return `${JSON.stringify(rest).slice(0, -1)},"checkpoints":[${parts.join()}]}`;
}

/** What is kept of one reader in one story: the reading under way and the endings found. */
export class Progress {
  readonly #records: Records;
  readonly #saveKey: string;
  readonly #endingsKey: string;

  constructor(records: Records, storyId: string, reader?: string | null) {
    this.#records = records;
    this.#saveKey = progressKey('save', storyId, reader);
    this.#endingsKey = progressKey('endings', storyId, reader);
  }

  /** Not yet checked. */
  get saved(): object | undefined {
    return readRecord(this.#records, this.#saveKey);
  }

  /** With no reading, removes the save. `writer` is a mark by which a tab knows that the save is still its own. */
  save(reading?: SavedReading, writer?: string): void {
    writeRecord<SavedReading>(
      this.#records,
      this.#saveKey,
      reading && { ...{ writer }, ...reading },
      saveToJson,
    );
  }

  /** Asked at every line, so it parses nothing: the mark comes before any text of the story's. */
  isSavedBy(writer: string): boolean {
    return !!readJson(this.#records, this.#saveKey)?.slice(0, 100).includes(`"writer":"${writer}"`);
  }

  /** By key. */
  get endings(): string[] {
    const endings = readRecord(this.#records, this.#endingsKey)?.endings;
    return Array.isArray(endings) ? endings.filter((key) => typeof key === 'string') : [];
  }

  addEnding(key: string): void {
    writeRecord(this.#records, this.#endingsKey, { endings: [...new Set([...this.endings, key])] });
  }
}
