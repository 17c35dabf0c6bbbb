import { forEachOf, type Work } from '../../long-work.js';
import { STEP, type Size } from './grid.js';

/** A pocket is inside the figure if it is this many times wider than its opening. */
const POCKET_RATIO = 1.45;
/** The widest point of whatever reaches the photo's edge. */
const OUTSIDE = 0xffff;

/** The cells that are not ink, farthest from it first. */
function* byDistance(distances: Uint8Array, { width, height }: Size): Work<Int32Array> {
  const starts = new Int32Array(257);
  yield* forEachOf(height, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++) starts[256 - distances[at]!]!++;
  });
  for (let at = 1; at < starts.length; at++) starts[at]! += starts[at - 1]!;
  const order = new Int32Array(distances.length);
  const count = starts[255]!;
  yield* forEachOf(height, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++) order[starts[255 - distances[at]!]!++] = at;
  });
  return order.subarray(0, count);
}

/**
 * The ink and the paper that it encloses, even where an outline does not quite close. Bare paper is joined into
 * regions from its widest places to its narrowest, so two regions meet at the widest opening between them. A region
 * joins the outside there, unless it is a pocket behind a gap of at most `widestGap` cells.
 */
export function* enclosed(distances: Uint8Array, size: Size, widestGap: number): Work<Uint8Array> {
  const { width, height } = size;
  const order = yield* byDistance(distances, size);
  const parents = new Int32Array(distances.length).fill(-1);
  const widest = new Uint16Array(distances.length);
  const rootOf = (at: number): number => {
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  };
  const join = (at: number, next: number): void => {
    if (parents[next]! < 0) return;
    const one = rootOf(at);
    const other = rootOf(next);
    const wide = widest[one]! > widest[other]! ? one : other;
    const narrow = one + other - wide;
    const opening = distances[at]!;
    const isPocket = widest[narrow] !== OUTSIDE && widest[narrow]! > POCKET_RATIO * opening + STEP;
    if (widest[wide] !== OUTSIDE || !isPocket || 2 * opening > widestGap * STEP) parents[narrow] = wide;
  };

  yield* forEachOf(Math.ceil(order.length / 1000), (batch) => {
    for (const at of order.subarray(batch * 1000, (batch + 1) * 1000)) {
      const x = at % width;
      const y = (at - x) / width;
      parents[at] = at;
      widest[at] = x && y && x < width - 1 && y < height - 1 ? distances[at]! : OUTSIDE;
      // It goes first with the side that is farthest from the ink, so that a gap closes straight across.
      let uphill = at;
      if (x && distances[at - 1]! > distances[uphill]!) uphill = at - 1;
      if (x < width - 1 && distances[at + 1]! > distances[uphill]!) uphill = at + 1;
      if (y && distances[at - width]! > distances[uphill]!) uphill = at - width;
      if (y < height - 1 && distances[at + width]! > distances[uphill]!) uphill = at + width;
      join(at, uphill);
      if (x) join(at, at - 1);
      if (x < width - 1) join(at, at + 1);
      if (y) join(at, at - width);
      if (y < height - 1) join(at, at + width);
    }
  });

  const figure = new Uint8Array(distances.length);
  yield* forEachOf(height, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++)
      figure[at] = +(!distances[at] || widest[rootOf(at)] !== OUTSIDE);
  });
  return figure;
}
