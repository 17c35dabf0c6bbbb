import { backgroundArt, characterArt, thingArt, type Art } from '../../art/art.js';
import { BACKGROUNDS } from '../../art/catalogue/backgrounds.js';
import { CHARACTERS } from '../../art/catalogue/characters.js';
import { THINGS } from '../../art/catalogue/things.js';
import { nameKey } from '../../model/names.js';
import type { GalleryTab, LibraryFile } from './library.js';

/** One tile of the gallery: a built-in drawing, or a file of the library. */
export type GalleryItem = {
  tab: GalleryTab;
  label: string;
  /** Its group within the tab. The library's files have none. */
  kind?: string;
  /** What else it is found by. */
  words: string[];
} & ({ art: Art; file?: undefined } | { file: LibraryFile; art?: undefined });

const itemsOf = (tab: GalleryTab, drawings: Art[]): GalleryItem[] =>
  drawings.map((art) => {
    const { label, kind, names, description } = art.drawing;
    return { tab, label, kind, art, words: [...names, description, kind] };
  });

const BUILT_IN = [
  ...itemsOf(
    'actors',
    CHARACTERS.map((it) => characterArt(it)),
  ),
  ...itemsOf('backgrounds', BACKGROUNDS.map(backgroundArt)),
  ...itemsOf('things', THINGS.map(thingArt)),
];

export const galleryItems = (library: LibraryFile[] = []): GalleryItem[] => [
  ...BUILT_IN,
  ...library.map((file) => ({ tab: file.kind, label: file.name, file, words: [file.description ?? ''] })),
];

/** Children often leave out the tilde too. */
const wordsIn = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{M}\d]+/u)
    .map((word) => nameKey(word).replaceAll('ñ', 'n'))
    .filter(Boolean);

/** The items in which each typed word begins a word, or is its plural. Those with it in their label come first. */
export function search(items: GalleryItem[], query: string): GalleryItem[] {
  const typed = wordsIn(query);
  const fits = (text: string): boolean => {
    const own = wordsIn(text);
    return typed.every((word) =>
      own.some((it) => it.startsWith(word) || word === `${it}s` || word === `${it}es`),
    );
  };
  const found = items.filter(({ label, words }) => fits([label, ...words].join(' ')));
  return found.sort((a, b) => +fits(b.label) - +fits(a.label));
}
