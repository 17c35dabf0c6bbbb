import { hasImageExtension } from '../model/media-types.js';
import { isWebAddress, nameKey } from '../model/names.js';
import type { Story } from '../model/story.js';
import type { Locator } from './locator.js';

/** After this many wrong guesses a picture is shown as missing, though the search goes on. */
const PATIENCE = 8;

/** A story's pictures, each looked for once. */
export class Pictures {
  /** For whoever shows the pictures, and can change one that turns up late. */
  onChange?: () => void;
  readonly #locate: Locator;
  readonly #story: Story;
  readonly #loading = new Map<string, Promise<void>>();
  readonly #settled = new Map<string, HTMLImageElement | null>();
  /** The first picture asked for that is named with no extension. */
  #scout?: string;
  #closed = false;

  constructor(story: Story, locate: Locator) {
    this.#story = story;
    this.#locate = locate;
  }

  /** An actor's own picture's name, by the actor's name; any other name as it is. */
  nameFor(name: string): string {
    const actor = this.#story.actors.get(nameKey(name));
    return actor ? (actor.image ?? actor.name) : name;
  }

  /** The loaded picture; `null` if it is missing; nothing while that is unknown. */
  get(name: string): HTMLImageElement | null | undefined {
    return this.#settled.get(name);
  }

  load(name: string): Promise<void> {
    if (!this.#loading.has(name)) this.#loading.set(name, new Promise((done) => void this.#find(name, done)));
    return this.#loading.get(name)!;
  }

  close(): void {
    this.#closed = true;
  }

  async #find(name: string, done: () => void): Promise<void> {
    const settle = (image: HTMLImageElement | null): void => {
      this.#settled.set(name, image);
      this.onChange?.();
      done();
    };
    let misses = 0;
    if (this.#locate(name, 'image')[1]) {
      // The first background shows which folder holds the rest, and the first actor how they are named.
      const first = firstBackground(this.#story, true);
      if (first && first !== name) await this.load(first);
      if (first !== name && !hasImageExtension(name) && (this.#scout ??= name) !== name)
        await this.load(this.#scout);
    }
    for (const { url, worked } of this.#locate(name, 'image')) {
      if (this.#closed) return done();
      const image = new Image();
      image.src = url;
      const { type } = await new Promise<Event>(
        (resolve) => (image.onload = image.onerror = resolve as () => void),
      );
      if (type === 'load') {
        worked?.();
        return settle(image);
      }
      if (this.onChange && ++misses === PATIENCE) settle(null);
    }
    settle(null);
  }
}

export function firstBackground({ scenes }: Story, local?: boolean): string | undefined {
  for (const { background } of scenes.values())
    if (background && !(local && isWebAddress(background))) return background;
}
