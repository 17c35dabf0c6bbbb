import type { Step } from '../../model/step.js';
import type { Line, Link } from '../../model/story.js';
import type { Level, SeatView } from '../../words/game/model.js';

/** It has either a `goal` or a `rival`. */
export interface WordsLine extends Line {
  goal?: number;
  /** An actor's name. */
  rival?: string;
  level: Level;
  turns: number;
  win?: Link;
  lose?: Link;
}

/** A turn's options, in order. The first always moves the game on, whatever is driving it. */
export const MOVES = ['hint', 'play', 'swap', 'pass', 'quit'] as const;

export const READER = 0;

/** A question of a challenge: the reader's turn or, with an `outcome`, its end. */
export interface WordsStep extends Step {
  type: 'words';
  view: SeatView;
  /** The game between the reader's last move and the rival's answer. */
  beforeRival?: SeatView;
  rival?: string;
  goal?: number;
  /** From 1. */
  turn: number;
  turns: number;
  outcome?: 'win' | 'lose';
}
