import type { Staging } from '../model/action.js';
import { clamp, distance, heightOf, STAGE_HEIGHT, STAGE_WIDTH } from '../model/geometry.js';
import type { ActorState, Point } from '../model/state.js';

/** Four actors fit side by side only if each keeps to its column. */
const COLUMNS = 4;
const COLUMN_WIDTH = 240;
const TRIES = 120;
/** The room left between a follower and its leader, as `roomAround` measures it. */
const BESIDE = 0.84;

const othersOnStage = (actor: ActorState, { state }: Staging): ActorState[] =>
  state.actors.filter((other) => other.visible && other !== actor);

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

/** A new actor at a random spot, clear of the others, or the clearest found on a crowded stage. */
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

export function faceToward(actor: ActorState, x: number): void {
  if (x !== actor.x) actor.facesLeft = x < actor.x;
}

export function faceNearest(actor: ActorState, run: Staging): void {
  const [nearest] = othersOnStage(actor, run).sort((a, b) => distance(a, actor) - distance(b, actor));
  if (nearest) faceToward(actor, nearest.x);
}

export function moveTo(actor: ActorState, { x, y }: Point): void {
  faceToward(actor, x);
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
