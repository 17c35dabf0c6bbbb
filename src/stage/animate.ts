import { animate } from 'motion/mini';
import type { Animator } from './animator.js';

export const animatorFor: Animator =
  ({ tempo, calm }) =>
  (element, keyframes, seconds, { ease = 'easeInOut', beats = 1 } = {}) => {
    if (calm) return;
    const { style } = element as HTMLElement;
    const before = Object.fromEntries(Object.keys(keyframes).map((name) => [name, Reflect.get(style, name)]));
    const controls = animate(element, keyframes, { duration: seconds / beats, repeat: beats - 1, ease });
    tempo.add({
      get playState() {
        return controls.state;
      },
      pause: () => controls.pause(),
      play: () => controls.play(),
      cancel() {
        controls.cancel();
        // Motion writes a finished animation's last frame on the element, where it would outlast the step.
        Object.assign(style, before);
      },
    });
  };
