import type { Point } from '../../../model/state.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import { SIDES } from '../model.js';
import type { ExploreStep, Mark } from '../state.js';

/** In the order of `SIDES`. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** An option's or an offer's place among the step's options and asides. */
export const numberOf = ({ marks, offers = [], asides = [] }: ExploreStep, mark: Mark): number =>
  offers.includes(mark)
    ? marks.length + asides.length - offers.length + offers.indexOf(mark)
    : marks.indexOf(mark);

/** Turns the reader's touches and keys into answers. */
export class RoomInput {
  context!: ViewContext;
  /** What to do once the menu that is closing has gone. */
  protected queued?: () => void;

  // Only a story with maps has these.
  /** What Enter would pick. */
  nearby?(): Mark | undefined;
  /** The walls, drawn on the ground. */
  walls?(): unknown;
  /** Where on a map an exit is taken. */
  doorway?(exit: Mark): Point | undefined;
  /** A button that walks, in place of a point of the compass. */
  stepper?(way: string, exit?: Mark): unknown;
  /** Ends the walk under way. */
  halt?(): void;

  /** The question on show, if it is a place's. */
  get step(): ExploreStep | undefined {
    const { step } = this.context;
    return step.type === 'explore' ? (step as ExploreStep) : undefined;
  }

  /** Called on each render. */
  follow(context: ViewContext): void {
    this.context = context;
  }

  shown(): void {
    const { queued } = this;
    this.queued = undefined;
    queued?.();
  }

  /** Takes an option. Touching something else closes a menu and picks that. */
  pick(id: string, event?: Event): void {
    const { marks = [], offers = [] } = this.step ?? {};
    const mark = [...offers, ...marks].find((each) => each.id === id || each.replaces === id);
    if (mark) this.approach(mark, event);
    else this.closeMenu(() => this.pick(id));
  }

  touchGround(event: MouseEvent): void {
    if (this.step) event.stopPropagation();
    this.closeMenu();
  }

  key(event: KeyboardEvent): boolean {
    return event.key === 'Escape' ? this.closeMenu() : this.#leaveByArrow(event);
  }

  /** Where the picture shows arrows, the arrow keys mean those. Tab still goes through the buttons. */
  #leaveByArrow({ key, repeat }: KeyboardEvent): boolean {
    const way = SIDES[ARROWS.indexOf(key)];
    const exits = this.step?.marks.filter((mark) => mark.kind === 'exit' && SIDES.includes(mark.key));
    if (!way || !exits?.length) return false;
    const exit = exits.find((mark) => mark.key === way);
    if (!exit) this.context.announce(this.context.word('places.no-way'));
    // No line is skipped with an arrow, so the guard has nothing to catch.
    else if (!repeat) this.answer(exit);
    return true;
  }

  protected approach(mark: Mark, event?: Event): void {
    this.answer(mark, event);
  }

  /** False if none is open. */
  protected closeMenu(then?: () => void): boolean {
    if (!this.step?.subject) return false;
    this.queued = then;
    this.answer(this.step.marks.at(-1)!);
    return true;
  }

  answer(mark: Mark, event?: Event): void {
    this.context.answer(numberOf(this.step!, mark), { event });
  }
}
