import { blobUrl } from '../../files/unpack.js';
import { isHeic } from '../../model/media-types.js';
import { words as shared } from '../words/say.js';
import { newSurface, pixelsOf, release } from './canvas.js';
import type { Photo } from './figure/grid.js';
import { words } from './words.js';

/** The sizes in `figure/` are for a photo this long, so a smaller one is enlarged. */
const LONGEST_SIDE = 1600;
const MOST_MEGABYTES = 60;

/** Any picture that the browser shows, upright as its camera meant, and on white where it is transparent. */
export async function readPhoto(file: File): Promise<Photo> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw words.error('tooBig', file.name, MOST_MEGABYTES);
  const image = new Image();
  image.src = blobUrl(file, file.name);
  try {
    // `decode()` refuses the largest cameras' photos.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const surface = newSurface(
      { width: image.width * scale, height: image.height * scale },
      { willReadFrequently: true },
    );
    const { width, height } = surface.canvas;
    surface.fillStyle = '#fff';
    surface.fillRect(0, 0, width, height);
    surface.drawImage(image, 0, 0, width, height);
    const photo = pixelsOf(surface);
    release(surface);
    return photo;
  } catch {
    throw isHeic(file.name) ? shared.error('heic', file.name) : words.error('notPhoto', file.name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
