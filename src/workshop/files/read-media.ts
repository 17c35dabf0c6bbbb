import { fileTypeFromBuffer } from 'file-type';
import { blobUrl } from '../../files/unpack.js';
import { MAX_ZIP_BYTES } from '../../model/limits.js';
import { isHeic, kindOfFile, mediaTypeOf } from '../../model/media-types.js';
import { bytesOf } from '../runtime.js';
import { words } from '../words/say.js';

/** Sharp on a full-screen stage, and light enough to send. */
const LONGEST_SIDE = 1600;

const holdsAt = (bytes: Uint8Array, at: number, text: string): boolean =>
  [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));

/** A canvas would keep only its first frame. `type` is what its bytes say. */
export function mayMove(bytes: Uint8Array, type?: string): boolean {
  // An extended WebP's flags follow its first chunk's header, and an AVIF sequence has a brand of its own.
  if (type === 'image/webp') return holdsAt(bytes, 12, 'VP8X') && !!(bytes[20]! & 0b10);
  if (type === 'image/avif') return holdsAt(bytes, 8, 'avis');
  return type === 'image/gif' || type === 'image/apng';
}

async function decodePicture(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = blobUrl(file, file.name);
  try {
    await image.decode();
    return image;
  } catch {
    throw words.error('badFile', file.name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function scaledDown(image: HTMLImageElement, name: string): Promise<Uint8Array | undefined> {
  const scale = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  const own = mediaTypeOf(name);
  if (scale >= 1 || own === 'image/svg+xml') return;
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // No canvas writes AVIF. Browsers tell a bitmap by its bytes, so a WebP under that name shows.
  const type = own === 'image/jpeg' || own === 'image/png' ? own : 'image/webp';
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, 0.85));
  return blob ? bytesOf(blob) : undefined;
}

/** The bytes to keep of a picture, a sound or a translation. Throws if it is not what its name says. */
export async function readMedia(file: File): Promise<Uint8Array> {
  const { name, size } = file;
  const kind = kindOfFile(name);
  if (!kind) throw words.error(isHeic(name) ? 'heic' : 'badKind', name);
  if (size > MAX_ZIP_BYTES) throw words.error('tooBig', name);
  if (!size) throw words.error('badFile', name);
  const bytes = await bytesOf(file);
  if (kind === 'translation') return bytes;
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime;
  if (kind === 'sound') {
    // A recording may be in a container that could also hold video.
    if (!/^(audio|video)\/|^application\/ogg/.test(type ?? '')) throw words.error('notSound', name);
    return bytes;
  }
  // Safari would show it to its author, and no other browser to its readers.
  if (type?.startsWith('image/hei')) throw words.error('heic', name);
  const image = await decodePicture(file);
  return (mayMove(bytes, type) ? undefined : await scaledDown(image, name)) ?? bytes;
}
