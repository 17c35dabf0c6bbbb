import { isMedia } from '../../authoring/used-files.js';
import { blobUrl } from '../../files/unpack.js';
import { MAX_ZIP_BYTES } from '../../model/limits.js';
import { words } from '../words/say.js';
import { isPicture } from './names.js';

/** Sharp on a full-screen stage, and light enough to send. */
const LONGEST_SIDE = 1600;

export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function scaledDown(file: File): Promise<Blob> {
  const image = new Image();
  image.src = blobUrl(file, file.name);
  try {
    await image.decode();
  } catch {
    throw words.error('badFile', file.name);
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
  const type = /\.jpe?g$/i.test(file.name) ? 'jpeg' : /\.png$/i.test(file.name) ? 'png' : 'webp';
  return (await new Promise<Blob | null>((done) => canvas.toBlob(done, `image/${type}`, 0.85))) ?? file;
}

/** The bytes to keep of a picture, a sound or a translation. */
export async function readMedia(file: File): Promise<Uint8Array> {
  if (!isMedia(file.name)) throw words.error('badKind', file.name);
  if (file.size > MAX_ZIP_BYTES) throw words.error('tooBig', file.name);
  if (!file.size) throw words.error('badFile', file.name);
  return bytesOf(isPicture(file.name) ? await scaledDown(file) : file);
}

