import { lifts, travel, type Move } from './move.js';

export const jump: Move = (cue) => {
  const seconds = travel(cue, 260, 0.7);
  // The heights trace a parabola, between a crouch and a landing.
  const hop = {
    translate: lifts(0, 0, 27, 43, 48, 43, 27, 0, 0),
    scale: ['1 1', '1.18 0.8', '0.9 1.14', '0.95 1.06', '1 1', '0.97 1.04', '0.92 1.1', '1.2 0.78', '1 1'],
  };
  cue.animate(cue.body, hop, seconds, { ease: 'linear', beats: Math.round(seconds / 0.65) });
  return seconds;
};
