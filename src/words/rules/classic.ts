import type { Rules, Square, TileKind } from './model.js';

/** By their points: each letter, and how many tiles have it. */
const TILES: [points: number, counts: Record<string, number>][] = [
  [1, { A: 12, E: 12, O: 9, I: 6, S: 6, N: 5, R: 5, U: 5, L: 4, T: 4 }],
  [2, { D: 5, G: 2 }],
  [3, { C: 4, B: 2, M: 2, P: 2 }],
  [4, { H: 2, F: 1, V: 1, Y: 1 }],
  [5, { CH: 1, Q: 1 }],
  [8, { J: 1, LL: 1, Ñ: 1, RR: 1, X: 1 }],
  [10, { Z: 1 }],
  [0, { '?': 2 }],
];

const tiles: TileKind[] = TILES.flatMap(([points, counts]) =>
  Object.entries(counts).map(([letter, count]) => ({ letter, points, count })),
);

const mirrored = <Item>(half: Item[]): Item[] => [...half, ...half.slice(0, -1).reverse()];

/** A symmetrical board from its top left quarter, which includes the middle row and column. */
export const boardFromQuarter = (rows: string[]): Square[][] =>
  mirrored(rows).map((row) => mirrored(row.split(/ +/) as Square[]));

/** The same as sheets/fichas.csv and sheets/tablero.csv, for a page that need not download a CSV reader. */
export const CLASSIC_RULES: Rules = {
  tiles,
  board: boardFromQuarter([
    '3P .  .  2L .  .  .  3P',
    '.  2P .  .  .  3L .  .',
    '.  .  2P .  .  .  2L .',
    '2L .  .  2P .  .  .  2L',
    '.  .  .  .  2P .  .  .',
    '.  3L .  .  .  3L .  .',
    '.  .  2L .  .  .  2L .',
    '3P .  .  2L .  .  .  2P',
  ]),
  rackSize: 7,
  bonus: 50,
};
