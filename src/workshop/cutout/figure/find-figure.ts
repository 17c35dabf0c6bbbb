// Tells the figure from the rest of a sheet. Its shape is worked out on cells of 2 × 2 pixels.
import { forEachOf, type Work } from '../../long-work.js';
import { enclosed } from './enclosure.js';
import { distancesTo, partsOf, STEP, type Photo, type Size } from './grid.js';
import type { Sheet } from './sheet.js';

/** The slider's middle. At 0 only strong marks count as drawing, and at 100 the faintest. */
export const USUAL_KEEPING = 50;

// As shares of the photo's longer side.
const WIDEST_GAP = 0.06;
const SPECK = 0.005;
const NEARBY = 0.018;
/** A part that stands apart is kept if it has this share of the largest one's area. */
const LEAST_SHARE = 0.3;

/** Sets each cell of a mask. */
const fill = (mask: Uint8Array, { width, height }: Size, holds: (at: number) => unknown): Work =>
  forEachOf(height, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++) mask[at] = holds(at) ? 1 : 0;
  });

/** Faint marks count where they belong to a stroke that is clear somewhere, as pencil does. */
function* inkOf({ darkness, width, height }: Sheet, size: Size, threshold: number): Work<Uint8Array> {
  const levels = new Uint8Array(size.width * size.height);
  yield* forEachOf(height, (y) => {
    for (let x = 0, row = (y >> 1) * size.width; x < width; x++)
      if (darkness[y * width + x]! > levels[row + (x >> 1)]!)
        levels[row + (x >> 1)] = darkness[y * width + x]!;
  });
  const ink = new Uint8Array(levels.length);
  yield* fill(ink, size, (at) => levels[at]! > threshold);
  const { labels, parts } = yield* partsOf(ink, size);
  const isClear = new Uint8Array(parts.length);
  yield* forEachOf(size.height, (y) => {
    for (let at = y * size.width; at < (y + 1) * size.width; at++)
      if (levels[at]! > 1.4 * threshold) isClear[labels[at]!] = 1;
  });
  const speck = (SPECK * Math.max(size.width, size.height)) ** 2;
  yield* fill(ink, size, (at) => ink[at] && isClear[labels[at]!] && parts[labels[at]!]!.area > speck);
  return ink;
}

/** Leaves the largest group of neighbouring parts. A name in a corner, a smudge or a finger at the edge goes. */
function* keepMain(figure: Uint8Array, distances: Uint8Array, size: Size): Work {
  const reach = NEARBY * Math.max(size.width, size.height) * STEP;
  const near = new Uint8Array(figure.length);
  yield* fill(near, size, (at) => figure[at] || distances[at]! <= reach);
  const { labels, parts } = yield* partsOf(near, size);
  const weights = parts.map(({ area, onEdge }) => (onEdge ? area / 5 : area));
  const least = LEAST_SHARE * weights.reduce((most, weight) => Math.max(most, weight), 0);
  yield* fill(figure, size, (at) => figure[at] && weights[labels[at]!]! >= least);
}

/** Black with the figure's alpha: opaque within, and fading with the ink along its edge. */
function* softened(
  sheet: Sheet,
  figure: Uint8Array,
  ink: Uint8Array,
  size: Size,
  threshold: number,
): Work<Photo> {
  const { width, height, darkness } = sheet;
  const data = new Uint8ClampedArray(width * height * 4);
  yield* forEachOf(height, (y) => {
    for (let x = 0; x < width; x++) {
      const cell = (y >> 1) * size.width + (x >> 1);
      if (!figure[cell]) continue;
      const isInner =
        figure[cell - 1] && figure[cell + 1] && figure[cell - size.width] && figure[cell + size.width];
      const at = y * width + x;
      data[at * 4 + 3] = isInner || !ink[cell] ? 255 : (darkness[at]! / threshold - 0.7) * 200;
    }
  });
  return { data, width, height };
}

/** The figure's mask. `keeping` goes from 0 to 100. */
export function* findFigure(sheet: Sheet, keeping = USUAL_KEEPING): Work<Photo> {
  const size = { width: Math.ceil(sheet.width / 2), height: Math.ceil(sheet.height / 2) };
  const threshold =
    Math.max(20, sheet.grain) * (keeping < USUAL_KEEPING ? 6 : 2.5) ** (1 - keeping / USUAL_KEEPING);
  const ink = yield* inkOf(sheet, size, threshold);
  const distances = yield* distancesTo(ink, size);
  const widestGap = WIDEST_GAP * Math.max(size.width, size.height) * (keeping / USUAL_KEEPING);
  const figure = yield* enclosed(distances, size, widestGap);
  yield* keepMain(figure, distances, size);
  return yield* softened(sheet, figure, ink, size, threshold);
}
