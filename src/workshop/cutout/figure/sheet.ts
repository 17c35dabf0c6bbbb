import { forEachOf, type Work } from '../../long-work.js';
import type { Photo } from './grid.js';
import { CELL, estimatePaper, type Paper } from './paper.js';
import { eraseRuling } from './ruling.js';

/** A photo as if it had been scanned: on white, evenly lit and without its ruling. */
export interface Sheet extends Photo {
  /** How far each pixel is from bare paper, from 0 to 255. */
  darkness: Uint8Array;
  /** The darkness that the paper's grain and the camera's noise stay under. */
  grain: number;
}

/** Grain comes out plain white, and pencil a little darker. */
const CONTRAST = new Uint8ClampedArray(256).map((_, value) => 255 * (value / 243) ** 1.3);

/** Divides the photo by its paper. Both count from 1, since either may be black. */
function* evenOut(photo: Photo, paper: Paper): Work<Photo> {
  const { width, height } = photo;
  const data = new Uint8ClampedArray(photo.data.length).fill(255);
  const gains = new Float32Array(paper.width + 1);
  yield* forEachOf(height, (y) => {
    const row = Math.max(0, (y + 0.5) / CELL - 0.5);
    const above = Math.floor(row) * paper.width;
    const below = Math.min(paper.height - 1, Math.floor(row) + 1) * paper.width;
    for (const [channel, values] of paper.channels.entries()) {
      for (let column = 0; column <= paper.width; column++) {
        const at = Math.min(column, paper.width - 1);
        gains[column] = 255 / (values[above + at]! + (values[below + at]! - values[above + at]!) * (row % 1));
      }
      for (let x = 0, at = y * width * 4 + channel; x < width; x++, at += 4) {
        const place = Math.max(0, (x + 0.5) / CELL - 0.5);
        const left = place | 0;
        data[at] =
          (photo.data[at]! + 1) * (gains[left]! + (gains[left + 1]! - gains[left]!) * (place - left));
      }
    }
  });
  return { data, width, height };
}

/** By the darkest channel, so that yellow counts, after a slight blur against noise. */
function* darknessOf({ data, width, height }: Photo, { table, width: columns }: Paper): Work<Uint8Array> {
  const darkness = new Uint8Array(width * height);
  yield* forEachOf(height, (y) => {
    const up = y ? -4 * width : 0;
    const down = y < height - 1 ? 4 * width : 0;
    for (let x = 0; x < width; x++) {
      if (table[((y / CELL) | 0) * columns + ((x / CELL) | 0)]) continue;
      const left = x ? -4 : 0;
      const right = x < width - 1 ? 4 : 0;
      let least = 255 * 6;
      for (let at = (y * width + x) * 4, end = at + 3; at < end; at++)
        least = Math.min(
          least,
          2 * data[at]! + data[at + left]! + data[at + right]! + data[at + up]! + data[at + down]!,
        );
      darkness[y * width + x] = 255 - least / 6;
    }
  });
  return darkness;
}

/** Most of a photo is bare paper, so its middle darkness is noise. */
function grainOf(darkness: Uint8Array): number {
  const sample: number[] = [];
  for (let at = 0; at < darkness.length; at += 97) if (darkness[at]! < 40) sample.push(darkness[at]!);
  return 3.5 * (new Uint8Array(sample).sort()[sample.length >> 1] ?? 0);
}

export function* scanSheet(photo: Photo): Work<Sheet> {
  const paper = yield* estimatePaper(photo);
  const even = yield* evenOut(photo, paper);
  const darkness = yield* darknessOf(even, paper);
  const sheet = { ...even, darkness, grain: grainOf(darkness) };
  yield* eraseRuling(sheet);
  const { data, width, height } = sheet;
  yield* forEachOf(height, (y) => {
    for (let at = y * width * 4, end = at + width * 4; at < end; at++) data[at] = CONTRAST[data[at]!]!;
  });
  return sheet;
}
