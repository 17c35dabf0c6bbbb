import type { Actor } from './actor.js';
import type { ActorState, Point } from './state.js';

/** The space in which an author writes coordinates. */
export interface Space {
  width: number;
  height: number;
  centred: boolean;
}

export const STAGE_WIDTH = 1000;
export const STAGE_HEIGHT = 700;
export const ACTOR_HEIGHT = 220;

export const SIDES = ['izquierda', 'centro', 'derecha'] as const;

export type Side = (typeof SIDES)[number];

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** From the author's coordinates to the stage's. The result may lie off stage. */
export const toStage = ({ width, height, centred }: Space, x: number, y: number): Point => ({
  x: Math.round((x / width + (centred ? 0.5 : 0)) * STAGE_WIDTH),
  y: Math.round((centred ? 0.5 - y / height : y / height) * STAGE_HEIGHT),
});

/** From the stage's coordinates to the author's. */
export const fromStage = ({ width, height, centred }: Space, { x, y }: Point): Point => ({
  x: Math.round((x / STAGE_WIDTH - (centred ? 0.5 : 0)) * width),
  y: Math.round((centred ? 0.5 - y / STAGE_HEIGHT : y / STAGE_HEIGHT) * height),
});

export const heightOf = (
  story: { actors: Map<string, Actor> },
  actor: Pick<ActorState, 'key' | 'scale'>,
): number => Math.min(STAGE_HEIGHT, (story.actors.get(actor.key)?.height ?? ACTOR_HEIGHT) * actor.scale);
