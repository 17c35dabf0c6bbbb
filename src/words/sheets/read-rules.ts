import type { Input } from '../../guion/decode.js';
import { CLASSIC_RULES } from '../rules/classic.js';
import type { Rules } from '../rules/model.js';
import { readBoard } from './read-board.js';
import { readTiles } from './read-tiles.js';

export { readWordList } from './read-word-list.js';

/** Rules from CSV files, as text or bytes. One that is left out is the classic one. Throws a `SheetError`. */
export function readRules({ tiles, board }: { tiles?: Input | null; board?: Input | null } = {}): Rules {
  return {
    ...structuredClone(CLASSIC_RULES),
    ...(tiles != null && { tiles: readTiles(tiles) }),
    ...(board != null && { board: readBoard(board) }),
  };
}
