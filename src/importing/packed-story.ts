// Our own exports: a story's zip, and the pages that hold such zips.
import { ART_FOLDER } from '../art/paths.js';
import { fromBase64 } from '../authoring/base64.js';
import { fileNameOf } from '../files/sorting.js';
import type { OpenedZip } from '../files/zip.js';
import { decodeGuion } from '../guion/other-formats.js';
import { isMedia } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import type { ImportedStory } from './imported.js';
import { refusal } from './refusal.js';

/** A story as its author had it: without the built-in art, and with its files beside a `guion.txt`. */
export function fromOpenedZip({ guion, name, files }: OpenedZip, fileName: string): ImportedStory {
  // The guion loses the name by which `faro.txt` found `faro/`.
  const own = nameKey(fileNameOf(name).replace(/\.txt$/i, '/'));
  const lift = (path: string): string => path.replace(/^[^/]*\//, (top) => (nameKey(top) === own ? '' : top));
  const media = [...files].filter(([path]) => isMedia(path) && !path.startsWith(ART_FOLDER));
  return {
    text: decodeGuion(guion),
    name: name.includes('/') ? name : `${fileName.replace(/\.\w+$/, '')}/${name}`,
    files: new Map(media.map(([path, data]) => [files.has(lift(path)) ? path : lift(path), data])),
    warnings: [],
  };
}

const ZIP_ADDRESS =
  /<(?:cuento-player\s[^<>]{0,200}?src|a\s[^<>]{0,200}?href)="data:application\/zip;base64,/g;

/** The stories' zips in a page that `pack` wrote. */
export function zipsInPage(page: string): Uint8Array[] {
  return [...page.matchAll(ZIP_ADDRESS)].map(({ 0: opening, index }) => {
    const start = index + opening.length;
    const end = page.indexOf('"', start);
    try {
      if (end > start) return fromBase64(page.slice(start, end));
    } catch {
      // Told below.
    }
    throw refusal('page.broken');
  });
}
