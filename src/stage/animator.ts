import type { Animate } from './moves/move.js';
import type { Scenery } from './scenery.js';

/** Gives a stage the function that its moves animate with. */
export type Animator = (scenery: Pick<Scenery, 'tempo' | 'calm'>) => Animate;

/** For a move before the first line, which cannot spare Motion's 3 kB. It knows only two of the easings. */
export const openingAnimator: Animator =
  ({ tempo, calm }) =>
  (element, keyframes, seconds, { ease, beats = 1 } = {}) => {
    const easing = ease === 'linear' ? ease : 'ease-in-out';
    const timing = { duration: (seconds * 1000) / beats, iterations: beats, easing, fill: 'both' } as const;
    if (!calm) tempo.add(element.animate(keyframes as PropertyIndexedKeyframes, timing));
  };
