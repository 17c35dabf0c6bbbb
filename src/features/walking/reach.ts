// What walls let the protagonist get to. Whoever cannot see the map is walked there by the rules.
import { moveTo } from '../../actions/placement.js';
import type { Run } from '../../model/run.js';
import { listIn } from '../logic/toolkit.js';
import { SIDES, type Goal, type Grid, type Reach } from '../places/model.js';
import { exitsHere } from '../places/ways.js';
import { gridHere } from '../places/world.js';
import { around, cellAt, centreOf, edgeOf, pathTo, routesFrom } from './grid.js';
import { walkersOf } from './standing.js';

/** The floor from which an exit is taken by walking off the map, wherever its sign stands. */
const edgeFor = (grid: Grid, { kind, key }: Partial<Goal>): number[] =>
  kind === 'exit' && SIDES.includes(key!) ? edgeOf(grid, key!) : [];

/** The cell whose floor takes this exit as soon as it is stepped on. */
export const portalOf = (grid: Grid, mark: Goal): number | undefined =>
  mark.kind === 'exit' && mark.point && !edgeFor(grid, mark).length ? cellAt(grid, mark.point) : undefined;

export const portalsIn = (grid: Grid, marks: Goal[]): number[] =>
  marks.flatMap((mark) => portalOf(grid, mark) ?? []);

export function reachOf(run: Run): Reach | undefined {
  const grid = gridHere(run);
  const walkers = walkersOf(run);
  const [hero] = walkers;
  if (!grid || !hero) return;
  const portals = portalsIn(
    grid,
    exitsHere(run).map(({ mark }) => mark),
  );
  const routes = routesFrom(grid, cellAt(grid, hero), portals);
  /** The protagonist takes the first cell, and the companion the second. */
  const standOn = (cells: number[]): void =>
    walkers.forEach((actor, rank) => routes.has(cells[rank]!) && moveTo(actor, centreOf(grid, cells[rank]!)));
  return {
    goalsOf(mark) {
      const { kind, point } = mark;
      const edge = edgeFor(grid, mark);
      const cells =
        !point || edge.length
          ? edge
          : kind === 'exit'
            ? [cellAt(grid, point)]
            : around(grid, point).filter((cell) => !portals.includes(cell));
      return point || cells.length ? cells.filter((cell) => routes.has(cell)) : undefined;
    },
    walk(data, goals = []) {
      standOn(listIn(data as number[]));
      const from = cellAt(grid, hero);
      standOn([from, ...pathTo(routesFrom(grid, from, portals), goals)].reverse());
    },
  };
}
