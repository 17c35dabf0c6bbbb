import { fileNameOf } from '../../files/sorting.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../../model/limits.js';
import { kindOfFile } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import type { Files } from '../drafts/database.js';
import { words } from '../words/say.js';

export const isPicture = (path: string): boolean => kindOfFile(path) === 'image';
export const isSound = (path: string): boolean => kindOfFile(path) === 'sound';

/** A file's name as a character would have it. */
export const stemOf = (path: string): string =>
  fileNameOf(path)
    .replace(/\.\w+$/, '')
    .replace(/[-_]+/g, ' ')
    .replace(/^./u, (initial) => initial.toUpperCase());

export const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

/** A file keeps its name, since a guion may hold it already. Only what would make it a folder or hide it in a zip goes. */
export const storableName = (name: string): string =>
  name
    .normalize()
    .replace(/^(?:[.\s]|~\$)+(?=.+\.)/, '')
    .replace(/[\\/]/g, '-');

/** The story's file that a guion would not tell from one of this name. */
export const namesake = (name: string, files: Files): string | undefined =>
  [...files.keys()].find((path) => nameKey(path) === nameKey(name));

/** Throws if the story has no room for these bytes at this path. */
export function checkRoom(path: string, bytes: Uint8Array, files: Files): void {
  const others = [...files].filter(([other]) => other !== path);
  const size = others.reduce((sum, [, { length }]) => sum + length, bytes.length);
  if (size > MAX_ZIP_BYTES || others.length + 1 >= MAX_ZIP_FILES) throw words.error('tooBig', path);
}

/** A path for a new file that takes no other's place, or that of the same file if the story has it. */
export function pathFor(name: string, bytes: Uint8Array, files: Files): string {
  for (let count = 1; ; count++) {
    const path = storableName(name).replace(/(?=\.\w+$)|$/, count > 1 ? `-${count}` : '');
    const other = namesake(path, files);
    if (!other || areEqual(files.get(other)!, bytes)) return other ?? path;
  }
}
