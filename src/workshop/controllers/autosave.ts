import {
  readDraft,
  readRevision,
  writeDraft,
  writeSummary,
  type DraftSummary,
  type Files,
} from '../drafts/database.js';
import type { OpenStory } from '../story/open-story.js';
import { Controller } from './controller.js';

/** What the database holds of the open story. */
interface Stored {
  /** As JSON. */
  summary?: string;
  text?: string;
  files: Files;
}

const summaryIn = ({ title, cover, art }: DraftSummary): DraftSummary => ({ title, cover, art });

const snapshotOf = ({ text, files, draft }: OpenStory): Stored => ({
  text,
  files,
  summary: JSON.stringify(summaryIn(draft)),
});

/** Keeps the open story and its stored draft alike: it writes each change, and takes those of other tabs. */
export class Autosave extends Controller {
  #story?: OpenStory;
  #stored: Stored = { files: new Map() };
  /** One job at a time. */
  #jobs = Promise.resolve();
  #isWriteDue = false;
  #channel?: BroadcastChannel;
  #hasAskedToPersist = false;

  protected override connected(signal: AbortSignal): void {
    const follow = (): void => this.#queue((story) => this.#follow(story).catch(() => {}));
    const channel = (this.#channel = new BroadcastChannel('cuento-workshop'));
    channel.onmessage = ({ data }) => data === this.#story?.draft.id && follow();
    signal.addEventListener('abort', () => (channel.close(), (this.#channel = undefined)));
    // A tablet freezes the tabs that are out of sight, and they hear nothing.
    document.addEventListener('visibilitychange', follow, { signal });
    addEventListener('focus', follow, { signal });
    addEventListener(
      'beforeunload',
      (event) => this.store.state.saveStatus === 'saved' || event.preventDefault(),
      { signal },
    );
  }

  protected override storeChanged(): void {
    const { story, saveStatus } = this.store.state;
    if (story !== this.#story) {
      this.#story = story;
      this.#stored = story?.draft.revision ? snapshotOf(story) : { files: new Map() };
      this.#isWriteDue = false;
    }
    if (!story || !this.hasChanged('story', story, ...Object.values(snapshotOf(story)))) return;
    if (
      this.#isWriteDue ||
      (this.#isStored(story) && snapshotOf(story).summary === this.#stored.summary && saveStatus === 'saved')
    )
      return;
    this.#isWriteDue = true;
    // At once: a tab may close at any moment.
    this.#queue((it) => this.#write(it));
    if (saveStatus === 'saved') this.store.update({ saveStatus: 'saving' });
  }

  #queue(job: (story: OpenStory) => Promise<void>): void {
    const story = this.#story;
    this.#jobs = this.#jobs.then(() => story && (story === this.#story ? job(story) : undefined));
  }

  #isStored({ text, files }: OpenStory): boolean {
    return text === this.#stored.text && files === this.#stored.files;
  }

  async #write(story: OpenStory): Promise<void> {
    const { store } = this;
    const snapshot = snapshotOf(story);
    const { draft } = story;
    this.#isWriteDue = false;
    try {
      if (this.#isStored(story)) await writeSummary(draft.id, draft.revision, summaryIn(draft));
      else await this.#writeContents(story);
      if (story !== this.#story) return;
      this.#stored = snapshot;
      if (story.draft.id !== draft.id) store.notify({ text: store.say('forked'), isTrouble: true });
      if (!this.#isWriteDue) store.update({ saveStatus: 'saved' });
    } catch {
      if (story === this.#story) store.update({ saveStatus: 'failed' });
    }
  }

  async #writeContents(story: OpenStory): Promise<void> {
    const { id, revision, isCopy } = await writeDraft(
      { ...story.draft, text: story.text },
      story.files,
      this.#stored.files,
    );
    story.draft = { ...story.draft, id, revision, isCopy };
    this.#channel?.postMessage(id);
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // Otherwise Safari clears the drafts after a week without a visit.
    navigator.storage?.persist?.().catch(() => {});
  }

  /** If both tabs have changes, this one's next write goes to a copy. */
  async #follow(story: OpenStory): Promise<void> {
    if ((await readRevision(story.draft.id)) === story.draft.revision) return;
    const {
      draft: { text, ...draft },
      files,
    } = await readDraft(story.draft.id);
    if (story !== this.#story || !this.#isStored(story)) return;
    // Taking it is no change to write back.
    this.#isWriteDue = true;
    story.draft = draft;
    story.replace(text, files);
    this.#stored = snapshotOf(story);
    this.#isWriteDue = false;
  }
}
