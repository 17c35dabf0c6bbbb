import { degrees, lifts, travel, type Move } from './move.js';
import { WALKING_SPEED } from './walk.js';

export const run: Move = (cue) => {
  const seconds = travel(cue, WALKING_SPEED * 3, 0.3);
  const lean = 15 * cue.facing;
  cue.animate(cue.body, { rotate: degrees(0, lean, lean, lean, lean, lean, 0) }, seconds);
  cue.animate(cue.body, { translate: lifts(0, 8, 0) }, seconds, { beats: Math.round(seconds / 0.18) });
  return seconds;
};
