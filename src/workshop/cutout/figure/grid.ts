import { forEachOf, type Work } from '../../long-work.js';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Red, green, blue and alpha, row by row, like an `ImageData`. */
export interface Photo extends Size {
  data: Uint8ClampedArray;
}

/** A connected part of a mask. */
export interface Part {
  area: number;
  /** How many of its cells lie on the grid's edge. */
  onEdge: number;
}

export const isOnEdge = (at: number, { width, height }: Size): boolean =>
  at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;

export const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** The parts of a mask, joined by sides and corners. A cell's label is its part's index, or -1. */
export function* partsOf(mask: Uint8Array, size: Size): Work<{ labels: Int32Array; parts: Part[] }> {
  const { width, height } = size;
  const labels = new Int32Array(mask.length).fill(-1);
  const pending = new Int32Array(mask.length);
  const parts: Part[] = [];
  let count = 0;
  const spread = (part: Part, label: number): void => {
    for (let budget = 10_000; count && budget; budget--) {
      const at = pending[--count]!;
      const x = at % width;
      const y = (at - x) / width;
      part.area++;
      if (!x || !y || x === width - 1 || y === height - 1) part.onEdge++;
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++)
        for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
          const next = row * width + column;
          if (mask[next] && labels[next]! < 0) labels[(pending[count++] = next)] = label;
        }
    }
  };
  for (let start = mask.indexOf(1); start >= 0; start = mask.indexOf(1, start + 1)) {
    if (labels[start]! >= 0) continue;
    const part = { area: 0, onEdge: 0 };
    const label = (labels[(pending[count++] = start)] = parts.push(part) - 1);
    while (count) yield spread(part, label);
  }
  return { labels, parts };
}

/** What a step to a side counts in `distancesTo`. A diagonal one counts 4. */
export const STEP = 3;

/** Each cell's distance to the nearest of the mask, up to 255. */
export function* distancesTo(mask: Uint8Array, { width, height }: Size): Work<Uint8Array> {
  const distances = new Uint8Array(mask.length).fill(255);
  for (const way of [1, -1])
    yield* forEachOf(height, (row) => {
      let at = way > 0 ? row * width : mask.length - 1 - row * width;
      for (let column = 0; column < width; column++, at += way) {
        const behind = at - way * width;
        let nearest = mask[at] ? 0 : distances[at]!;
        if (column) nearest = Math.min(nearest, distances[at - way]! + STEP);
        if (row) nearest = Math.min(nearest, distances[behind]! + STEP);
        if (row && column) nearest = Math.min(nearest, distances[behind - way]! + 4);
        if (row && column < width - 1) nearest = Math.min(nearest, distances[behind + way]! + 4);
        distances[at] = nearest;
      }
    });
  return distances;
}

/** The highest value, or with `sign` -1 the lowest, in the square around each cell. */
export function* extremes(
  values: Float32Array,
  { width, height }: Size,
  radius: number,
  sign: 1 | -1,
): Work<Float32Array> {
  for (const isAcross of [true, false]) {
    const [step, length] = isAcross ? [1, width] : [width, height];
    const [from, to] = [values, new Float32Array(values.length)];
    yield* forEachOf(height, (y) => {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        const place = isAcross ? x : y;
        let best = -Infinity;
        for (let by = Math.max(-radius, -place); by <= radius && place + by < length; by++)
          best = Math.max(best, sign * from[at + by * step]!);
        to[at] = sign * best;
      }
    });
    values = to;
  }
  return values;
}

/** The box around all that is not transparent, if there is any. */
export function* boundsOf({ data, width, height }: Photo): Work<Box | undefined> {
  let [left, right, top, bottom] = [width, -1, height, -1];
  yield* forEachOf(height, (y) => {
    let [first, last] = [0, width - 1];
    while (first < width && data[(y * width + first) * 4 + 3]! < 16) first++;
    if (first === width) return;
    while (data[(y * width + last) * 4 + 3]! < 16) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), Math.min(top, y), y];
  });
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
