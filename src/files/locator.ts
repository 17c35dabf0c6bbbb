import { hasImageExtension, IMAGE_EXTENSIONS } from '../model/image-types.js';
import { nameKey } from '../model/names.js';
import type { FileKind } from './match.js';

export interface Candidate {
  url: string;
  /** Tells the locator that its guess was right. A file that is listed has none. */
  worked?(): void;
}

/** The URLs at which a story's file may be, in the order to try them. */
export type Locator = (name: string, kind: FileKind) => Candidate[];

/** Where a story's files are. */
export interface FileSource {
  locate: Locator;
  /** The bytes at one of the locator's URLs. */
  read(url: string): Promise<Uint8Array>;
}

/** Enough for two spellings with every extension, in a guion's three usual folders. */
const MAX_GUESSES = 36;

/** macOS saves an accent as a letter of its own, and other systems' servers then tell the two forms apart. */
const decomposed = (name: string): string => name.normalize('NFD');

/** Half of a surrogate pair cannot be encoded, and would throw. */
export const encodePath = (path: string): string =>
  path
    .replace(/\p{Cs}/gu, '')
    .split(/[/\\]/)
    .map(encodeURIComponent)
    .join('/');

const withFirst = <Item>(first: Item, all: Item[]): Item[] => [...new Set([first, ...all])];

/** For a story whose files nobody has listed: it finds the folder once, and tries first what worked last. */
export function guessingLocator(folders: string[]): Locator {
  let home: string | undefined;
  let lastExtension = 'png';
  let spellings = [
    String,
    (name: string) => name.toLowerCase(),
    nameKey,
    (name: string) => name.split(' ').map(nameKey).join('_'),
    decomposed,
  ];

  return (name, kind) => {
    const isBare = kind === 'image' && !hasImageExtension(name);
    // Sounds and translations are often kept beside the guion, outside the folder of pictures.
    const places = !home ? folders : kind === 'image' ? [home] : withFirst(home, folders);
    const guesses = new Map<string, Candidate>();
    for (const extension of isBare ? withFirst(lastExtension, IMAGE_EXTENSIONS) : ['']) {
      for (const spell of isBare ? spellings : [String, decomposed]) {
        for (const folder of places) {
          const url = folder + encodePath(spell(name)) + (extension && `.${extension}`);
          const worked = (): void => {
            if (kind !== 'image') return;
            home ??= folder;
            lastExtension = url.split('.').at(-1)!;
            if (isBare) spellings = withFirst(spell, spellings);
          };
          if (!guesses.has(url)) guesses.set(url, { url, worked });
        }
      }
    }
    return [...guesses.values()].slice(0, MAX_GUESSES);
  };
}
