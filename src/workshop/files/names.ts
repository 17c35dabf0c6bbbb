import { isMedia } from '../../authoring/used-files.js';
import { fileNameOf } from '../../files/sorting.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../../model/limits.js';
import { hasImageExtension, nameKey } from '../../model/names.js';
import type { Files } from '../drafts/database.js';
import { words } from '../words/say.js';

export const isPicture = (path: string): boolean => hasImageExtension(path) || /\.avif$/i.test(path);
export const isSound = (path: string): boolean =>
  isMedia(path) && !isPicture(path) && !/\.strings$/i.test(path);

/** A file's name as a character would have it. */
export const stemOf = (path: string): string =>
  fileNameOf(path)
    .replace(/\.\w+$/, '')
    .replace(/[-_]+/g, ' ')
    .replace(/^./u, (initial) => initial.toUpperCase());

const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

/** A path for a new file, that a guion can spell and that takes no other file's place. */
export function pathFor(name: string, bytes: Uint8Array, files: Files): string {
  const tidy = name
    .normalize()
    .replace(/[,;=#$\\/()[\]{}\s]+(?=\.\w+$)|^[.~$\s]+(?=.+\.)/g, '')
    .replace(/ *[,;=#$\\/()[\]{}]+ */g, '-');
  const taken = new Map([...files.keys()].map((path) => [nameKey(path), path]));
  for (let count = 1; ; count++) {
    const path = count > 1 ? tidy.replace(/(?=\.\w+$)|$/, `-${count}`) : tidy;
    const other = taken.get(nameKey(path));
    if (other && areEqual(files.get(other)!, bytes)) return other;
    if (other) continue;
    const size = [...files.values()].reduce((sum, { length }) => sum + length, bytes.length);
    if (size > MAX_ZIP_BYTES || files.size + 1 >= MAX_ZIP_FILES) throw words.error('tooBig', name);
    return path;
  }
}
