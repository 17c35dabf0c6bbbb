import type { State } from '../model/state.js';
import type { Step } from '../model/step.js';
import { traitsOf } from './action-traits.js';
import type { Animator } from './animator.js';
import type { Venue } from './venue.js';

let moves: typeof import('./run-move.js') | undefined;
let animator: Animator | undefined;

const loadMovesAlone = async (): Promise<unknown> => (moves = await import('./run-move.js'));

/** Fetches the moves ahead, with Motion to play them. */
export async function loadMoves(): Promise<void> {
  [{ animatorFor: animator }] = await Promise.all([import('./animate.js'), loadMovesAlone()]);
}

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
      await loadMovesAlone().finally(() => (stage.frozenUntil = undefined));
    }
    return signal.aborted || moves?.runMove(step, state, venue, animator);
  };
  const seconds = start().catch(console.error);
  return isWatched ? seconds : undefined;
}
