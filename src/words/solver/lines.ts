// What the search must know of each row and column before it tries any tile there.
import { follow, NO_NODE, type WordGraph } from '../dictionary/graph.js';
import {
  BLANK,
  centreOf,
  isSamePosition,
  letterMultiplier,
  pointsOf,
  wordMultiplier,
  type Position,
  type Rules,
  type Tile,
} from '../rules/model.js';

export const EMPTY = -1;

export interface Cell extends Position {
  /** The index of its tile's letter, or `EMPTY`. */
  kind: number;
  points: number;
  letterTimes: number;
  wordTimes: number;
  /** It is empty, and a play that covers it touches the board or the centre. */
  isAnchor: boolean;
  /** Where a tile here would form a word crosswise: 1 for each kind that makes a real one. */
  fits: Uint8Array | undefined;
  /** The points of that word's other tiles. */
  crossPoints: number;
}

/** The tiles that run from a cell's neighbour away from it, in reading order. */
function runFrom(line: Cell[], index: number, step: 1 | -1): Cell[] {
  let end = index + step;
  while ((line[end]?.kind ?? EMPTY) !== EMPTY) end += step;
  return step > 0 ? line.slice(index + 1, end) : line.slice(end + 1, index);
}

function kindsBetween(graph: WordGraph, before: Cell[], after: Cell[], kinds: number): Uint8Array {
  const read = (from: number, cells: Cell[]): number =>
    cells.reduce((node, { kind }) => follow(graph, node, kind), from);
  const fits = new Uint8Array(kinds);
  const node = read(0, before);
  if (node === NO_NODE) return fits;
  for (let edge = graph.firstEdge[node]!; edge < graph.firstEdge[node + 1]!; edge++)
    fits[graph.labels[edge]!] = graph.isEnd[read(graph.targets[edge]!, after)] ?? 0;
  return fits;
}

function emptyCell(rules: Rules, row: number, column: number): Cell {
  const square = rules.board[row]![column]!;
  const [letterTimes, wordTimes] = [letterMultiplier(square), wordMultiplier(square)];
  return {
    row,
    column,
    kind: EMPTY,
    points: 0,
    letterTimes,
    wordTimes,
    isAnchor: false,
    fits: undefined,
    crossPoints: 0,
  };
}

export function readLines(
  board: readonly Tile[],
  rules: Rules,
  letters: string[],
  graph: WordGraph,
): { rows: Cell[][]; columns: Cell[][] } {
  const rows = rules.board.map((line, row) => line.map((_, column) => emptyCell(rules, row, column)));
  const columns = rules.board.map((line, column) => line.map((_, row) => emptyCell(rules, row, column)));
  for (const { row, column, letter, blank } of board) {
    for (const cell of [rows[row]![column]!, columns[column]![row]!]) {
      cell.kind = letters.indexOf(letter);
      cell.points = pointsOf(rules, blank ? BLANK : letter);
    }
  }

  /** A gap beside tiles of one line limits what the crossing line may put there. */
  function markGaps(lines: Cell[][], crossing: Cell[][]): void {
    lines.forEach((line, number) =>
      line.forEach((cell, index) => {
        if (cell.kind !== EMPTY) return;
        if (!board.length) cell.isAnchor = isSamePosition(cell, centreOf(rules));
        if ((line[index - 1]?.kind ?? EMPTY) === EMPTY && (line[index + 1]?.kind ?? EMPTY) === EMPTY) return;
        const [before, after] = [runFrom(line, index, -1), runFrom(line, index, 1)];
        const twin = crossing[index]![number]!;
        cell.isAnchor = twin.isAnchor = true;
        twin.fits = kindsBetween(graph, before, after, letters.length);
        twin.crossPoints = [...before, ...after].reduce((sum, { points }) => sum + points, 0);
      }),
    );
  }
  markGaps(rows, columns);
  markGaps(columns, rows);
  return { rows, columns };
}
