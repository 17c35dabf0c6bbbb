import type { PlayError, Scored } from '../rules/judge.js';
import type { Rules, Tile } from '../rules/model.js';

/** A stored game of a later version is neither opened nor overwritten. */
export const GAME_VERSION = 1;

export const MAX_PLAYERS = 4;
export const MAX_NAME_LENGTH = 20;

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Entrant {
  name: string;
  /** Only the computer has one. */
  level?: Level;
}

export interface Player extends Entrant {
  rack: string[];
  score: number;
}

export interface Play extends Scored {
  tiles: Tile[];
}

/** What everybody saw a seat do. */
export type Turn = { seat: number } & (
  ({ type: 'play' } & Play) | { type: 'swap'; count: number } | { type: 'pass' }
);

export interface Result {
  reason: 'played-out' | 'passes' | 'agreed';
  /** The points that each seat lost for its rack. */
  subtracted: number[];
  /** Several seats in a tie. */
  winners: number[];
}

/** A whole game, as plain JSON. A seat is an index of `players`. */
export interface Game {
  version: typeof GAME_VERSION;
  rules: Rules;
  players: Player[];
  board: Tile[];
  /** In the order in which it is drawn. */
  bag: string[];
  /** The seat that plays next. */
  turn: number;
  history: Turn[];
  /** Words that the expert accepted in this game. */
  accepted: string[];
  /** The play that waits for the expert. Its tiles are still in the rack. */
  pending?: Play & { unknown: string[] };
  /** The seats that have asked to end the game since the last play. */
  wantToEnd: number[];
  result?: Result;
}

/** What one seat may see. */
export interface SeatView extends Omit<Game, 'players' | 'bag'> {
  /** An onlooker has none. */
  seat?: number;
  rack: string[];
  players: (Entrant & { score: number; tileCount: number })[];
  bagCount: number;
}

/** `ask` is `play`, but words that the dictionary lacks wait for the expert. `withdraw` stops waiting. */
export type Action =
  | { type: 'play' | 'ask'; tiles: Tile[] }
  | { type: 'swap'; letters: string[] }
  | { type: 'pass' | 'withdraw' | 'end' };

export type GameError =
  | PlayError
  | 'bad-action'
  | 'game-over'
  | 'not-your-turn'
  | 'waiting-for-expert'
  | 'not-in-rack'
  | 'bag-too-small'
  | 'unknown-words'
  | 'banned-words';

export interface Refusal {
  error: GameError;
  /** With `unknown-words` and `banned-words`. */
  words?: string[];
}

/** A number from 0 up to, but not, 1. */
export type Random = () => number;
