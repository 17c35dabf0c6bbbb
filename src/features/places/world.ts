// How the world stands. The rules and the view both ask here.
import { clamp, STAGE_HEIGHT } from '../../model/geometry.js';
import { nameKey } from '../../model/names.js';
import type { Run } from '../../model/run.js';
import type { ActorState, Point } from '../../model/state.js';
import { itemByKey } from '../bag/declarations.js';
import { catalogueOf, partyOf, type Item, type Reader } from '../bag/model.js';
import { carried } from '../bag/party.js';
import { declarationsOf, placeOf, sceneOf, worldOf, type Fixture, type Grid, type Place } from './model.js';
import type { Cell, Spot } from './state.js';

/** An attribute, in any gender and number. */
const is = (item: Item, stem: string): boolean =>
  ['o', 'a', 'os', 'as'].some((ending) => item.flags.has(stem + ending));

export const isFixed = (item: Item): boolean => is(item, 'fij');
export const holdsThings = (item: Item): boolean => item.flags.has('contenedor');
export const startsShut = (item: Item): boolean =>
  is(item, 'cerrad') || (item.references.has('llave') && !is(item, 'abiert'));
export const hasLid = (item: Item): boolean => holdsThings(item) || startsShut(item) || is(item, 'abiert');

export const knows = (reader: Reader, fact: string, { key }: Item): boolean =>
  worldOf(reader).facts.includes(`${fact} ${key}`);

export function flip(reader: Reader, fact: string, item: Item): void {
  const { facts } = worldOf(reader);
  const at = facts.indexOf(`${fact} ${item.key}`);
  if (at < 0) facts.push(`${fact} ${item.key}`);
  else facts.splice(at, 1);
}

export const isOpen = (reader: Reader, item: Item): boolean =>
  startsShut(item) === knows(reader, 'swung', item);

export const imageOf = (reader: Reader, item: Item): string =>
  item.openImage && isOpen(reader, item) ? item.openImage : item.image;

export const isLit = (reader: Reader, item: Item): boolean =>
  is(item, 'encendid') !== knows(reader, 'switched', item);

/** The key that it still needs. */
export const lockOf = (reader: Reader, item: Item): Item | undefined =>
  knows(reader, 'unlocked', item)
    ? undefined
    : itemByKey(reader, nameKey(item.references.get('llave') ?? ''));

export const placeHere = (reader: Reader): Place => placeOf(reader, worldOf(reader).here);

/** Those that hold in a room: the ones outside any block, and those whose line has run. */
export function holding<Own extends Fixture>(reader: Reader, all: Own[], room = worldOf(reader).here): Own[] {
  const { active } = worldOf(reader);
  return all.filter(({ id }) => !id || active.some((each) => each[0] === room && each[1] === id));
}

export const gridHere = (reader: Reader): Grid | undefined =>
  holding(reader, placeHere(reader).maps).at(-1)?.grid;

export const headingOf = (reader: Reader, room: string) =>
  holding(reader, placeOf(reader, room).titles, room).at(-1);

export const titleOf = (reader: Reader, room: string): string =>
  reader.text(headingOf(reader, room)?.title ?? reader.story.scenes.get(sceneOf(room))!.name);

export const heroOf = (reader: Reader): ActorState | undefined =>
  reader.state.actors.find(({ key, visible }) => visible && key === partyOf(reader).protagonist);

/** How high a thing is drawn, and on a map the protagonist too: a cell and a half. */
export function thingSize(reader: Reader): number {
  const grid = gridHere(reader);
  return grid ? clamp((1.5 * STAGE_HEIGHT) / grid.length, 0, 160) : 110;
}

/** Something that the reader can pick. With no item it is a character. */
export interface Target {
  id: string;
  key: string;
  item?: Item;
  spot?: Spot;
  inBag?: boolean;
  /** The open container that it is in. */
  within?: Target;
  /** Where it stands, or where its outermost container does. What goes along with the protagonist has none. */
  point?: Point;
}

/** All that is here or carried, whether or not there is light to see it by. */
export function targetsOf(reader: Reader): Target[] {
  const { spots, here } = worldOf(reader);
  const { items } = catalogueOf(reader);
  const targets: Target[] = [];
  const add = (key: string, own: Partial<Target>): void => {
    const twins = targets.filter((other) => other.key === key && other.inBag === own.inBag).length;
    const id = `@${own.inBag ? 'mochila' : 'cosa'} ${key}${twins ? ` ${twins}` : ''}`;
    const target = { id, key, ...own };
    targets.push(target);
    if (!target.item || !isOpen(reader, target.item)) return;
    for (const spot of spots) {
      if (spot.holder === key && !targets.some((other) => other.spot === spot))
        add(spot.key, { item: items.get(spot.key), spot, within: target, point: target.point });
    }
  };
  const { protagonist, companion } = partyOf(reader);
  for (const { key, visible, x, y } of reader.state.actors) {
    const follows = key === companion && gridHere(reader);
    if (visible && key !== protagonist && !items.has(key)) add(key, follows ? {} : { point: { x, y } });
  }
  for (const spot of spots) {
    const item = items.get(spot.key);
    if (item && spot.room === here) add(spot.key, { item, spot, point: { x: spot.x!, y: spot.y! } });
  }
  for (const { item } of carried(reader)) add(item.key, { item, inBag: true });
  return targets;
}

export const needsLight = (reader: Reader): boolean => holding(reader, placeHere(reader).darkness).length > 0;

export const isDark = (reader: Reader): boolean =>
  needsLight(reader) && !targetsOf(reader).some(({ item }) => item && isLit(reader, item));

/** In the dark, only what one carries. */
export function inSight(reader: Reader): Target[] {
  const dark = isDark(reader);
  return targetsOf(reader).filter(({ point }) => !dark || !point);
}

export const cellOf = (reader: Reader, room: string): Cell | undefined =>
  worldOf(reader).cells.find((cell) => cell[3] === room);

/** The room that a jump to a scene leads to. */
export const roomFor = (run: Run, scene: string): string =>
  declarationsOf(run).mazes?.roomFor(run, scene) ?? scene;
