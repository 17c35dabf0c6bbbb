// How the bare paper would look at each place of a photo: its tint, its light and its shadows.
import { forEachOf, type Work } from '../../long-work.js';
import { fillHidden } from './fill-hidden.js';
import { extremes, isOnEdge, median, partsOf, type Photo, type Size } from './grid.js';

/** The paper is estimated in squares of this many pixels. */
export const CELL = 8;
/** In cells. Marks less than twice this wide are no shadow. */
const WIDEST_MARK = 7;

export interface Paper extends Size {
  /** Red, green and blue, by cell. */
  channels: Float32Array[];
  /** The cells of what the sheet lies on. */
  table: Uint8Array;
}

function* cellMeans({ data, width, height }: Photo, size: Size): Work<Float32Array[]> {
  const channels = [0, 1, 2].map(() => new Float32Array(size.width * size.height));
  yield* forEachOf(size.height, (row) => {
    const bottom = Math.min(height, (row + 1) * CELL);
    for (let column = 0; column < size.width; column++) {
      const right = Math.min(width, (column + 1) * CELL);
      for (let channel = 0; channel < 3; channel++) {
        let [sum, count] = [0, 0];
        for (let y = row * CELL; y < bottom; y += 2)
          for (let x = column * CELL; x < right; x += 2, count++) sum += data[(y * width + x) * 4 + channel]!;
        channels[channel]![row * size.width + column] = sum / count + 1;
      }
    }
  });
  return channels;
}

/** The usual colour of the brightest third of the photo. */
function whiteOf(channels: Float32Array[]): number[] {
  const light = channels[0]!.map((red, at) => red + channels[1]![at]! + channels[2]![at]!);
  const least = light.slice().sort()[Math.floor(light.length * 0.67)]!;
  return channels.map((values) => median([...values.filter((_, at) => light[at]! >= least)]));
}

/** Raises each dark area to the level at which it would spill to the edge. A shadow comes from beyond it, and stays. */
function* withBasinsFilled(light: Float32Array, size: Size): Work<Float32Array> {
  const levels = light.map((value, at) => (isOnEdge(at, size) ? value : Infinity));
  for (let pass = 0; pass < 8; pass++) {
    const way = pass % 2 ? -1 : 1;
    for (let at = way > 0 ? 0 : light.length - 1; at >= 0 && at < light.length; at += way) {
      if (levels[at] === light[at]) continue;
      levels[at] = Math.max(
        light[at]!,
        Math.min(levels[at]!, levels[at - way]!, levels[at - way * size.width]!),
      );
    }
    yield;
  }
  return levels;
}

/** Each cell's lowest or highest channel, as a share of white's. */
const shareOf = ([red, green, blue]: Float32Array[], white: number[], pick: typeof Math.min): Float32Array =>
  red!.map((value, at) => pick(value / white[0]!, green![at]! / white[1]!, blue![at]! / white[2]!));

/** The cells that are too coloured or too dark to be paper in a shadow. */
function foreignCells(channels: Float32Array[], white: number[]): Uint8Array {
  const [low, high] = [shareOf(channels, white, Math.min), shareOf(channels, white, Math.max)];
  return new Uint8Array(low.length).map((_, at) => +(low[at]! < 0.74 * high[at]! || high[at]! < 0.3));
}

/** The marked cells that reach the photo's edge, but for those with bare paper on both sides, which are drawing. */
function* aroundTheSheet(isMarked: Uint8Array, light: Float32Array, size: Size): Work<Uint8Array> {
  const { width, height } = size;
  const { labels, parts } = yield* partsOf(isMarked, size);
  const table = isMarked.map(
    (marked, at) => marked && +(parts[labels[at]!]!.onEdge > Math.min(width, height) / 4),
  );
  const isBare = (at: number): boolean => !isMarked[at] && light[at]! > 0.7;
  const spare = (first: number, step: number, count: number): void => {
    let [from, to] = [first, first + step * (count - 1)];
    while (from < to && !isBare(from)) from += step;
    while (to > from && !isBare(to)) to -= step;
    for (let at = from; at < to; at += step) table[at] = 0;
  };
  for (let y = 0; y < height; y++) spare(y * width, 1, width);
  for (let x = 0; x < width; x++) spare(x, width, height);
  return table;
}

function* grown(mask: Uint8Array, size: Size, radius: number): Work<Uint8Array> {
  return new Uint8Array(yield* extremes(new Float32Array(mask), size, radius, 1));
}

export function* estimatePaper(photo: Photo): Work<Paper> {
  const size = { width: Math.ceil(photo.width / CELL), height: Math.ceil(photo.height / CELL) };
  const means = yield* cellMeans(photo, size);
  const channels: Float32Array[] = [];
  for (const values of means)
    channels.push(yield* extremes(yield* extremes(values, size, WIDEST_MARK, 1), size, WIDEST_MARK, -1));

  const white = whiteOf(channels);
  const light = shareOf(channels, white, Math.min);
  yield;
  const spill = yield* withBasinsFilled(light, size);
  const isCovered = foreignCells(channels, white).map(
    (foreign, at) => foreign || +(light[at]! < 0.93 * spill[at]!),
  );
  yield;
  // A narrow strip of table is as dark as a mark, whatever its colour.
  const isMarked = foreignCells(means, white).map(
    (foreign, at) => foreign || +(means[1]![at]! < 0.75 * channels[1]![at]!),
  );
  const table = yield* aroundTheSheet(isMarked, light, size);
  yield* fillHidden(channels, yield* grown(isCovered, size, 1), size);
  // Along a sharp shadow the darker side wins, so that its edge is not taken for a stroke.
  for (const [at, values] of channels.entries()) channels[at] = yield* extremes(values, size, 1, -1);
  return { ...size, channels, table: yield* grown(table, size, 2) };
}
