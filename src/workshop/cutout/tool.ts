import { slugOf } from '../../authoring/slug.js';
import { isNarrator, nameKey } from '../../model/names.js';
import { keepFile } from '../files/requests.js';
import { useFile } from '../files/use-file.js';
import { inSlices } from '../long-work.js';
import { artUrl } from '../runtime.js';
import { sceneAt } from '../story/analysis.js';
import type { WorkshopStore } from '../store.js';
import type { ToolInput } from '../tools/tool.js';
import { Cutting } from './cutting.js';
import { Easel } from './easel.js';
import { scanSheet } from './figure/sheet.js';
import { readPhoto } from './read-photo.js';
import { styles } from './styles.js';
import { mendingView, startView, workingView, type Mending } from './views.js';
import { words } from './words.js';

/** In stage units: a figure is as large as fits in this, so that a long one does not fill the stage. */
const ROOM = { width: 360, height: 280 };

/** The dialog: choosing a photo, waiting for it, and mending the result. */
class CutoutDialog {
  #mending?: Mending & { easel: Easel };
  #isWorking = false;
  #isClosed = false;

  constructor(
    private readonly store: WorkshopStore,
    private readonly name: string,
  ) {}

  view(): unknown {
    const { store } = this;
    if (this.#mending) return mendingView(store, this.#mending);
    return this.#isWorking ? workingView(store) : startView(store, (photo) => this.take(photo));
  }

  async take(photo: File): Promise<void> {
    this.#isWorking = true;
    this.store.notify();
    await this.store.attempt(() => this.#cut(photo).finally(() => (this.#isWorking = false)));
    if (!this.#isClosed) this.store.focus('.cutout [aria-pressed=true]:not(.whole), .cutout-start button');
  }

  close(): void {
    this.#isClosed = true;
    this.store.notify();
    this.#dropPhoto();
  }

  #dropPhoto(): void {
    this.#mending?.easel.close();
    this.#mending?.cutting.close();
    this.#mending = undefined;
  }

  async #cut(photo: File): Promise<void> {
    const { store, name } = this;
    const sheet = await inSlices(scanSheet(await readPhoto(photo)), () => !this.#isClosed);
    if (!sheet) return;
    const changed = (): void => (this.#mending?.easel.redraw(), store.refresh());
    const cutting = new Cutting(sheet, changed);
    await cutting.search();
    const background = await sceneBackground(store);
    if (this.#isClosed) return cutting.close();
    const easel = new Easel(cutting);
    const startAgain = (): void => (this.#dropPhoto(), store.focus('.cutout-start button'));
    const finish = (name: string): void => {
      if (this.#isWorking) return;
      this.#isWorking = true;
      void store.attempt(() => this.#makeActor(cutting, name).finally(() => (this.#isWorking = false)));
    };
    this.#mending = { cutting, easel, canvas: easel.canvas, background, name, changed, startAgain, finish };
  }

  async #makeActor(cutting: Cutting, name: string): Promise<void> {
    const { store } = this;
    if (isNarrator(nameKey(name))) throw words.error('narrator');
    await cutting.search();
    if (cutting !== this.#mending?.cutting) return;
    const picture = await cutting.layers.picture(cutting.now);
    if (this.#isClosed) return;
    if (!picture) throw words.error('foundNothing');
    const height = Math.round(Math.min(ROOM.height, (ROOM.width * picture.height) / picture.width));
    const path = keepFile(store, `${slugOf(name)}.png`, picture.bytes);
    await useFile(store, path, { as: 'actor', name, height: Math.max(40, height) });
  }
}

async function sceneBackground({ story }: WorkshopStore): Promise<string | undefined> {
  const analysis = await story.analysed();
  const source = analysis.pictures.backgrounds.get(nameKey(sceneAt(analysis.story, story.line)?.name ?? ''));
  return source && (source.art ? artUrl(source.art) : story.urls.get(source.file!));
}

export function open(store: WorkshopStore, { path }: ToolInput): void {
  const { story } = store;
  const actors = [...(story.analysis?.story.actors.values() ?? [])];
  const owner =
    path && actors.find(({ name, image }) => story.pictureUrl(image ?? name) === story.urls.get(path));
  const dialog = new CutoutDialog(store, owner ? owner.name : '');
  store.showDialog({
    styles,
    title: words.in(store.language)('title'),
    isWide: true,
    body: () => dialog.view(),
    onClose: () => dialog.close(),
  });
  if (path) void dialog.take(new File([story.files.get(path) as BlobPart], path));
}
