import { distance } from '../../../model/geometry.js';
import { chime } from '../../bag/pieces.js';
import type { RoomInput } from '../../places/view/room-input.js';
import { gridHere } from '../../places/world.js';
import { beside, cellAt, centreOf, isFloor, pathTo, routesFrom } from '../grid.js';
import { portalOf, portalsIn } from '../reach.js';
import { walkersOf } from '../standing.js';

/** A step lasts longer than a tap on a key, so that a tap is one step. */
const stepMilliseconds = (units: number): number => Math.max(150, units * 2.7);

/** Walks the party over a map. The rules hear of each step, but the player renders only when the walk ends. */
export class Walker {
  /** The direction being held down. */
  held?: string;
  /** Cells to step on, directions tapped, and what to do on arriving. */
  #plan: (number | string | (() => void) | undefined)[] = [];
  #stride?: ReturnType<typeof setTimeout>;
  #isLeftFoot = false;
  readonly #input: RoomInput;

  constructor(input: RoomInput) {
    this.#input = input;
  }

  /** The protagonist's cell, and then any companion's. None off a map. */
  get cells(): number[] {
    const { context } = this.#input;
    return walkersOf(context).map((actor) => cellAt(gridHere(context)!, actor));
  }

  get routes(): Map<number, number> {
    const { context, step } = this.#input;
    const grid = gridHere(context)!;
    return routesFrom(grid, this.cells[0]!, portalsIn(grid, step!.marks));
  }

  walkTo(goals: number[], then?: () => void): void {
    const path = pathTo(this.routes, goals);
    // Without motion the walk is two jumps, the first of which brings the companion along.
    this.#plan = [...(this.#input.context.calm ? path.slice(-2) : path), then];
    if (!this.#stride) this.#next();
  }

  step(way: string): void {
    this.#plan = [...this.#plan.filter((next) => typeof next === 'string'), way];
    if (!this.#stride) this.#next();
  }

  /** Stands still on the last cell stepped on. */
  halt(): void {
    clearTimeout(this.#stride);
    this.#stride = undefined;
    this.#plan = [];
  }

  /** Puts the figures on their cells, in front of whoever else is there. Given a time, they hop from where they were. */
  pose(milliseconds?: number): void {
    for (const actor of walkersOf(this.#input.context)) {
      const figure = this.#input.context.figure(actor.key);
      if (!figure) continue;
      const from = figure.box;
      figure.place(actor, from.height, true);
      if (!milliseconds) continue;
      const { x, y } = figure.box;
      figure.element.animate(
        {
          translate: [`${(from.x - x) / 10}cqw ${(from.y - y) / 10}cqw`, '0 0'],
          transform: ['none', `translateY(-6%) rotate(${this.#isLeftFoot ? 4 : -4}deg)`, 'none'],
        },
        milliseconds,
      );
    }
  }

  #next(): void {
    const input = this.#input;
    const { context, step } = input;
    const grid = gridHere(context)!;
    const exits = step!.marks.filter(({ kind }) => kind === 'exit');
    const next = this.#plan.shift() ?? this.held;
    this.#stride = undefined;
    if (typeof next === 'function') return next();
    const to = typeof next === 'string' ? beside(grid, this.cells[0]!, next) : next;
    if (to === undefined || !isFloor(grid, to)) {
      const edge = to === undefined && exits.find(({ key }) => key === next);
      return edge ? input.answer(edge) : this.#plan.length ? this.#next() : context.update();
    }

    const goal = centreOf(grid, to);
    const milliseconds = context.calm ? 150 : stepMilliseconds(distance(walkersOf(context)[0]!, goal));
    const portal = exits.find((exit) => portalOf(grid, exit) === to);
    context.move([to, ...this.cells.slice(0, -1)]);
    this.#isLeftFoot = !this.#isLeftFoot;
    this.pose(context.calm ? 0 : milliseconds);
    chime(context, [this.#isLeftFoot ? -13 : -17], 0.09);
    this.#stride = setTimeout(() => (portal ? input.answer(portal) : this.#next()), milliseconds);
  }
}
