import { tidy } from '../../guion/source.js';
import type { Piece } from '../../guion/write.js';

const LONGEST_LINE = 1500;

/** Text for one line of a guion. */
export const clean = (text: string): string =>
  tidy(text.replace(/[\s\p{Cc}]+/gu, ' ')).replace(/[\p{Cs}\p{Co}]/gu, '');

/** More than the marks that part a row of links. */
export const isWorded = (piece: Piece): boolean =>
  typeof piece !== 'string' || /[\p{L}\p{N}\p{ExtPict}…?!]|\.\./u.test(piece);

export function joined(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const piece of pieces) {
    const last = all.at(-1);
    if (typeof piece === 'string' && typeof last === 'string')
      all[all.length - 1] = (last + piece).replace(/ +/g, ' ');
    else all.push(piece);
  }
  return all;
}

/** The text of a line as it is gathered: prose, and the labels of links, which the decision will also show. */
export class Sentence {
  constructor(
    readonly pieces: Piece[] = [],
    /** The pieces up to the end of the prose. */
    private readonly prose: Piece[] = [],
    private readonly endsInLabel = false,
  ) {}

  get hasProse(): boolean {
    return this.prose.length > 0;
  }

  get isLong(): boolean {
    return JSON.stringify(this.pieces).length > LONGEST_LINE;
  }

  /** Labels after a finished sentence are a list of links, and no part of it. */
  get shown(): Piece[] {
    return this.endsInLabel && /[.!?…][\s"”»)]*$/.test(`${this.prose.at(-1)}`) ? this.prose : this.pieces;
  }

  extendedBy(more: Piece[], isProse?: boolean): Sentence {
    const pieces = joined([...this.pieces, ...more]);
    if (isProse ?? more.some(isWorded)) return new Sentence(pieces, pieces);
    return new Sentence(pieces, this.prose, this.endsInLabel || isProse === false);
  }

  shows(variable: string): boolean {
    return this.pieces.some(
      (piece) => typeof piece !== 'string' && 'variable' in piece && piece.variable === variable,
    );
  }
}
