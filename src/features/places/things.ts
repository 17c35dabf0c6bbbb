// Moving things and characters about.
import { distance, toStage } from '../../model/geometry.js';
import type { Run } from '../../model/run.js';
import type { Point } from '../../model/state.js';
import { catalogueOf, partyOf } from '../bag/model.js';
import { addItem } from '../bag/party.js';
import { remember } from '../logic/toolkit.js';
import { declarationsOf, placeOf, sceneOf, worldOf, type PutLine } from './model.js';
import type { Spot } from './state.js';
import { gridHere, heroOf, placeHere, targetsOf, thingSize, type Target } from './world.js';

export const onStage = ({ story }: Pick<Run, 'story'>, point?: Point): Point | undefined =>
  point && toStage(story.space, point.x, point.y);

const GROUND = Array.from({ length: 16 }, (_, n) => ({ x: 80 + 120 * (n % 8), y: n < 8 ? 610 : 490 }));

/** The clear ground nearest to the protagonist. */
function freePoint(run: Run): Point {
  const floor = declarationsOf(run).walking?.floorPoints(run);
  const hero = heroOf(run);
  const taken = [
    hero,
    ...targetsOf(run).map(({ point }) => point),
    ...placeHere(run).exits.map(({ point }) => onStage(run, point)),
  ];
  const room = thingSize(run) * (floor ? 0.6 : 1);
  const cost = (point: Point): number =>
    distance(point, hero ?? { x: 500, y: 600 }) +
    2000 * taken.filter((other) => other && distance(other, point) < room).length;
  return (floor ?? GROUND).reduce((best, point) => (cost(point) < cost(best) ? point : best));
}

/** Gives what is in this room a point if it has none, and brings a character on stage. */
export function settle(run: Run, spot: Spot): void {
  const { key, room } = spot;
  if (room !== worldOf(run).here || key === partyOf(run).protagonist) return;
  const actor = catalogueOf(run).items.has(key) ? undefined : run.show(key);
  const { x, y } = spot.x !== undefined ? spot : actor && !gridHere(run) ? actor : freePoint(run);
  Object.assign(spot, { x, y });
  if (actor) Object.assign(actor, { x, y });
}

export function addSpot(run: Run, spot: Spot): void {
  worldOf(run).spots.push(spot);
  settle(run, spot);
}

export function removeSpots(run: Run, isGone: (spot: Spot) => boolean): void {
  const world = worldOf(run);
  world.spots = world.spots.filter((spot) => !isGone(spot));
}

/** Takes one thing from wherever the reader found it. */
export function lift(run: Run, { key, spot, inBag }: Target): void {
  if (inBag) addItem(run, key, -1);
  else removeSpots(run, (other) => other === spot);
}

/** Whether putting it there would leave a container inside itself. */
export function wouldNest(spots: Spot[], key: string, container: string): boolean {
  const outer = new Set<string | undefined>([container]);
  for (const each of outer) for (const spot of spots) if (spot.key === each) outer.add(spot.holder);
  return outer.has(key);
}

export function put({ key, once, scene, holder, point }: PutLine, run: Run): void {
  const { here, placed, spots } = worldOf(run);
  const isThing = catalogueOf(run).items.has(key);
  if (holder && wouldNest(spots, key, holder)) return;
  if (once) {
    const mark = `${once} ${holder ?? here}`;
    if (placed.includes(mark) || placed.includes(key)) return;
    placed.push(mark);
    if (holder) return addSpot(run, { key, holder });
    if (key === partyOf(run).protagonist) return void Object.assign(run.show(key), onStage(run, point));
    if (!isThing) removeSpots(run, (spot) => spot.key === key && spot.room === here);
    return addSpot(run, { key, room: here, ...onStage(run, point) });
  }

  remember(placed, key);
  const room = scene === sceneOf(here) ? here : scene;
  const old = spots.find((spot) => room && spot.key === key && spot.room === room);
  removeSpots(run, (spot) => spot.key === key);
  const { bags, protagonist } = partyOf(run);
  if (isThing)
    for (const owner of [protagonist, ...bags.map((bag) => bag.owner)]) addItem(run, key, -Infinity, owner);
  else for (const actor of run.state.actors) if (actor.key === key) delete actor.visible;
  const home = scene ? placeOf(run, scene).puts.find((line) => line.key === key)?.point : undefined;
  if (room ?? holder) addSpot(run, { ...old, key, room, holder, ...onStage(run, point ?? home) });
}
