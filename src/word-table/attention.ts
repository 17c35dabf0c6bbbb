import type { TableState } from './state.js';

/** After each render, keeps the focus on something useful and the cursor in sight. */
export class Attention {
  #before?: TableState;
  #dialog?: Element | null;
  /** What last had the focus in the table, outside its dialogs. */
  #focused?: HTMLElement;
  #hasFocus = false;

  /** The table's listener for `focusin` and `focusout`. */
  handleEvent(event: FocusEvent): void {
    const target = event.target as HTMLElement;
    if (event.type === 'focusin') {
      this.#hasFocus = true;
      if (!target.closest('.table-dialog')) this.#focused = target;
      return;
    }
    // A control that a render removes or makes inert loses the focus too, and that is not the player leaving.
    queueMicrotask(() => {
      if (target.isConnected && !target.closest('[inert], :focus-within')) this.#hasFocus = false;
    });
  }

  rendered(table: HTMLElement, state: TableState): void {
    const cursor = table.querySelector<HTMLElement>('[data-row][tabindex="0"]')!;
    this.#keepFocus(table, cursor, state);
    if (state.zoom === 'in' && (this.#before?.zoom !== 'in' || this.#before.cursor !== state.cursor))
      this.#scrollTo(cursor, this.#before?.zoom !== 'in');
    this.#before = state;
  }

  #keepFocus(table: HTMLElement, cursor: HTMLElement, state: TableState): void {
    const focus = (element?: HTMLElement | null): void => element?.focus({ preventScroll: true });
    const dialog = table.querySelector<HTMLElement>('.table-dialog');
    const active = (table.getRootNode() as ShadowRoot).activeElement;
    const hasOpened = dialog !== this.#dialog;
    this.#dialog = dialog;
    if (!this.#hasFocus) return;

    if (dialog) {
      if (hasOpened || !active) focus(dialog.querySelector<HTMLElement>('[data-first]') ?? dialog);
    } else if (state.isCovered && !this.#before?.isCovered) focus(table.querySelector('.uncover'));
    else if (state.view.result && !this.#before?.view.result) focus(table.querySelector('.finish'));
    else if (!active) focus(this.#focused?.isConnected ? this.#focused : cursor);
    else if (active.matches('[data-row]') && state.cursor !== this.#before?.cursor) focus(cursor);
  }

  /** `scrollIntoView` would move the page too. */
  #scrollTo(square: HTMLElement, isCentred: boolean): void {
    const pane = square.closest('.board-pane')!;
    const [inner, outer] = [square.getBoundingClientRect(), pane.getBoundingClientRect()];
    const margin = isCentred ? (outer.width - inner.width) / 2 : inner.width;
    const distance = (start: number, end: number): number =>
      Math.min(0, start - margin) + Math.max(0, end + margin);
    pane.scrollBy(
      distance(inner.left - outer.left, inner.right - outer.right),
      distance(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }
}
