// The pictures of a book. Each is in the page once, however many scenes show it.
import { strFromU8, strToU8 } from 'fflate';
import type { Art } from '../../art/art.js';
import { applyLook } from '../../art/look.js';
import { ArtMatcher } from '../../art/matcher.js';
import { escapeMarkup } from '../../authoring/markup.js';
import type { ReadDist } from '../../authoring/pack.js';
import { dataAddress, type PagePart } from '../../authoring/page.js';
import type { PreparedStory } from '../../authoring/prepared-story.js';
import { mediaTypeOf } from '../../model/media-types.js';
import { isWebAddress } from '../../model/names.js';

export interface BookPicture {
  key: string;
  /** An address on the web, or the file. */
  content: string | { type: string; bytes: Uint8Array };
  /** Width over height, where the file is of a kind that tells it at its start. */
  shape?: number;
  builtIn?: Art;
}

function shapeOf(bytes: Uint8Array): number | undefined {
  if (bytes[0] === 0x89 && bytes.length > 24) {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return view.getUint32(16) / view.getUint32(20) || undefined;
  }
  const [, , width, height] =
    /<svg[^>]*viewBox=["']([^"']*)/
      .exec(strFromU8(bytes.subarray(0, 2000)))?.[1]!
      .trim()
      .split(/[\s,]+/) ?? [];
  return +width! / +height! || undefined;
}

export class PictureStore {
  private readonly matcher: ArtMatcher;
  private readonly loaded = new Map<string, BookPicture>();
  private readonly symbols = new Map<string, { id: string; parts: PagePart[] }>();

  constructor(
    private readonly story: PreparedStory,
    private readonly readDist: ReadDist,
  ) {
    this.matcher = new ArtMatcher(story.inspection.story);
  }

  /** The author's own file, or else the built-in drawing that fits the name. */
  async named(name: string, { orBuiltIn = true } = {}): Promise<BookPicture | undefined> {
    if (isWebAddress(name)) return { key: name, content: name };
    const path = this.story.match(name, 'image');
    if (path) return this.load(path, path, async () => (await this.story.files.get(path))!);
    return orBuiltIn ? this.builtIn(this.matcher.forName(name)) : undefined;
  }

  ofScene(key: string): Promise<BookPicture | undefined> {
    return this.builtIn(this.matcher.forScene(key));
  }

  /** The id of a symbol that shows the picture, fitted to its box as `preserveAspectRatio` says. */
  symbolOf({ key, content }: BookPicture, fit: string, fragment = ''): string {
    const name = [key, fit, fragment].join();
    if (!this.symbols.has(name)) {
      const id = `p${this.symbols.size}`;
      const address =
        typeof content === 'string' ? escapeMarkup(content) : dataAddress(content.type, [content.bytes]);
      const opening = `<symbol id="${id}"><image width="100%" height="100%" preserveAspectRatio="${fit}" href="`;
      this.symbols.set(name, { id, parts: [opening, address, `${fragment}"/></symbol>\n`] });
    }
    return this.symbols.get(name)!.id;
  }

  get definitions(): PagePart[] {
    return [
      '<svg class="pictures" aria-hidden="true">\n',
      ...[...this.symbols.values()].flatMap(({ parts }) => parts),
      '</svg>',
    ];
  }

  private async builtIn(art?: Art): Promise<BookPicture | undefined> {
    if (!art) return;
    const { path, look } = art;
    const picture = await this.load(`\0${path}${JSON.stringify(look)}`, path, async () => {
      const bytes = await this.readDist(`art/${path}`);
      return look ? strToU8(applyLook(strFromU8(bytes), look)) : bytes;
    });
    return { ...picture, builtIn: art };
  }

  private async load(key: string, path: string, read: () => Promise<Uint8Array>): Promise<BookPicture> {
    if (!this.loaded.has(key)) {
      const bytes = await read();
      this.loaded.set(key, {
        key,
        content: { type: mediaTypeOf(path) ?? 'image/png', bytes },
        shape: shapeOf(bytes),
      });
    }
    return this.loaded.get(key)!;
  }
}
