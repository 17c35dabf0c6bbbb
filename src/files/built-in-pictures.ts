import type { Art } from '../art/art.js';
import type { ChosenLooks } from '../art/cast.js';
import { applyLook } from '../art/look.js';
import { ArtMatcher } from '../art/matcher.js';
import { ART_FOLDER } from '../art/paths.js';
import { unlessStalled } from './patience.js';
import type { Story } from '../model/story.js';
import { artUrl, heldArt, readThroughScript } from './art-files.js';
import { DownloadError } from './download.js';
import type { FileSource } from './locator.js';
import { ownScript } from './own-script.js';
import { loadImage, sceneKeyIn, type Picture } from './picture.js';
import { isUnreachable } from './reachable.js';

/** Loads the built-in drawings that fit a story's names. */
export class BuiltInPictures {
  readonly #story: Story;
  readonly #files: FileSource;
  /** By path and look, so that scenes with one background share it. */
  readonly #blobUrls = new Map<string, string>();
  /** How many times a drawing has hung. */
  #stalls = 0;
  #matcher!: ArtMatcher;

  constructor(story: Story, files: FileSource, looks?: ChosenLooks) {
    this.#story = story;
    this.#files = files;
    this.recast(looks);
  }

  recast(looks?: ChosenLooks): void {
    this.#matcher = new ArtMatcher(this.#story, looks);
  }

  /** `null` if none fits. Rejects if the network keeps it away. */
  async load(name: string): Promise<Picture | null> {
    const scene = sceneKeyIn(name);
    const art = scene === undefined ? this.#matcher.forName(name) : this.#matcher.forScene(scene);
    return art ? this.loadArt(art) : null;
  }

  /** A look needs a `blob:` picture. Where a page's policy forbids those, the drawing shows without it. */
  async loadArt(art: Art): Promise<Picture | null> {
    const { path, look } = art;
    const packed = this.#files.locate(ART_FOLDER + path, 'image').find(({ worked }) => !worked)?.url;
    const url = packed ?? artUrl(path);
    const text = (packed ? undefined : await heldArt(path)) ?? (look && url && (await this.#read(path, url)));
    const picture =
      (text && (await loadImage(this.#blobUrlOf(art, text)))) || (url && (await this.#download(url)));
    if (picture) return Object.assign(picture, { builtIn: art });
    if (url && (await isUnreachable([url]))) throw new DownloadError(url);
    return null;
  }

  close(): void {
    for (const url of this.#blobUrls.values()) URL.revokeObjectURL(url);
  }

  /** A browser joins a request to one that hangs, so after that it is asked for under another address. */
  #download(url: string): Promise<Picture | null> {
    const address = this.#stalls && url.startsWith('http') ? `${url}?try=${this.#stalls}` : url;
    return unlessStalled(loadImage(address)).catch((error) => {
      this.#stalls++;
      throw error;
    });
  }

  async #read(path: string, url: string): Promise<string | undefined> {
    // Where the classic script was needed, another origin's files are likely beyond `fetch` too.
    const isForeign = /^(file|http)/.test(url) && (url.startsWith('file') || new URL(url).origin !== origin);
    const text = ownScript.tag && isForeign ? await readThroughScript(path, url) : undefined;
    return (
      text ??
      this.#files.read(url).then(
        (bytes) => new TextDecoder().decode(bytes),
        () => undefined,
      )
    );
  }

  #blobUrlOf({ path, look }: Art, text: string): string {
    const key = path + JSON.stringify(look);
    if (!this.#blobUrls.has(key)) {
      const blob = new Blob([look ? applyLook(text, look) : text], { type: 'image/svg+xml' });
      this.#blobUrls.set(key, URL.createObjectURL(blob));
    }
    return this.#blobUrls.get(key)!;
  }
}
