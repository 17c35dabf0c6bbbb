import type { Input } from '../../guion/decode.js';
import type { Square } from '../rules/model.js';
import { filledCells, readSheet, type Row } from './read-sheet.js';
import { SheetError } from './sheet-error.js';

const MIN_SIZE = 5;
const MAX_SIZE = 21;

const isPlainMark = (cell: string): boolean => cell === '.' || cell === '-';

/** Takes `DL` and `TP` for `2L` and `3P`, and the English `W` for `P`. */
function readSquare(cell: string): Square | undefined {
  if (!cell || isPlainMark(cell)) return '.';
  const [, times, kind] = /^([2-5DT]) ?([LPW])$/.exec(cell.toUpperCase()) ?? [];
  if (times) return `${{ D: 2, T: 3 }[times] ?? Number(times)}${kind === 'L' ? 'L' : 'P'}`;
}

const isTitle = (row: Row): boolean => filledCells(row).length === 1 && !readSquare(filledCells(row)[0]!);

/** Where dots mark the plain squares, empty rows and columns are only the sheet's margins. */
function withoutMargins(rows: Row[]): Row[] {
  const filled = rows.filter((row) => filledCells(row).length);
  const used = new Set(filled.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  return filled.map(({ number, cells }) => ({
    number,
    cells: cells.filter((_, column) => used.has(column)),
  }));
}

export function readBoard(input: Input): Square[][] {
  let rows = readSheet('board', input).filter((row) => !isTitle(row));
  if (rows.some(({ cells }) => cells.some(isPlainMark))) rows = withoutMargins(rows);

  const board = rows.map(({ number, cells }) =>
    cells.map((cell) => {
      const square = readSquare(cell);
      if (!square) throw new SheetError('board', 'square', number, cell);
      return square;
    }),
  );
  const size = board.length;
  const width = board.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width !== size || size < MIN_SIZE || size > MAX_SIZE)
    throw new SheetError('board', 'shape', undefined, `${size} × ${width}`);
  // Some spreadsheets leave out a row's last empty cells.
  return board.map((row) => Array.from({ length: size }, (_, column) => row[column] ?? '.'));
}
