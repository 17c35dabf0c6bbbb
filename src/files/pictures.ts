import { hasImageExtension } from '../model/image-types.js';
import { isWebAddress, nameKey } from '../model/names.js';
import { unlessStalled } from './patience.js';
import type { Actor, Story } from '../model/story.js';
import type { BuiltInPictures } from './built-in-pictures.js';
import type { FileSource } from './locator.js';
import { loadImage, sceneKeyIn, type Picture } from './picture.js';

/** After this many wrong guesses a picture is shown as missing, though the search goes on. */
const MISSES_BEFORE_STAND_IN = 8;
/** A story with files of its own has nearly always shown where they are by now. */
const MISSES_BEFORE_BUILT_IN = 4;

/** A story's pictures: its own file if there is one, else a built-in drawing. Each is looked for once. */
export class Pictures {
  /** For whoever shows the pictures, and can change one that turns up late. */
  onChange?: () => void;
  readonly #files: FileSource;
  readonly #story: Story;
  readonly #loading = new Map<string, Promise<void>>();
  readonly #settled = new Map<string, Picture | null>();
  /** Those that the network kept away, and whether each is being tried again. */
  readonly #lost = new Map<string, boolean>();
  /** The looks that the reader chose, by actor key. */
  #looks = new Map<string, Actor['look']>();
  #builtIns?: BuiltInPictures;
  /** The first picture asked for that is named with no extension. */
  #scout?: string;
  #hasOwnFiles = false;
  #lastWasBuiltIn = false;
  #closed = false;
  #retries = 0;

  constructor(story: Story, files: FileSource) {
    this.#story = story;
    this.#files = files;
  }

  /** The network is keeping some picture away. */
  get unreachable(): boolean {
    return this.#lost.size > 0;
  }

  /** An actor's own picture's name, by the actor's name; any other name as it is. */
  nameFor(name: string): string {
    const actor = this.#story.actors.get(nameKey(name));
    return actor ? (this.#looks.has(nameKey(name)) ? actor.name : (actor.image ?? actor.name)) : name;
  }

  /** The loaded picture; `null` if it is missing; nothing while that is unknown. */
  get(name: string): Picture | null | undefined {
    return this.#settled.get(name);
  }

  /** Whether a list of the story's files has it. With no list, nothing is. */
  isListed(name: string): boolean {
    return this.#files.locate(name, 'image').some(({ worked }) => !worked);
  }

  load(name: string): Promise<void> {
    if (!this.#loading.has(name)) this.#loading.set(name, new Promise((done) => void this.#find(name, done)));
    return this.#loading.get(name)!;
  }

  /** Asks again for what the network kept away. */
  retry(): void {
    this.#retries++;
    this.#findLost();
  }

  #findLost(): void {
    for (const [name, isBeingTried] of this.#lost) {
      if (isBeingTried) continue;
      this.#lost.set(name, true);
      this.#loading.delete(name);
      void this.load(name);
    }
  }

  /** The reader's looks win over any file. The rest are cast anew, so that no child looks like the hero. */
  recast(looks: Map<string, Actor['look']>): void {
    for (const [key, { name }] of this.#story.actors) {
      if (looks.has(key) || this.#looks.has(key) || this.get(name)?.builtIn) this.#loading.delete(name);
    }
    this.#looks = looks;
    this.#builtIns?.recast(looks);
    this.onChange?.();
  }

  close(): void {
    this.#closed = true;
    this.#builtIns?.close();
  }

  async #find(name: string, done: () => void): Promise<void> {
    const [looks, retries] = [this.#looks, this.#retries];
    const settle = (picture: Picture | null): void => {
      // The reader chose a look while this search was under way.
      if (looks !== this.#looks && this.#looks.has(nameKey(name))) return done();
      this.#settled.set(name, picture);
      this.onChange?.();
      done();
    };
    const hasNoFile = sceneKeyIn(name) !== undefined || this.#looks.has(nameKey(name));
    if (!hasNoFile && this.#files.locate(name, 'image')[1]) await this.#letOthersGoFirst(name);

    const missed: string[] = [];
    let own: Picture | null = null;
    let isLost = false;
    let builtIn: Promise<Picture | null> | undefined;
    const showBuiltIn = (): Promise<Picture | null> =>
      (builtIn ??= this.#loadBuiltIn(name).then(
        (picture) => {
          if (picture && !own) {
            this.#lastWasBuiltIn = true;
            settle(picture);
          }
          return picture;
        },
        () => ((isLost = true), null),
      ));

    for (const { url, worked } of hasNoFile ? [] : this.#files.locate(name, 'image')) {
      if (this.#closed) return done();
      if (this.onChange && missed.length >= this.#patience) void showBuiltIn();
      if (this.onChange && missed.length === MISSES_BEFORE_STAND_IN)
        void showBuiltIn().then((picture) => picture || own || settle(null));
      if ((own = await loadImage(url))) {
        worked?.();
        this.#hasOwnFiles = true;
        this.#lastWasBuiltIn = false;
        this.#lost.delete(name);
        return settle(own);
      }
      missed.push(url);
    }
    const wasNetwork = missed[0] && this.#isUnreachable(name, missed);
    if (!(await showBuiltIn())) settle(null);
    if ((await wasNetwork) || isLost) this.#lost.set(name, false);
    else this.#lost.delete(name);
    // The network may have come back while this search was under way.
    if (retries !== this.#retries) this.#findLost();
    this.onChange?.();
  }

  async #isUnreachable(name: string, missed: string[]): Promise<boolean> {
    // A page's policy may let a web address be shown and yet not be fetched.
    if (isWebAddress(name)) return !navigator.onLine;
    return import('./reachable.js').then(
      ({ isUnreachable }) => isUnreachable(missed),
      () => true,
    );
  }

  /** The first background shows which folder holds the rest, and the first actor how they are named. */
  async #letOthersGoFirst(name: string): Promise<void> {
    const first = firstBackground(this.#story, true);
    if (first === name) return;
    if (first) await this.load(first);
    if (!hasImageExtension(name) && (this.#scout ??= name) !== name) await this.load(this.#scout);
  }

  /** How many guesses may miss before a built-in drawing shows. A file found later takes its place. */
  get #patience(): number {
    if (this.#lastWasBuiltIn) return +this.#hasOwnFiles;
    const namesFiles = hasImageExtension(firstBackground(this.#story, true) ?? '');
    return this.#hasOwnFiles || namesFiles ? MISSES_BEFORE_BUILT_IN : 1;
  }

  /** Rejects if the network keeps it away. */
  async #loadBuiltIn(name: string): Promise<Picture | null> {
    if (this.#story.noArt || isWebAddress(name)) return null;
    const { BuiltInPictures } = await unlessStalled(import('./built-in-pictures.js'));
    this.#builtIns ??= new BuiltInPictures(this.#story, this.#files, this.#looks);
    return this.#closed ? null : this.#builtIns.load(name);
  }
}

export function firstBackground({ scenes }: Story, local?: boolean): string | undefined {
  for (const { background } of scenes.values())
    if (background && !(local && isWebAddress(background))) return background;
}
