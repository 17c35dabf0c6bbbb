// Appel and Jacobson's search: each word grows rightwards through an anchor, along the graph's edges.
import { follow, NO_NODE, type WordGraph } from '../dictionary/graph.js';
import { BLANK, pointsOf, type Rules, type Tile } from '../rules/model.js';
import { EMPTY, readLines, type Cell } from './lines.js';
import { tileGraph } from './tile-graph.js';

export interface FoundPlay {
  tiles: Tile[];
  score: number;
}

/** An anchor of one line, with the empty cells before it that no other anchor's words start on. */
interface Opening {
  line: Cell[];
  anchor: number;
  room: number;
  isColumn: boolean;
}

class Search {
  readonly plays: FoundPlay[] = [];
  readonly #graph: WordGraph;
  readonly #letters: string[];
  readonly #points: number[];
  readonly #blankPoints: number;
  /** How many tiles of each kind are still in the rack. */
  readonly #held: Uint8Array;
  #blanks: number;
  /** The tiles taken from the rack, in the word's order. A blank is its kind's complement. */
  readonly #taken: number[] = [];

  constructor(
    readonly rack: readonly string[],
    readonly rules: Rules,
    words: WordGraph,
  ) {
    this.#letters = rules.tiles.map(({ letter }) => letter);
    this.#points = rules.tiles.map(({ points }) => points);
    this.#blankPoints = pointsOf(rules, BLANK);
    this.#graph = tileGraph(words, this.#letters);
    const count = (letter: string): number => rack.filter((held) => held === letter).length;
    this.#held = Uint8Array.from(this.#letters, count);
    this.#blanks = count(BLANK);
  }

  run(board: readonly Tile[]): void {
    const { rows, columns } = readLines(board, this.rules, this.#letters, this.#graph);
    const open: Opening[] = [];
    for (const line of [...rows, ...columns]) {
      line.forEach(({ isAnchor, fits }, anchor) => {
        if (!isAnchor || (fits && !this.#holdsOneOf(fits))) return;
        const opening = { line, anchor, room: 0, isColumn: columns.includes(line) };
        let start = anchor;
        while (start && line[start - 1]!.kind !== EMPTY) start--;
        if (start < anchor) return this.#extend(opening, start, start, 0);
        while (start && !line[start - 1]!.isAnchor) start--;
        opening.room = anchor - start;
        open.push(opening);
      });
    }
    open.sort((a, b) => b.room - a.room);
    this.#growBeginning(open, 0);
  }

  #holdsOneOf(fits: Uint8Array): boolean {
    return fits.some((isFit, kind) => isFit && (this.#blanks || this.#held[kind]));
  }

  /** The tiles before an anchor touch nothing, so each beginning is made once and tried at every opening. */
  #growBeginning(open: Opening[], node: number): void {
    const { firstEdge, labels, targets } = this.#graph;
    const taken = this.#taken;
    const length = taken.length;
    const hasRoom = length + 1 < this.rack.length && length < (open[0]?.room ?? 0);
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      const kind = labels[edge]!;
      for (let tile = this.#firstTile(kind); tile !== undefined; tile = this.#nextTile(tile)) {
        this.#take(tile);
        for (const opening of open) {
          const { line, anchor, room } = opening;
          if (room < length) break;
          if (line[anchor]!.fits?.[kind] !== 0)
            this.#extend(opening, anchor - length, anchor + 1, targets[edge]!);
        }
        if (hasRoom) this.#growBeginning(open, targets[edge]!);
        this.#putBack();
      }
    }
  }

  /** Goes on from `index` with a word that began at `start` and has reached `node`. */
  #extend(opening: Opening, start: number, index: number, node: number): void {
    const { line } = opening;
    const graph = this.#graph;
    for (; index < line.length && line[index]!.kind !== EMPTY; index++) {
      node = follow(graph, node, line[index]!.kind);
      if (node === NO_NODE) return;
    }
    if (graph.isEnd[node] && index > opening.anchor && index - start > 1) this.#record(opening, start, index);
    if (index === line.length || this.#taken.length === this.rack.length) return;

    const { fits } = line[index]!;
    for (let edge = graph.firstEdge[node]!, end = graph.firstEdge[node + 1]!; edge < end; edge++) {
      const kind = graph.labels[edge]!;
      if (fits && !fits[kind]) continue;
      for (let tile = this.#firstTile(kind); tile !== undefined; tile = this.#nextTile(tile)) {
        this.#take(tile);
        this.#extend(opening, start, index + 1, graph.targets[edge]!);
        this.#putBack();
      }
    }
  }

  /** A letter is tried with its own tile, and then with a blank. */
  #firstTile(kind: number): number | undefined {
    return this.#held[kind] ? kind : this.#nextTile(kind);
  }

  #nextTile(tile: number): number | undefined {
    return tile >= 0 && this.#blanks ? ~tile : undefined;
  }

  #take(tile: number): void {
    this.#taken.push(tile);
    if (tile < 0) this.#blanks--;
    else this.#held[tile]!--;
  }

  #putBack(): void {
    const tile = this.#taken.pop()!;
    if (tile < 0) this.#blanks++;
    else this.#held[tile]!++;
  }

  #record({ line, anchor, isColumn }: Opening, start: number, end: number): void {
    // One tile that makes a word each way was already found along its row.
    if (isColumn && this.#taken.length === 1 && line[anchor]!.fits) return;
    const tiles: Tile[] = [];
    let [sum, times, crosswise] = [0, 1, 0];
    for (let index = start; index < end; index++) {
      const cell = line[index]!;
      sum += cell.points;
      if (cell.kind !== EMPTY) continue;
      const tile = this.#taken[tiles.length]!;
      const blank = tile < 0;
      const points = (blank ? this.#blankPoints : this.#points[tile]!) * cell.letterTimes;
      sum += points;
      times *= cell.wordTimes;
      if (cell.fits) crosswise += (cell.crossPoints + points) * cell.wordTimes;
      tiles.push({ row: cell.row, column: cell.column, letter: this.#letters[blank ? ~tile : tile]!, blank });
    }
    const bonus = tiles.length === this.rules.rackSize ? this.rules.bonus : 0;
    this.plays.push({ tiles, score: sum * times + crosswise + bonus });
  }
}

/** Every play of a rack whose words are all in a graph, each once, with its score. */
export function findPlays(
  board: readonly Tile[],
  rack: readonly string[],
  rules: Rules,
  words: WordGraph,
): FoundPlay[] {
  const search = new Search(rack, rules, words);
  search.run(board);
  return search.plays;
}
