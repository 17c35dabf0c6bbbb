import { html, type TemplateResult } from 'lit';
import { Attention } from './attention.js';
import { handleKey } from './keyboard-input.js';
import { PointerInput } from './pointer-input.js';
import type { TableStore } from './store.js';
import { boardView } from './views/board.js';
import type { TableParts } from './views/context.js';
import { buttonsView, rackView, scoresView } from './views/controls.js';
import { dialogOf, dialogView } from './views/dialogs.js';
import { messageView } from './views/message.js';
import { tileView } from './views/tile.js';

/** A store's board, rack and buttons, wired to the pointer and the keyboard. It fills the box that it is put in. */
export class Table {
  readonly #pointer: PointerInput;
  readonly #attention = new Attention();

  constructor(readonly store: TableStore) {
    this.#pointer = new PointerInput(store);
  }

  render(parts: TableParts): TemplateResult {
    const { store } = this;
    const { state, connection } = store;
    const context = { ...parts, state, store, connection };
    const dialog = dialogOf(context);
    const dragged = state.slots.find(({ id }) => id === state.dragged?.id);
    return html`<div
      class="word-table"
      part="table"
      dir="ltr"
      @click=${this.#pointer}
      @pointerdown=${this.#pointer}
      @pointermove=${this.#pointer}
      @pointerup=${this.#pointer}
      @pointercancel=${this.#pointer}
      @keydown=${(event: KeyboardEvent) => handleKey(store, event)}
      @focusin=${this.#attention}
      @focusout=${this.#attention}
    >
      <div class="table-layout" ?inert=${Boolean(dialog)}>
        ${scoresView(context)} ${boardView(context)}
        <div class="table-aside">${parts.aside}</div>
        ${messageView(context)} ${rackView(context)} ${buttonsView(context)}
      </div>
      ${dragged ? html`<div class="carried">${tileView(state.view.rules, dragged)}</div>` : ''}
      ${dialog ? dialogView(dialog) : ''}
    </div>`;
  }

  /** Call it after each render. */
  rendered(root: ParentNode): void {
    const table = root.querySelector<HTMLElement>('.word-table');
    if (table) this.#attention.rendered(table, this.store.state);
  }
}
