import { isSamePosition, type Position } from '../words/rules/model.js';
import { dropOnRack, dropOnSquare, tapSlot, tapSquare } from './arrange.js';
import { canArrange } from './state.js';
import type { TableStore } from './store.js';

/** A press that moves further than this is a drag. */
const DRAG_PIXELS = 8;
/** A finger cannot aim at a smaller square. */
const SMALL_SQUARE_PIXELS = 32;

export function positionOf(element?: Element | null): Position | undefined {
  const { row, column } = element?.closest<HTMLElement>('[data-row]')?.dataset ?? {};
  return row ? { row: Number(row), column: Number(column) } : undefined;
}

function slotOf(element?: Element | null): number | undefined {
  const slot = element?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  return slot ? Number(slot) : undefined;
}

/** Turns taps and drags on a table into requests. It is the table's listener for all of them. */
export class PointerInput {
  readonly #store: TableStore;
  #press?: { id: number; pointerId: number; x: number; y: number };
  #isFinger = false;

  constructor(store: TableStore) {
    this.#store = store;
  }

  handleEvent(event: PointerEvent): void {
    const table = event.currentTarget as HTMLElement;
    if (event.type === 'click') this.#tap(event.target as Element, table);
    else if (event.type === 'pointerdown') this.#begin(event);
    else if (event.pointerId !== this.#press?.pointerId) return;
    else if (event.type === 'pointermove') this.#move(event, table);
    else this.#end(event, table);
  }

  #tap(target: Element, table: HTMLElement): void {
    const [position, slot] = [positionOf(target), slotOf(target)];
    if (position && !this.#store.state.swapping) {
      this.#store.arrange(tapSquare, position);
      this.#zoomIfSmall(table);
    } else if (slot !== undefined) this.#store.arrange(tapSlot, slot);
  }

  #begin({ target, pointerId, pointerType, isPrimary, button, clientX: x, clientY: y }: PointerEvent): void {
    if (!isPrimary) return;
    const { state } = this.#store;
    const id = slotOf(target as Element);
    this.#isFinger = pointerType === 'touch';
    const mayDrag = id !== undefined && !button && canArrange(state) && !state.swapping;
    this.#press = mayDrag ? { id, pointerId, x, y } : undefined;
  }

  #move(event: PointerEvent, table: HTMLElement): void {
    const { id, x, y } = this.#press!;
    const { dragged } = this.#store.state;
    if (!dragged && (!event.buttons || Math.hypot(event.clientX - x, event.clientY - y) < DRAG_PIXELS))
      return;
    table.setPointerCapture(event.pointerId);
    // The tile follows the pointer without a render.
    const { left, top } = table.getBoundingClientRect();
    table.style.setProperty('--drag', `${event.clientX - left}px ${event.clientY - top}px`);

    const over = positionOf(this.#under(event, table));
    const isSame = over && dragged?.over ? isSamePosition(over, dragged.over) : over === dragged?.over;
    if (!dragged || !isSame) this.#store.drag({ id, over });
  }

  #end(event: PointerEvent, table: HTMLElement): void {
    const { id } = this.#press!;
    const store = this.#store;
    this.#press = undefined;
    if (!store.state.dragged) return;
    store.drag();
    if (event.type === 'pointercancel') return;

    const under = this.#under(event, table);
    const position = positionOf(under);
    if (position) {
      store.arrange(dropOnSquare, id, position);
      return this.#zoomIfSmall(table);
    }
    const beside = slotOf(under) ?? id;
    const index = store.state.slots.findIndex((slot) => slot.id === beside);
    // A finger that slid a little meant to tap.
    if (slotOf(under) === id) store.arrange(tapSlot, id);
    else store.arrange(dropOnRack, id, index);
  }

  #under({ clientX, clientY }: PointerEvent, table: HTMLElement): Element | null {
    return (table.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
  }

  #zoomIfSmall(table: HTMLElement): void {
    const { state } = this.#store;
    const isSmall = table.querySelector('[data-row]')!.clientWidth < SMALL_SQUARE_PIXELS;
    if (this.#isFinger && isSmall && !state.zoom && canArrange(state)) this.#store.zoom('in');
  }
}
