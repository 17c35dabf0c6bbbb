import type { Game } from '../../../src/words/game/model.js';

export const WORDS_DATA_VERSION = 1;

/** A stored room of Palabras. */
export interface WordsData {
  seatCount: number;
  /** In the order of their seats. A name may be empty. */
  people: { member: string; name: string }[];
  /** Once every seat is taken. */
  game?: Game;
  /** What the expert was asked, while `game.pending` waits for it. */
  question?: { id: string; expiresAt: number };
  unanswered?: 'no-answer' | 'no-mail';
  mailCount: number;
  /** When to end the game, if all who have not asked for that are away. */
  endsAt?: number;
}

export type WordsEvent =
  | { type: 'decided'; question: string; isAccepted: boolean }
  | { type: 'no-answer' | 'no-mail'; question: string }
  | { type: 'end-if-away' };
