import type { Argument } from '../../model/story.js';

export type Keyframes = Record<string, (string | number)[]>;

export interface MoveOptions {
  ease?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'backOut';
  /** How many times it plays within its seconds. */
  beats?: number;
}

/** Starts an animation that pauses, skips and ends with the step. With reduced motion it does nothing. */
export type Animate = (
  element: Element,
  keyframes: Keyframes,
  seconds: number,
  options?: MoveOptions,
) => void;

export type EffectName = 'laughingFace' | 'cryingFace' | 'puff' | 'notes' | 'dizzy' | 'wavingHand';

/** In stage units: a tenth of a `cqw` each. */
export interface Offset {
  x: number;
  y: number;
}

/** What a move works with. The actor already stands where the action leaves it. */
export interface Cue {
  /** The actor's box, to carry across the stage. */
  figure: HTMLElement;
  /** Its picture, to bob, lean and squash. It turns about its feet. */
  body: HTMLElement;
  args: Argument[];
  /** From where it stands to where it stood. */
  from: Offset & { scale: number };
  /** From where it stands to where it leaves the stage, if it does. */
  to: Offset;
  /** Its picture shows moods by itself. */
  hasFace: boolean;
  /** 1 if it faces right, -1 if left. */
  facing: number;
  /** The reader wants no motion. */
  calm: boolean;
  /** Aborts when the action is over or skipped. */
  signal: AbortSignal;
  animate: Animate;
  /** Shows a small drawing by the actor while the action lasts. */
  effect(name: EffectName): void;
}

/** Starts an action's animation, and gives its seconds or a promise of its end. */
export type Move = (cue: Cue) => number | PromiseLike<unknown> | void;

/** Carries the actor along its way at a speed in units a second. Gives the seconds that takes. */
export function travel({ figure, from, to, animate }: Cue, speed: number, least: number): number {
  const seconds = Math.max(least, Math.hypot(from.x - to.x, from.y - to.y) / speed);
  const translate = [from, to].map(({ x, y }) => `${x / 10}cqw ${y / 10}cqw`);
  // The lower one is in front on the way, too.
  const zIndex = [from, to].map(({ y }) => +figure.style.zIndex + Math.round(y) * 2);
  animate(figure, { translate, zIndex }, seconds, { ease: 'linear' });
  return seconds;
}

export const degrees = (...angles: number[]): string[] => angles.map((angle) => `${angle}deg`);

/** Heights above the ground, in hundredths of the actor's own. */
export const lifts = (...heights: number[]): string[] => heights.map((height) => `0 ${-height}%`);
