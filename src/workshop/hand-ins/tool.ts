import { html } from 'lit';
import { isClutter } from '../../files/sorting.js';
import type { HandIn } from '../../sharing/hand-in.js';
import type { WorkshopStore } from '../store.js';
import type { ToolInput } from '../tools/tool.js';
import type { Language } from '../words/define.js';
import { HandInCollection, storyKeyOf, type StoryGroup } from './collection.js';
import { gatherFiles, gatherText, type Gathered } from './gather.js';
import { handInsView, styles, type HandInsScreen } from './view.js';
import { words } from './words.js';

/** It outlives the dialog, for a browser that keeps nothing. */
const collection = new HandInCollection();

/** The next row takes a removed one's place, and must not get the other half of a double click. */
const dropSecondClick = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

class HandInsDialog implements HandInsScreen {
  readonly collection = collection;
  report: HandInsScreen['report'];
  readonly #store: WorkshopStore;
  #storyKey?: string;

  constructor(store: WorkshopStore) {
    this.#store = store;
  }

  get language(): Language {
    return this.#store.language;
  }

  get shown(): StoryGroup | undefined {
    return collection.stories.find(({ key }) => key === this.#storyKey) ?? collection.stories[0];
  }

  show(storyKey: string): void {
    this.#storyKey = storyKey;
    this.#store.refresh();
  }

  addText(text: string): Promise<void> {
    return this.#store.attempt(() => this.#add(gatherText(text)));
  }

  addFiles(files: File[]): Promise<void> {
    const wanted = files.filter(({ name }) => !isClutter(name));
    return this.#store.attempt(async () => this.#add(await gatherFiles(wanted)));
  }

  async remove(handIns: HandIn[]): Promise<void> {
    const [store, say] = [this.#store, words.in(this.language)];
    await store.attempt(async () => {
      await collection.remove(handIns);
      this.report = undefined;
      const undo = (): unknown => store.attempt(() => this.#add({ handIns, refused: [] }));
      store.notify({
        text: say('removed', handIns.length, handIns[0]!.name),
        action: { label: say('undo'), run: undo },
      });
    });
  }

  render(): unknown {
    return html`<div class="hand-ins" @drop=${this.#drop} @click=${dropSecondClick}>
      ${handInsView(this)}
    </div>`;
  }

  async #add({ handIns, refused }: Gathered): Promise<void> {
    const added = await collection.add(handIns);
    if (handIns.length) this.#storyKey = storyKeyOf(handIns.at(-1)!);
    this.report = { added, repeated: handIns.length - added, refused };
    this.#store.focus('.hand-ins-report');
  }

  /** Pasting anywhere adds at once, but for the field, which has its button. */
  readonly paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain');
    if (text && !(event.composedPath()[0] instanceof HTMLTextAreaElement)) void this.addText(text);
  };

  /** Here every file is meant as a hand-in, so none is opened as a story. */
  readonly #drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    this.#store.update({ isDropping: false });
    void this.addFiles([...event.dataTransfer.files]);
  };
}

export async function open(store: WorkshopStore, { files, links }: ToolInput): Promise<void> {
  const dialog = new HandInsDialog(store);
  const whileOpen = new AbortController();
  const { signal } = whileOpen;
  await collection.load();
  // It may be about the other files that were dropped with these.
  const { notice } = store.state;
  store.showDialog({
    styles,
    title: words.in(store.language)('title'),
    isWide: true,
    body: () => dialog.render(),
    onClose: () => whileOpen.abort(),
  });
  addEventListener('focus', () => void collection.load().then(store.refresh), { signal });
  addEventListener('paste', dialog.paste, { signal });
  if (files && notice?.isTrouble) store.notify(notice);
  if (files) await dialog.addFiles(files);
  else if (links) await dialog.addText(links.join('\n'));
}
