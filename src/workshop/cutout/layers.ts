import type { Point } from '../../model/state.js';
import { inSlices } from '../long-work.js';
import { bytesOf } from '../runtime.js';
import { newSurface, pixelsOf, putPixels, release, type Surface } from './canvas.js';
import { boundsOf, type Box, type Photo, type Size } from './figure/grid.js';

export type Brush = 'erase' | 'restore';

/** In the photo's pixels. */
export interface Stroke {
  brush: Brush;
  width: number;
  points: Point[];
}

export interface Orientation {
  /** Quarter turns, clockwise. */
  turns: number;
  /** Mirrored, after the turns. */
  isFlipped: boolean;
}

/** The stage is 700 units high, and a photo's PNG is heavy. */
const LONGEST_SIDE = 800;

export const turnedSize = ({ width, height }: Size, { turns }: Orientation): Size =>
  turns % 2 ? { width: height, height: width } : { width, height };

/** Lays a box of the photo in the middle of an area, as large as it fits. */
export function fitting(box: Box, orientation: Orientation, area: Size): DOMMatrix {
  const turned = turnedSize(box, orientation);
  const scale = Math.min(area.width / turned.width, area.height / turned.height);
  return new DOMMatrix()
    .translate(area.width / 2, area.height / 2)
    .scale(orientation.isFlipped ? -scale : scale, scale)
    .rotate(90 * orientation.turns)
    .translate(-box.x - box.width / 2, -box.y - box.height / 2);
}

/** A sheet and its mask, on canvases. */
export class Layers {
  readonly #sheet: Surface;
  readonly #mask: Surface;

  constructor(sheet: Photo) {
    this.#sheet = newSurface(sheet);
    this.#mask = newSurface(sheet);
    putPixels(this.#sheet, sheet);
  }

  setMask(found: Photo, strokes: Stroke[]): void {
    putPixels(this.#mask, found);
    for (const stroke of strokes) this.paint(stroke);
  }

  paint({ brush, width, points }: Stroke): void {
    const mask = Object.assign(this.#mask, { lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    mask.globalCompositeOperation = brush === 'erase' ? 'destination-out' : 'source-over';
    mask.beginPath();
    // Safari draws nothing for a line of no length.
    mask.moveTo(points[0]!.x + 0.1, points[0]!.y);
    for (const { x, y } of points) mask.lineTo(x, y);
    mask.stroke();
  }

  /** `removed` is the opacity of what was cut away. */
  draw(target: Surface, matrix: DOMMatrix, removed = 0): void {
    target.clearRect(0, 0, target.canvas.width, target.canvas.height);
    target.save();
    target.imageSmoothingQuality = 'high';
    target.setTransform(matrix);
    target.drawImage(this.#mask.canvas, 0, 0);
    target.fillStyle = `rgba(0, 0, 0, ${removed})`;
    target.fillRect(0, 0, this.#mask.canvas.width, this.#mask.canvas.height);
    target.globalCompositeOperation = 'source-in';
    target.drawImage(this.#sheet.canvas, 0, 0);
    target.restore();
  }

  /** The figure as a trimmed PNG, unless none of it is left. */
  async picture(orientation: Orientation): Promise<(Size & { bytes: Uint8Array }) | undefined> {
    const box = await inSlices(boundsOf(pixelsOf(this.#mask)));
    if (!box) return;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(box.width, box.height));
    const surface = newSurface(
      turnedSize({ width: box.width * scale, height: box.height * scale }, orientation),
    );
    const { width, height } = surface.canvas;
    this.draw(surface, fitting(box, orientation, { width, height }));
    const blob = await new Promise<Blob | null>((done) => surface.canvas.toBlob(done));
    release(surface);
    return blob ? { width, height, bytes: await bytesOf(blob) } : undefined;
  }

  close(): void {
    release(this.#sheet);
    release(this.#mask);
  }
}
