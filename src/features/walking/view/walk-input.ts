import { html } from 'lit';
import { STAGE_WIDTH } from '../../../model/geometry.js';
import type { Point } from '../../../model/state.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import { SIDES } from '../../places/model.js';
import type { Mark } from '../../places/state.js';
import { ARROWS, RoomInput } from '../../places/view/room-input.js';
import { iconFor } from '../../places/view/icons.js';
import { gridHere, heroOf, isDark, needsLight } from '../../places/world.js';
import { cellAt, centreOf, nearest } from '../grid.js';
import { Walker } from './walker.js';
import { walls } from './walls.js';

/** By their place, which is the same on any keyboard. */
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

/** Turns the reader's touches and keys into walks as well as answers. */
export class WalkInput extends RoomInput {
  readonly #walker = new Walker(this);
  #holding?: AbortController;

  /** Whether the reader may walk now. */
  get #roams(): boolean {
    return !!this.step && !this.step.subject && this.#walker.cells.length > 0;
  }

  override nearby(): Mark | undefined {
    return this.#roams
      ? this.step!.marks.find((mark) => mark.kind === 'thing' && this.#standsAt(mark))
      : undefined;
  }

  override follow(context: ViewContext): void {
    if (this.context?.step !== context.step) this.#walker.halt();
    super.follow(context);
    if (this.step) this.#walker.pose();
    // In the dark the reader must still see who walks.
    const hero = heroOf(context);
    if (hero)
      context
        .figure(hero.key)
        ?.element.classList.toggle('in-dark', !!gridHere(context) && needsLight(context) && isDark(context));
  }

  override shown(): void {
    const { held } = this.#walker;
    if (!this.queued && this.#roams && held) this.#walker.step(held);
    else super.shown();
  }

  override halt(): void {
    this.#release();
    this.#walker.halt();
  }

  override walls(): unknown {
    return walls(this.context);
  }

  override doorway({ goals }: Mark): Point | undefined {
    const middle = goals?.slice().sort((a, b) => a - b)[goals.length >> 1];
    const grid = gridHere(this.context);
    return grid && middle !== undefined ? centreOf(grid, middle) : undefined;
  }

  override stepper(way: string, exit?: Mark): unknown {
    const { context } = this;
    if (!this.#roams || !SIDES.includes(way)) return;
    return html`<button
      class="step ${way} ${exit ? 'primary' : ''}"
      tabindex="-1"
      aria-label=${context.word('places.walk', context.word(`places.${way}`))}
      @pointerdown=${() => this.#hold(way)}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${(event: MouseEvent) => event.detail || this.#walker.step(way)}
    >
      ${iconFor(way)}
    </button>`;
  }

  override touchGround(event: MouseEvent): void {
    if (!this.step) return;
    event.stopPropagation();
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const point = {
      x: ((event.clientX - left) * STAGE_WIDTH) / width,
      y: ((event.clientY - top) * STAGE_WIDTH) / width,
    };
    const walk = (): void => {
      if (!this.#roams) return;
      const grid = gridHere(this.context)!;
      const exit = this.step!.marks.find(
        ({ kind, goals }) => kind === 'exit' && goals?.includes(cellAt(grid, point)),
      );
      const goal = nearest(grid, this.#walker.routes.keys(), point);
      this.#walker.walkTo([goal], exit && (() => this.answer(exit)));
    };
    if (!this.closeMenu(walk)) walk();
  }

  /** Walks that way until the key or the finger comes up, wherever the focus has gone by then. */
  #hold(way: string, code?: string): void {
    this.#release();
    const { signal } = (this.#holding = new AbortController());
    const letGo = (event: Event): unknown =>
      (event.type !== 'keyup' || (event as KeyboardEvent).code === code) && this.#release();
    for (const type of ['keyup', 'pointerup', 'pointercancel'])
      addEventListener(type, letGo, { signal, capture: true });
    addEventListener('blur', letGo, { signal });
    this.#walker.held = way;
    this.#walker.step(way);
  }

  #release(): void {
    this.#holding?.abort();
    this.#walker.held = undefined;
  }

  override key(event: KeyboardEvent): boolean {
    const { key, code, repeat, target } = event;
    const way = SIDES[Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code))];
    const near = this.nearby();
    if (!gridHere(this.context) || key === 'Escape') return super.key(event);
    if (way && this.#roams) {
      if (!repeat) this.#hold(way, code);
      // Enter is now for what the protagonist reaches, not for a button that had the focus.
      this.context.root.querySelector<HTMLElement>('.question')!.focus({ preventScroll: true });
    } else if (near && (key === 'Enter' || key === ' ') && !(target as Element).closest('button'))
      this.answer(near, event);
    // An arrow still held from walking must not scroll the page.
    else return !!way && !!this.#walker.held;
    return true;
  }

  /** Walks to it first. */
  protected override approach(mark: Mark, event?: Event): void {
    if (mark.goals?.length && !this.#standsAt(mark)) this.#walker.walkTo(mark.goals, () => this.answer(mark));
    else this.answer(mark, event);
  }

  override answer(mark: Mark, event?: Event): void {
    // Only walking off an edge goes on into the next place.
    if (!SIDES.includes(mark.key)) this.#release();
    this.#walker.halt();
    super.answer(mark, event);
  }

  #standsAt({ goals }: Mark): boolean {
    return !!goals?.includes(this.#walker.cells[0]!);
  }
}
