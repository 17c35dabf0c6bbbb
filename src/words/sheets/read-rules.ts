import type { Input } from '../../guion/decode.js';
import { CLASSIC_RULES } from '../rules/classic.js';
import { spell, type Rules } from '../rules/model.js';
import { readBoard } from './read-board.js';
import { filledCells, readSheet } from './read-sheet.js';
import { readTiles } from './read-tiles.js';
import { SheetError } from './sheet-error.js';

/** Rules from CSV files, as text or bytes. One that is left out is the classic one. Throws a `SheetError`. */
export function readRules({ tiles, board }: { tiles?: Input | null; board?: Input | null } = {}): Rules {
  return {
    ...structuredClone(CLASSIC_RULES),
    ...(tiles != null && { tiles: readTiles(tiles) }),
    ...(board != null && { board: readBoard(board) }),
  };
}

/** A teacher's words, one to a line or a cell, spelt as the tiles spell them. Throws a `SheetError`. */
export function readWordList(input: Input): string[] {
  return readSheet('words', input).flatMap((row) =>
    filledCells(row).map((cell) => {
      const word = spell(cell);
      if (!/^\p{L}{2,21}$/u.test(word)) throw new SheetError('words', 'word', row.number, cell);
      return word;
    }),
  );
}
