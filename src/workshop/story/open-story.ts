import { fileMatcher } from '../../files/match.js';
import { blobUrl } from '../../files/unpack.js';
import type { Draft, Files } from '../drafts/database.js';
import type { Language } from '../words/define.js';
import { analyse, type Analysis } from './analysis.js';
import { StoryDocument } from './document.js';
import { summaryOf } from './summary.js';

interface Owner {
  language(): Language;
  changed(): void;
}

/** The story being written, with what is derived from it: its analysis and its files' URLs. */
export class OpenStory extends StoryDocument {
  /** Its stored record, but for the text. */
  draft: Omit<Draft, 'text'>;
  /** The latest analysis, which may be a few keystrokes old. */
  analysis?: Analysis;
  #asked?: { inputs: unknown[]; answer: Promise<Analysis>; analysis?: Analysis };
  #linked = { files: new Map() as Files, urls: new Map<string, string>() };
  #match = fileMatcher([]);

  constructor(
    { text, ...draft }: Draft,
    files: Files,
    private readonly owner: Owner,
  ) {
    super(text, files, owner.changed);
    this.draft = draft;
  }

  /** Its files' URLs by path. Like `files`, it is replaced and never changed. */
  get urls(): Map<string, string> {
    const { files } = this;
    const old = this.#linked;
    if (files === old.files) return old.urls;
    const isSame = (path: string): boolean => old.files.get(path) === files.get(path);
    for (const [path, url] of old.urls) if (!isSame(path)) URL.revokeObjectURL(url);
    const urls = [...files].map(
      ([path, bytes]) =>
        [path, isSame(path) ? old.urls.get(path)! : blobUrl(bytes as BlobPart, path)] as const,
    );
    // The player reads some files, such as a list of voices, and a page's policy may forbid fetching a `blob:`.
    const contents = new Map(urls.map(([path, url]) => [url, files.get(path)!]));
    return (this.#linked = { files, urls: Object.assign(new Map(urls), { contents }) }).urls;
  }

  /** Whether `analysis` is of the story as it is now. */
  get isAnalysed(): boolean {
    return this.#isAsked() && !!this.#asked?.analysis;
  }

  /** The URL of one of its own pictures, by the name that the guion gives it. */
  pictureUrl(name = ''): string | undefined {
    return this.urls.get(this.#match(name, 'image') ?? '');
  }

  /** An analysis of the story as it is when this settles. */
  async analysed(): Promise<Analysis> {
    while (!this.isAnalysed) {
      if (!this.#isAsked())
        this.#asked = { inputs: this.#inputs, answer: analyse(this.text, this.files, this.owner.language()) };
      const asked = this.#asked!;
      const analysis = await asked.answer.catch((error) => {
        // Part of the checker may have failed to download, so the next call tries again.
        if (asked === this.#asked) this.#asked = undefined;
        throw error;
      });
      if (asked === this.#asked && this.#isAsked() && !asked.analysis)
        this.#adopt((asked.analysis = analysis));
    }
    return this.analysis!;
  }

  close(): void {
    for (const url of this.#linked.urls.values()) URL.revokeObjectURL(url);
  }

  get #inputs(): unknown[] {
    return [this.text, this.files, this.owner.language()];
  }

  #isAsked(): boolean {
    return this.#inputs.every((input, at) => input === this.#asked?.inputs[at]);
  }

  #adopt(analysis: Analysis): void {
    const { story } = (this.analysis = analysis);
    this.#match = fileMatcher(this.files.keys(), { folder: story.folder });
    this.draft = { ...this.draft, ...summaryOf(analysis, this.files, this.draft.name) };
    this.owner.changed();
  }
}
