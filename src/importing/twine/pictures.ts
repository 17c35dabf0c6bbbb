import { fromBase64 } from '../../authoring/base64.js';
import type { StoryFiles } from '../../authoring/used-files.js';
import { fileNameOf } from '../../files/sorting.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../../model/limits.js';
import { extensionOf, hasImageExtension } from '../../model/image-types.js';
import { isWebAddress, nameKey } from '../../model/names.js';
import { pictureExtension } from '../file-kind.js';
import { refusal } from '../refusal.js';
import { UniqueNames } from '../../authoring/unique-names.js';

const LONGEST_ADDRESS = 2000;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function bytesIn(address: string): Uint8Array | undefined {
  const comma = address.indexOf(',');
  const data = decoded(address.slice(comma + 1));
  try {
    return /;base64$/i.test(address.slice(0, comma)) ? fromBase64(data) : new TextEncoder().encode(data);
  } catch {
    // Damaged, and reported as a picture that is missing.
  }
}

/** The pictures of a story: inside its file, beside it or on the web. */
export class Pictures {
  readonly files = new Map<string, Uint8Array>();
  /** By Twine's address. */
  readonly names = new Map<string, string | undefined>();
  private readonly unique = new UniqueNames([], '-');
  private readonly paths: Map<string, string>;
  private size = 0;

  constructor(
    private readonly beside: StoryFiles,
    /** SugarCube keeps a picture in a passage, and names the passage. */
    private readonly passages: Map<string, string>,
  ) {
    this.paths = new Map([...beside.keys()].map((path) => [nameKey(path), path]));
  }

  /** `scene` names a picture that has no name. */
  async add(written: string, scene: string): Promise<void> {
    if (!this.names.has(written)) this.names.set(written, await this.find(written.trim(), scene));
  }

  private async find(written: string, scene: string): Promise<string | undefined> {
    const address = this.passages.get(written)?.trim() ?? written;
    if (/^data:/i.test(address)) {
      const bytes = bytesIn(address);
      const extension = bytes && pictureExtension(bytes);
      return extension && this.keep(address === written ? scene : written, extension, bytes);
    }
    if (address.length > LONGEST_ADDRESS || /[\p{Cc}\p{Co}\p{Cs}]/u.test(address)) return;
    if (isWebAddress(address)) return address;
    const path = decoded(address.replace(/[?#].*/, ''))
      .replaceAll('\\', '/')
      .replace(/^\.\//, '');
    if (/^(http:|\/\/)/i.test(path) || !hasImageExtension(path)) return;
    // Files that were picked in a browser come without their folders.
    const found = this.paths.get(nameKey(path)) ?? this.paths.get(nameKey(fileNameOf(path)));
    const bytes = found === undefined ? undefined : await this.beside.get(found);
    // One that is not at hand keeps its name, so that its author can add it.
    return this.keep(fileNameOf(path).replace(/\.\w+$/, ''), extensionOf(path), bytes);
  }

  private keep(stem: string, extension: string, bytes?: Uint8Array): string {
    const tidy =
      stem
        .normalize()
        .match(/[\p{L}\d_]+/gu)
        ?.join('-')
        .slice(0, 60)
        .replace(/\p{Cs}/gu, '') || 'imagen';
    const name = this.unique.take(tidy, `.${extension}`);
    if (!bytes) return name;
    if ((this.size += bytes.length) > MAX_ZIP_BYTES || this.files.size + 1 >= MAX_ZIP_FILES)
      throw refusal('too-big');
    this.files.set(name, bytes);
    return name;
  }
}
