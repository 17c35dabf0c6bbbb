import type { Staging } from '../model/action.js';
import { clamp, heightOf, STAGE_HEIGHT, STAGE_WIDTH, type Side } from '../model/geometry.js';
import type { ActorState, Point } from '../model/state.js';
import { faceToward, othersOnStage } from './facing.js';

/** Four actors fit side by side only if each keeps to its column. */
const COLUMNS = 4;
const COLUMN_WIDTH = 240;
const TRIES = 120;
/** Where feet are, on the ground. */
const GROUND = 600;
/** Where to stand for each side, and where else if someone is there. */
const SPOTS: Record<Side, number[]> = {
  izquierda: [200, 385, 60, 290],
  centro: [500, 315, 685, 410, 590],
  derecha: [800, 615, 940, 710],
};
const BEHIND = { xs: [500, 260, 740, 380, 620, 140, 860], y: 410 };
/** The room left between a follower and its leader, as `roomAround` measures it. */
const BESIDE = 0.84;

/** From 0, on top of another actor, to 1, clear of them all. Each is taken to be as wide as it is high. */
const roomAround = (actor: ActorState, others: ActorState[], { story }: Staging): number =>
  Math.min(
    1,
    ...others.map(
      (other) =>
        (2 * Math.max(Math.abs(actor.x - other.x), Math.abs(actor.y - other.y))) /
        (heightOf(story, actor) + heightOf(story, other)),
    ),
  );

/** A new actor at a random spot, clear of the others, or the clearest found on a crowded stage: see `keepOnGround`. */
export function placeNewcomer(key: string, run: Staging): ActorState {
  const random = (low: number, high: number): number => run.random(low, high, 'staging');
  let best = { key, x: 0, y: 0, scale: 1 };
  let most = -Infinity;
  const inSight = othersOnStage(best, run);
  for (let tries = 0; tries < TRIES && most < 21; tries++) {
    const x = tries % 60 < 30 ? random(130, 150) + COLUMN_WIDTH * random(0, COLUMNS - 1) : random(130, 870);
    const backRow = tries >= 60;
    const actor = { ...best, x, y: backRow ? random(180, 220) : random(440, 520) };
    // Those in sight matter most, then keeping to the ground, then those who may come back to their places.
    const room =
      20 * roomAround(actor, inSight, run) - 3 * +backRow + roomAround(actor, run.state.actors, run);
    if (room > most) [best, most] = [actor, room];
  }
  return best;
}

/** Of these spots, the first that is free, or else the clearest. */
function clearest(xs: number[], y: number, actor: ActorState, run: Staging): Point {
  const room = (x: number): number =>
    Math.min(BESIDE, roomAround({ ...actor, x, y }, othersOnStage(actor, run), run));
  return { x: [...xs].sort((a, b) => room(b) - room(a))[0]!, y };
}

/** A newcomer who found room only in the air stands a step behind the others instead, between two of them. */
export function keepOnGround(actor: ActorState, run: Staging): void {
  if (actor.y < BEHIND.y) Object.assign(actor, clearest(BEHIND.xs, BEHIND.y, actor, run));
}

/** The point on the ground that a side stands for. */
export const pointAt = (side: Side, actor: ActorState, run: Staging): Point =>
  clearest(SPOTS[side], Math.round(GROUND - heightOf(run.story, actor) / 2), actor, run);

export function moveTo(actor: ActorState, { x, y }: Point): void {
  faceToward(actor, x);
  delete actor.keepsFacing;
  actor.x = clamp(x, 0, STAGE_WIDTH);
  actor.y = clamp(y, 0, STAGE_HEIGHT);
}

/** Stops on the near side, or the far one if that is taken or off stage, with their feet level. */
export function moveBeside(actor: ActorState, leader: ActorState, run: Staging): void {
  if (actor === leader) return;
  const [own, theirs] = [heightOf(run.story, actor), heightOf(run.story, leader)];
  const gap = Math.round(((own + theirs) / 2) * BESIDE) * (actor.x < leader.x ? -1 : 1);
  const y = Math.round(leader.y + (theirs - own) / 2);
  const bystanders = othersOnStage(actor, run).filter((other) => other !== leader);
  const appeal = (x: number): number =>
    Math.abs(x - STAGE_WIDTH / 2) > (STAGE_WIDTH - own) / 2
      ? -1
      : Math.min(BESIDE, roomAround({ ...actor, x, y }, bystanders, run));
  const [near, far] = [leader.x + gap, leader.x - gap];
  moveTo(actor, { x: appeal(far) > appeal(near) ? far : near, y });
  faceToward(actor, leader.x);
}
