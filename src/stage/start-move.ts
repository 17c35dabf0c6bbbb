import type { State } from '../model/state.js';
import type { Step } from '../model/step.js';
import { traitsOf } from './action-traits.js';
import type { Venue } from './venue.js';

let moves: typeof import('./run-move.js') | undefined;

export const loadMoves = async (): Promise<unknown> => (moves = await import('./run-move.js'));

/**
 * Starts the move of a line or an action. If the story should wait for it, gives a promise of its seconds.
 * A line, a thought or a sound moves its actor too, but only if the moves are there already.
 */
export function startMove(step: Step, state: State, venue: Venue): PromiseLike<unknown> | undefined {
  if (step.type !== 'say' && step.type !== 'action') return;
  const { stage, tempo } = venue;
  const { signal } = tempo;
  const isWatched = step.text === undefined && !traitsOf(step).instant;
  const start = async (): Promise<unknown> => {
    if (isWatched && !moves) {
      stage.frozenUntil = signal;
      await loadMoves().finally(() => (stage.frozenUntil = undefined));
    }
    return signal.aborted || moves?.runMove(step, state, venue);
  };
  const seconds = start().catch(console.error);
  return isWatched ? seconds : undefined;
}
