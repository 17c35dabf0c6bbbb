import { isZip } from '../../files/download.js';
import { fileNameOf } from '../../files/sorting.js';
import { blobUrl } from '../../files/unpack.js';
import { openZip } from '../../files/zip.js';
import { decodeGuion } from '../../guion/other-formats.js';
import { splitLines } from '../../guion/source.js';
import { fault } from '../../model/diagnostic.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../../model/limits.js';
import { hasImageExtension, isMedia, kindOfFile, mediaTypeOf } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import type { Files } from '../drafts/store.js';
import { Setback } from '../words/say.js';

/** Sharp on a full-screen stage, and light enough to send. */
const LONGEST_SIDE = 1600;

export interface Opened {
  text: string;
  name?: string;
  files: Files;
}

export const isPicture = hasImageExtension;
export const isSound = (path: string): boolean => kindOfFile(path) === 'sound';

/** Word files count, so that their authors are told how to save them as text. */
export const isStoryFile = ({ name }: File): boolean => /\.(txt|zip|docx?|odt|rtf|pdf|html?)$/i.test(name);

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** With the editor's line ends, so that both count lines alike. */
export const guionText = (bytes: Uint8Array): string => splitLines(decodeGuion(bytes)).join('\n');

/** Opens a guion or a zip. Throws a `StoryFault` for anything else. */
export async function openStory(bytes: Uint8Array, fileName: string): Promise<Opened> {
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

export async function openStoryFile(file: File): Promise<Opened> {
  if (file.size > MAX_ZIP_BYTES) throw fault(/\.zip$/i.test(file.name) ? 'limit.zip-size' : 'limit.size', 1);
  return openStory(await bytesOf(file), file.name);
}

async function scaledDown(file: File): Promise<Blob> {
  const image = new Image();
  image.src = blobUrl(file, file.name);
  try {
    await image.decode();
  } catch {
    throw new Setback('badFile', file.name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  // A canvas would freeze a GIF and blur an SVG.
  if (scale >= 1 || /\.(svg|gif)$/i.test(file.name)) return file;
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const own = mediaTypeOf(file.name);
  const type = own === 'image/jpeg' || own === 'image/png' ? own : 'image/webp';
  return (await new Promise<Blob | null>((done) => canvas.toBlob(done, type, 0.85))) ?? file;
}

/** The bytes to keep of a picture, a sound or a translation. */
export async function readMedia(file: File): Promise<Uint8Array> {
  if (!isMedia(file.name)) throw new Setback('badKind', file.name);
  if (file.size > MAX_ZIP_BYTES) throw new Setback('tooBig', file.name);
  if (!file.size) throw new Setback('badFile', file.name);
  return bytesOf(isPicture(file.name) ? await scaledDown(file) : file);
}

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
    if (size > MAX_ZIP_BYTES || files.size + 1 >= MAX_ZIP_FILES) throw new Setback('tooBig', name);
    return path;
  }
}
