// Coming into a room and leaving it.
import type { Flow, Jump, Run } from '../../model/run.js';
import type { Line } from '../../model/story.js';
import { partyOf } from '../bag/model.js';
import { feature as bag } from '../bag/rules.js';
import { declarationsOf, sceneOf, worldOf } from './model.js';
import type { FixtureLine } from './read/scenes.js';
import { addSpot, removeSpots, settle } from './things.js';
import { gridHere, heroOf, roomFor } from './world.js';

export function fitToMap(run: Run): void {
  delete run.state.zoom;
  declarationsOf(run).walking?.fitToMap(run);
}

export function enter(run: Run): void {
  const { state } = run;
  const world = worldOf(run);
  const { last } = world;
  const returns = state.at === 'explore' && last && sceneOf(last.room) === state.scene;
  if (returns || (world.next && sceneOf(world.next.room) !== state.scene)) delete world.next;
  world.here = returns ? last.room : (world.next?.room ?? roomFor(run, state.scene));
  if (!returns) world.active = world.active.filter(([room, id]) => room !== world.here || id[0] === '!');
  else {
    state.background = last.background;
    for (const [key, x, y] of last.actors) Object.assign(run.show(key), { x, y });
  }
  declarationsOf(run).walking?.arrive(run);
  for (const spot of world.spots) settle(run, spot);
  fitToMap(run);
}

/** Notes how the place stands, so that it is the same on coming back. */
export function leave(run: Run): void {
  const world = worldOf(run);
  const { background, actors } = run.state;
  const others = actors.filter(({ key, visible, x, y }) => {
    const spot = world.spots.find((each) => each.key === key && each.room === world.here);
    if (spot && visible) Object.assign(spot, { x, y });
    return visible && !spot;
  });
  world.last = { room: world.here, background, actors: others.map(({ key, x, y }) => [key, x, y]) };
}

export function returnToPlace(run: Run): Jump | undefined {
  const { last } = worldOf(run);
  return last && { scene: sceneOf(last.room), at: 'explore' };
}

/** A fixture inside a block holds from now on. */
export function activate({ id }: FixtureLine, run: Run): void {
  const { active, here } = worldOf(run);
  if (!id || active.some((each) => each[0] === here && each[1] === id)) return;
  active.push([here, id]);
  if (!run.state.zoom && gridHere(run)) declarationsOf(run).walking?.arrive(run);
  fitToMap(run);
}

/** Whom the reader stops playing stays in the room, as any character does. */
export function* lead(line: Line, run: Run): Flow {
  const { here, last } = worldOf(run);
  const key = partyOf(run).protagonist;
  // One who explores is in the room even if never shown there.
  const before = heroOf(run) ?? (key && last?.room === here ? run.show(key) : undefined);
  yield* bag.runners.lead!(line, run);
  const { protagonist, companion } = partyOf(run);
  if (before && before.key !== companion)
    addSpot(run, { key: before.key, room: here, x: before.x, y: before.y });
  removeSpots(run, (spot) => spot.key === protagonist && spot.room === here);
}
