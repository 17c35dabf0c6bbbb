import { CLASSIC_RULES } from './classic.js';
import {
  BLANK,
  centreOf,
  isSamePosition,
  letterMultiplier,
  pointsOf,
  tileLetter,
  wordMultiplier,
  type Position,
  type Rules,
  type Tile,
} from './model.js';

export type PlayError =
  | 'empty'
  | 'too-many'
  | 'off-board'
  | 'unknown-letter'
  | 'occupied'
  | 'not-in-line'
  | 'gap'
  | 'off-centre'
  | 'too-short'
  | 'not-connected';

export interface Scored {
  /** In capitals, the one along the play first. */
  words: string[];
  score: number;
}

const ACROSS: Position = { row: 0, column: 1 };
const DOWN: Position = { row: 1, column: 0 };

const keyOf = ({ row, column }: Position): string => `${row},${column}`;

/** The unbroken run of tiles through a position. */
function runThrough(tiles: Map<string, Tile>, { row, column }: Position, way: Position): Tile[] {
  const at = (steps: number): Tile | undefined =>
    tiles.get(keyOf({ row: row + steps * way.row, column: column + steps * way.column }));
  let steps = 0;
  while (at(steps - 1)) steps--;
  const run: Tile[] = [];
  for (let tile; (tile = at(steps)); steps++) run.push(tile);
  return run;
}

/** Only the squares under new tiles multiply. */
function scoreWord(word: Tile[], placed: Tile[], rules: Rules): number {
  let sum = 0;
  let times = 1;
  for (const tile of word) {
    const square = placed.includes(tile) ? rules.board[tile.row]![tile.column]! : '.';
    sum += pointsOf(rules, tile.blank ? BLANK : tile.letter) * letterMultiplier(square);
    times *= wordMultiplier(square);
  }
  return sum * times;
}

function checkTiles(placed: Tile[], rules: Rules): PlayError | undefined {
  const isOnBoard = (index: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < rules.board.length;
  const isLetter = (letter: string): boolean =>
    letter !== BLANK && rules.tiles.some((kind) => kind.letter === letter);
  if (!placed.length) return 'empty';
  if (placed.length > rules.rackSize) return 'too-many';
  if (!placed.every(({ row, column }) => isOnBoard(row) && isOnBoard(column))) return 'off-board';
  if (!placed.every(({ letter }) => isLetter(letter))) return 'unknown-letter';
}

export const spellTile = ({ row, column, letter, blank }: Tile, rules: Rules): Tile => ({
  row,
  column,
  letter: tileLetter(rules, letter ?? ''),
  blank: Boolean(blank),
});

/** The words that a move forms on a board and its score, or why it cannot lie there. It knows no dictionary. */
export function judge(
  board: readonly Tile[],
  move: readonly Tile[],
  rules: Rules = CLASSIC_RULES,
): Scored | { error: PlayError } {
  const placed = move.map((tile) => spellTile(tile, rules));
  const error = checkTiles(placed, rules);
  if (error) return { error };

  const tiles = new Map(board.map((tile) => [keyOf(tile), spellTile(tile, rules)]));
  for (const tile of placed) {
    if (tiles.has(keyOf(tile))) return { error: 'occupied' };
    tiles.set(keyOf(tile), tile);
  }

  const first = placed[0]!;
  const isAcross = placed.every(({ row }) => row === first.row);
  if (!isAcross && placed.some(({ column }) => column !== first.column)) return { error: 'not-in-line' };
  const [along, crosswise] = isAcross ? [ACROSS, DOWN] : [DOWN, ACROSS];
  const main = runThrough(tiles, first, along);
  const inOrder = main.filter((tile) => placed.includes(tile));
  if (inOrder.length < placed.length) return { error: 'gap' };

  const words = [main, ...inOrder.map((tile) => runThrough(tiles, tile, crosswise))].filter(
    (run) => run.length > 1,
  );
  if (board.length) {
    if (words.flat().every((tile) => placed.includes(tile))) return { error: 'not-connected' };
  } else if (!placed.some((tile) => isSamePosition(tile, centreOf(rules)))) return { error: 'off-centre' };
  if (!words.length) return { error: 'too-short' };

  const bonus = placed.length === rules.rackSize ? rules.bonus : 0;
  return {
    words: words.map((word) => word.map(({ letter }) => letter).join('')),
    score: words.reduce((total, word) => total + scoreWord(word, placed, rules), bonus),
  };
}
