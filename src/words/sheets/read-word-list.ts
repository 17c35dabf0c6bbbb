import type { Input } from '../../guion/decode.js';
import { spell } from '../rules/model.js';
import { filledCells, readSheet, type Row } from './read-sheet.js';
import { SheetError } from './sheet-error.js';

const HEADING = /(^|\s)(pala[bv]ras?|words?|t[eé]rminos?|vocabulario)(?!\p{L})/iu;

const isWord = (cell: string): boolean => /^\p{L}{2,21}$/u.test(spell(cell));
const isHeading = (cell: string): boolean => HEADING.test(cell.normalize());

/** The index of the row that names the words' column, under any titles, or -1. Lower down, `palabra` is a word. */
function headingIndex(rows: Row[]): number {
  // A lone line is a whole list, unless it starts as an empty table does.
  if (rows.length === 1) return isHeading(rows[0]!.cells[0]!) ? 0 : -1;
  const isTitle = (row: Row): boolean => filledCells(row).length < 2 && !filledCells(row).some(isWord);
  const firstOfTable = rows.findIndex((row) => !isTitle(row));
  return rows
    .slice(0, firstOfTable + 1 || undefined)
    .map(({ cells }) => cells.some(isHeading))
    .lastIndexOf(true);
}

/**
 * A teacher's words, spelt as the tiles spell them: those under a heading such as `palabra`, or else every cell.
 * Throws a `SheetError`.
 */
export function readWordList(input: Input): string[] {
  const rows = readSheet('words', input);
  const index = headingIndex(rows);
  const headings = rows[index]?.cells ?? [];
  const isRead = (column: number): boolean => headings.length < 2 || isHeading(headings[column] ?? '');
  return rows.slice(index + 1).flatMap(({ number, cells }) =>
    cells
      .filter((cell, column) => cell && isRead(column))
      .map((cell) => {
        if (!isWord(cell)) throw new SheetError('words', 'word', number, cell);
        return spell(cell);
      }),
  );
}
