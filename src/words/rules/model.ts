/** The blank, in a rack, in the bag and in the tiles' file. */
export const BLANK = '?';

export interface Position {
  row: number;
  column: number;
}

/** A tile on the board. A blank has the letter that it stands for. */
export interface Tile extends Position {
  letter: string;
  blank?: boolean;
}

export interface TileKind {
  /** In capitals. It may be several letters, as `CH` is. */
  letter: string;
  points: number;
  count: number;
}

/** `.` is a plain square; `2L` doubles a letter and `3P` trebles a word (_palabra_). */
export type Square = '.' | `${number}${'L' | 'P'}`;

/** Plain JSON, so that a game carries the rules that it began with. */
export interface Rules {
  tiles: TileKind[];
  /** Rows of squares, as many as there are columns. */
  board: Square[][];
  rackSize: number;
  /** For playing a whole rack at once. */
  bonus: number;
}

export const centreOf = ({ board }: Rules): Position => ({
  row: board.length >> 1,
  column: board.length >> 1,
});

export const isSamePosition = (a: Position, b: Position): boolean => a.row === b.row && a.column === b.column;

export const letterMultiplier = (square: Square): number => (square.endsWith('L') ? parseInt(square) : 1);

export const wordMultiplier = (square: Square): number => (square.endsWith('P') ? parseInt(square) : 1);

export const pointsOf = ({ tiles }: Rules, letter: string): number =>
  tiles.find((kind) => kind.letter === letter)?.points ?? 0;

/** What a tile was in its rack. */
export const rackLetter = ({ letter, blank }: Tile): string => (blank ? BLANK : letter);

/** A word as the tiles spell it: in capitals, with no accents. Ñ and Ç are letters of their own. */
export const spell = (text: string): string =>
  /^[A-ZÑ]*$/.test(text)
    ? text
    : text
        .trim()
        .toUpperCase()
        .normalize('NFD')
        .replace(/[\u0300-\u0302\u0308]/g, '')
        .normalize('NFC');

export const inCapitals = (text: string): string => text.trim().toUpperCase().normalize('NFC');

/** The letter of the tile that a text names. An accent counts only where the rules have a tile with it. */
export function tileLetter({ tiles }: Rules, text: string): string {
  const plain = spell(text);
  const exact = plain === text ? text : inCapitals(text);
  return exact === plain || tiles.some(({ letter }) => letter === exact) ? exact : plain;
}
