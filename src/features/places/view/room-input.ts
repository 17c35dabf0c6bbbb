import type { Json, Point } from '../../../model/state.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import type { ExploreStep, Mark } from '../state.js';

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
    const mark = this.step?.marks.find((each) => each.id === id);
    if (mark) this.approach(mark, event);
    else this.closeMenu(() => this.pick(id));
  }

  touchGround(event: MouseEvent): void {
    if (this.step) event.stopPropagation();
    this.closeMenu();
  }

  key(event: KeyboardEvent): boolean {
    return event.key === 'Escape' && this.closeMenu();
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

  answer(mark: Mark, event?: Event, data?: Json): void {
    this.context.answer(this.step!.marks.indexOf(mark), { event, data });
  }
}
