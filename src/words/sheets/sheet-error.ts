import { fillIn } from '../../model/words.js';

export const MAX_SHEET_BYTES = 1_000_000;

/** `{0}` is the value at fault. */
export const SHEET_PROBLEMS = {
  'too-large': 'The file is larger than 1 MB.',
  'not-csv': 'This is not a CSV file. In the spreadsheet, save it as CSV.',
  quotes: 'A quotation mark is never closed.',
  header: 'No row names the columns letra, puntos and cantidad.',
  letter: '"{0}" is not a tile. Write one to three letters, or ? for the blank.',
  repeated: '"{0}" is listed twice.',
  number: '"{0}" is not a whole number from 0 to 99.',
  'tile-count': 'There are {0} tiles, and a game needs from 28 to 500.',
  square: '"{0}" is not a square. Write 2L, 3L, 2P, 3P or a dot.',
  shape: 'The board is {0}. It needs as many rows as columns, from 5 to 21, with a dot in each plain square.',
  word: '"{0}" is not one word of 2 to 21 letters.',
};

export type SheetProblem = keyof typeof SHEET_PROBLEMS;

export type SheetName = 'tiles' | 'board' | 'words';

/** What is wrong in a teacher's file. The message is in English, and the fields let a page translate it. */
export class SheetError extends Error {
  override name = 'SheetError';

  constructor(
    readonly sheet: SheetName,
    readonly problem: SheetProblem,
    readonly row?: number,
    readonly value = '',
  ) {
    super(`${sheet}${row ? `, row ${row}` : ''}: ${fillIn(SHEET_PROBLEMS[problem], [value.slice(0, 40)])}`);
  }
}
