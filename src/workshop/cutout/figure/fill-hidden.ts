import type { Work } from '../../long-work.js';
import { isOnEdge, type Size } from './grid.js';

const SMOOTHING_PASSES = 40;

/** Gives the hidden cells values that go smoothly from one known side to the other. */
export function* fillHidden(channels: Float32Array[], hidden: Uint8Array, size: Size): Work {
  const { width } = size;
  const around = (at: number): number[] =>
    [at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1, at - width, at + width].filter(
      (next) => next >= 0 && next < hidden.length,
    );
  const cells = [...hidden.keys()].filter((at) => hidden[at]);
  const isUnknown = hidden.slice();
  let ring = cells.filter((at) => around(at).some((next) => !hidden[next]));
  while (ring.length) {
    for (const at of ring) {
      const known = around(at).filter((next) => !isUnknown[next]);
      for (const values of channels)
        values[at] = known.reduce((sum, next) => sum + values[next]!, 0) / known.length;
    }
    for (const at of ring) isUnknown[at] = 0;
    ring = [...new Set(ring.flatMap(around))].filter((at) => isUnknown[at]);
    yield;
  }
  const inner = cells.filter((at) => !isOnEdge(at, size));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const values of channels)
      for (const at of inner)
        values[at] = (values[at - 1]! + values[at + 1]! + values[at - width]! + values[at + width]!) / 4;
    yield;
  }
}
