import type { Run } from '../../model/run.js';
import type { Point } from '../../model/state.js';
import { catalogueOf } from '../bag/model.js';
import { rowsIn } from '../bag/toolkit.js';
import { listIn } from '../logic/toolkit.js';
import { declarationsOf, placeOf, sceneOf, worldOf } from './model.js';
import type { Spot, World } from './state.js';
import { put } from './things.js';
import { holdsThings } from './world.js';

const isText = (value: unknown): value is string => typeof value === 'string';
const pointIn = (saved?: Partial<Point>): Point | undefined =>
  [saved?.x, saved?.y].every(Number.isFinite) ? { x: saved!.x!, y: saved!.y! } : undefined;

/** Keeps of a saved world whatever the story still has, and adds what it has gained. */
export function start(run: Run): void {
  const { story, state } = run;
  const saved: Partial<World> = worldOf(run) ?? {};
  const { here, last, next } = saved;
  const { items } = catalogueOf(run);
  const isRoom = (room: unknown): room is string => isText(room) && story.scenes.has(sceneOf(room));

  const lost = new Set<string>();
  const spots = listIn(saved.spots).flatMap((spot): Spot[] => {
    const { key, room, holder } = spot ?? {};
    const container = items.has(key) && items.get(holder!);
    if (container && holdsThings(container)) return [{ key, holder }];
    if (isRoom(room) && (items.has(key) || story.actors.has(key))) return [{ key, room, ...pointIn(spot) }];
    lost.add(key);
    return [];
  });

  state.features.places = {
    here: isRoom(here) ? here : state.scene,
    spots,
    // A thing whose place is gone turns up again where the story puts it.
    placed: listIn(saved.placed).filter((mark) => isText(mark) && !lost.has(mark.split(' ')[0]!)),
    facts: listIn(saved.facts).filter(isText),
    active: rowsIn(saved.active).filter(([room, id]) => isRoom(room) && isText(id)),
    cells: declarationsOf(run).mazes?.soundCells(run, rowsIn(saved.cells)) ?? [],
    seen: rowsIn(saved.seen).filter(([room]) => isRoom(room)),
    last: isRoom(last?.room)
      ? {
          room: last.room,
          background: isText(last.background) ? last.background : undefined,
          actors: rowsIn(last.actors).filter(([key, x, y]) => story.actors.has(key) && pointIn({ x, y })),
        }
      : undefined,
    next: isRoom(next?.room) ? { room: next.room, way: next.way, arrival: pointIn(next.arrival) } : undefined,
  } satisfies World;
  for (const line of placeOf(run, '').puts) if (line.holder) put(line, run);
}
