import type { Photo, Size } from './figure/grid.js';

export type Surface = CanvasRenderingContext2D;

export function newSurface({ width, height }: Size, options?: CanvasRenderingContext2DSettings): Surface {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
  return Object.assign(canvas.getContext('2d', options)!, { imageSmoothingQuality: 'high' });
}

export const pixelsOf = (surface: Surface): Photo =>
  surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height);

export const putPixels = (surface: Surface, { data, width }: Photo): void =>
  surface.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width), 0, 0);

/** Safari gives a page little memory for canvases, and frees it late. */
export function release({ canvas }: Surface): void {
  canvas.width = canvas.height = 0;
}
