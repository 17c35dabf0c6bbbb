import { degrees, lifts, travel, type Cue } from './move.js';

export const WALKING_SPEED = 150;

export function walk(cue: Cue, speed = WALKING_SPEED): number {
  const seconds = travel(cue, speed, 0.6);
  const stride = { translate: lifts(0, 5, 0, 5, 0), rotate: degrees(0, -4, 0, 4, 0) };
  cue.animate(cue.body, stride, seconds, { beats: Math.round(seconds / 0.7) });
  return seconds;
}

export const walkBriskly = (cue: Cue): number => walk(cue, WALKING_SPEED * 1.6);

/** With no motion the actor is simply gone. The stage takes the figure away afterwards. */
export function walkOut(cue: Cue): number {
  cue.body.hidden = cue.calm;
  return walkBriskly(cue);
}
