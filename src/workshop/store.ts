import type { Draft, Files } from './drafts/database.js';
import {
  FIRST_STATE,
  STORY_STATE,
  type Dialog,
  type Notice,
  type Pane,
  type WorkshopState,
} from './state.js';
import { OpenStory } from './story/open-story.js';
import type { ToolRow } from './tools/tool.js';
import { describeError } from './words/errors.js';
import { words, type Language, type Say } from './words/say.js';

/** The one owner of the workshop's state. Views and controllers read it and send it requests. It has no DOM. */
export class WorkshopStore {
  #state = FIRST_STATE;
  readonly #listeners = new Set<() => void>();

  /** Handed in, since a tool may use any part of the workshop, and those parts show the tools' buttons. */
  constructor(readonly tools: ToolRow<WorkshopStore>[] = []) {}

  get state(): Readonly<WorkshopState> {
    return this.#state;
  }

  get language(): Language {
    return this.#state.language;
  }

  /** For what exists only while a story is open. Anything else reads `state.story`. */
  get story(): OpenStory {
    if (!this.#state.story) throw words.error('needsStory');
    return this.#state.story;
  }

  get title(): string {
    return this.story.draft.title || this.say('untitled');
  }

  /** Where the editor is always in sight, the stage takes the place of its tab. */
  get pane(): Pane {
    const { isWide, chosenPane } = this.#state;
    return isWide && chosenPane === 'guion' ? 'stage' : chosenPane;
  }

  readonly say: Say = (word, ...values) => words.in(this.language)(word, ...values);

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  update(changes: Partial<WorkshopState>): void {
    this.#state = { ...this.#state, ...changes };
    this.refresh();
  }

  readonly refresh = (): void => {
    for (const listener of [...this.#listeners]) listener();
  };

  /** Settles once something holds. */
  async until(holds: (state: WorkshopState) => boolean): Promise<void> {
    if (holds(this.#state)) return;
    await new Promise<void>((resolve) => {
      const stop = this.subscribe(() => holds(this.#state) && (stop(), resolve()));
    });
  }

  /** Runs a job, and tells the author if it fails. */
  async attempt(job: () => unknown): Promise<void> {
    try {
      await job();
      this.refresh();
    } catch (error) {
      this.notify({ text: await describeError(error, this.language), isTrouble: true });
    }
  }

  /** With nothing, removes the notice. */
  notify(notice?: Notice): void {
    this.update({ notice });
  }

  showDialog(dialog: Dialog): void {
    this.closeDialog();
    this.update({ dialog, notice: undefined, listening: undefined });
  }

  closeDialog(): void {
    const { dialog } = this.#state;
    this.update({ dialog: undefined });
    dialog?.onClose?.();
  }

  /** `editor`, or a selector. */
  focus(target: string): void {
    this.update({ focus: { target } });
  }

  showPane(pane: Pane): void {
    if (pane === 'guion' && this.#state.isWide) return;
    const gallery = { ...this.#state.gallery, actor: undefined };
    this.update({ chosenPane: pane, gallery, trying: undefined, listening: undefined });
  }

  /** Puts the author in the editor, at a line or where the cursor is. */
  edit(line?: number): void {
    this.closeDialog();
    this.showPane('guion');
    if (line) this.story.goTo(line);
    this.focus('editor');
  }

  /** With nothing, shows the first screen. It does not wait for saving: see `opening/requests.ts`. */
  setStory(opened?: { draft: Draft; files: Files }): void {
    const owner = { language: () => this.language, changed: this.refresh };
    this.closeDialog();
    this.#state.story?.close();
    const story = opened && new OpenStory(opened.draft, opened.files, owner);
    this.update({ ...STORY_STATE, story, notice: undefined });
  }
}
