import { draw, seedGenerators } from '../../../src/engine/random.ts';

export function seeded(seed) {
  const generators = seedGenerators(seed);
  return () => draw(generators, 'story');
}

/** Tiles from a position. Small letters are blanks, `.` skips a square and `[CH]` is one tile. */
const laid = (down) => (row, column, text) =>
  text.match(/\[\w+\]|./g).flatMap((written, index) =>
    written === '.'
      ? []
      : {
          row: row + (down ? index : 0),
          column: column + (down ? 0 : index),
          letter: written.replace(/[[\]]/g, '').toUpperCase(),
          blank: written !== written.toUpperCase(),
        },
  );

export const across = laid(false);
export const down = laid(true);
