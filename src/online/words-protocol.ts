// What a page and the server say to each other about a game of Palabras.
import type { Action, SeatView } from '../words/game/model.js';

export const WORDS_ROOM = 'words';

export const SEAT_COUNTS = [2, 3, 4] as const;

/** Whoever joins gives only a name. */
export interface WordsOptions {
  name: string;
  seats?: number;
}

/** `leave` frees a seat before the game begins. `decide` is the expert's, when that is the game's creator. */
export type WordsMessage =
  Action | { type: 'leave' } | { type: 'decide'; words: string[]; isAccepted: boolean };

export interface WordsView {
  seatCount: number;
  seat: number;
  /** Those who have sat down. The first created the game. */
  people: { name: string; isConnected: boolean }[];
  expert: 'mail' | 'creator';
  /** The teacher's banned words, which a hint must avoid. */
  banned: string[];
  /** Once every seat is taken. */
  game?: SeatView;
  /** Why the last question to the expert was dropped with no answer, until the next action. */
  unanswered?: 'no-answer' | 'no-mail';
}
