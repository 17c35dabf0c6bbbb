import { isZip } from '../../files/download.js';
import { fileNameOf } from '../../files/sorting.js';
import { openZip } from '../../files/zip.js';
import { decodeGuion } from '../../guion/other-formats.js';
import { splitLines } from '../../guion/source.js';
import { fault } from '../../model/diagnostic.js';
import { MAX_ZIP_BYTES } from '../../model/limits.js';
import { isMedia } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import type { Files } from '../drafts/database.js';
import { bytesOf } from '../runtime.js';

/** What a new draft is made from. */
export interface StorySource {
  text: string;
  name?: string;
  files: Files;
}

/** Word files count, so that their authors are told how to save them as text. */
export const isStoryFile = ({ name }: File): boolean => /\.(txt|zip|docx?|odt|rtf|pdf|html?)$/i.test(name);

/** With the editor's line ends, so that both count lines alike. */
export const guionText = (bytes: Uint8Array): string => splitLines(decodeGuion(bytes)).join('\n');

/** Opens a guion or a zip. Throws a `StoryFault` for anything else. */
export async function readStory(bytes: Uint8Array, fileName: string): Promise<StorySource> {
  if (!isZip(bytes)) return { text: guionText(bytes), name: fileName, files: new Map() };
  const { guion, name, files } = await openZip(bytes);
  // Here the guion has no name by which `faro.txt` could find `faro/`.
  const own = nameKey(fileNameOf(name).replace(/\.txt$/i, '/'));
  const lift = (path: string): string => path.replace(/^[^/]*\//, (top) => (nameKey(top) === own ? '' : top));
  const media = [...files].filter(([path]) => isMedia(path));
  return {
    text: guionText(guion),
    name: name.includes('/') ? name : `${fileName.replace(/\.zip$/i, '')}/${name}`,
    files: new Map(media.map(([path, data]) => [files.has(lift(path)) ? path : lift(path), data])),
  };
}

export async function readStoryFile(file: File): Promise<StorySource> {
  if (file.size > MAX_ZIP_BYTES) throw fault(/\.zip$/i.test(file.name) ? 'limit.zip-size' : 'limit.size', 1);
  return readStory(await bytesOf(file), file.name);
}
