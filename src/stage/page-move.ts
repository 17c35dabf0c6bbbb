import type { Cue, Move } from './moves/move.js';
import { LONGEST_MOVE, type Tempo } from './tempo.js';

/** Runs a page's own action. What it animates on the actor, by any means, pauses and skips with the story. */
export function runPageMove(move: Move, cue: Cue, tempo: Tempo): ReturnType<Move> {
  const running = (): Animation[] => cue.figure.getAnimations({ subtree: true });
  const before = running();
  const result = move(cue);
  let seconds = 1;
  for (const animation of running().filter((it) => !before.includes(it))) {
    if (cue.calm) animation.cancel();
    else tempo.add(animation);
    if (!('animationName' in animation))
      seconds = Math.max(seconds, Number(animation.effect!.getComputedTiming().endTime) / 1000);
  }
  return (result as PromiseLike<unknown> | undefined)?.then
    ? result
    : Math.min(LONGEST_MOVE, typeof result === 'number' ? result : seconds);
}
