import { shuffled } from '../words/game/bag.js';
import type { Action } from '../words/game/model.js';
import type { Position } from '../words/rules/model.js';
import { recall, type Change } from './arrange.js';
import type { Connection } from './connection.js';
import { draftOf, layOut } from './rack.js';
import { canArrange, firstState, isInTurn, withView, type TableState } from './state.js';

/** The one owner of a table's state. Views and input send it requests; it knows no DOM. */
export class TableStore {
  readonly #onChange: () => void;
  #state: TableState;

  constructor(
    readonly connection: Connection,
    onChange: () => void,
  ) {
    this.#onChange = onChange;
    this.#state = firstState(connection.view, connection.isShared);
  }

  get state(): TableState {
    return this.#state;
  }

  /** Follows the game, until the function that it gives is called. */
  follow(): () => void {
    const refresh = (): void => {
      const { view, isShared } = this.connection;
      if (view === this.#state.view) return;
      this.#state = withView(this.#state, view, isShared);
      this.#onChange();
    };
    refresh();
    return this.connection.subscribe(refresh);
  }

  /** Moves tiles with one of the functions of arrange.ts. */
  arrange<Values extends unknown[]>(
    move: (state: TableState, ...values: Values) => Change,
    ...values: Values
  ): void {
    if (!canArrange(this.#state)) return;
    const ended = { notice: undefined, selected: undefined, typed: undefined };
    this.#set({ ...ended, ...move(this.#state, ...values) });
  }

  shuffle(): void {
    this.arrange(({ slots }) => ({ slots: shuffled(slots, Math.random) }));
  }

  moveCursor(cursor: Position): void {
    this.#set({ cursor, direction: undefined, typed: undefined });
  }

  drag(dragged?: TableState['dragged']): void {
    this.#set({ dragged });
  }

  zoom(zoom: 'in' | 'out'): void {
    this.#set({ zoom });
  }

  uncover(): void {
    this.#set({ isCovered: false });
  }

  /** With no name, closes the one that is open. */
  openDialog(dialog?: string): void {
    this.#set({ dialog });
  }

  /** The first request shows where the word goes, and the second puts the tiles there. */
  hint(): void {
    if (!this.#checkTurn()) return;
    this.arrange((state) => {
      if (state.hint) return { slots: layOut(state.slots, state.hint.tiles), direction: undefined };
      const hint = this.connection.hint?.();
      if (!hint) return { notice: { key: 'no-hint' } };
      const { row, column } = hint.tiles[0]!;
      return { ...recall(state), hint, cursor: { row, column }, zoom: undefined };
    });
  }

  beginSwap(): void {
    if (!this.#checkTurn()) return;
    this.arrange((state) =>
      state.view.bagCount ? { ...recall(state), swapping: [] } : { notice: { key: 'bag-too-small' } },
    );
  }

  cancelSwap(): void {
    this.#set({ swapping: undefined, notice: undefined });
  }

  async swap(): Promise<void> {
    const { slots, swapping = [] } = this.#state;
    const letters = slots.filter(({ id }) => swapping.includes(id)).map(({ letter }) => letter);
    if (letters.length) await this.send({ type: 'swap', letters });
  }

  beginPass(): void {
    if (this.#checkTurn()) this.openDialog('pass');
  }

  /** `ask` sends the words that the dictionary lacks to the expert. */
  async play(type: 'play' | 'ask' = 'play'): Promise<void> {
    if (this.#checkTurn()) await this.send({ type, tiles: draftOf(this.#state.slots) });
  }

  /** A refused action leaves the tiles where they are. */
  async send(action: Action): Promise<void> {
    if (this.#state.isSending) return;
    this.#set({ isSending: true, dialog: undefined, notice: undefined, selected: undefined });
    try {
      const refusal = await this.connection.send(action);
      this.#set({
        isSending: false,
        ...(refusal && { notice: { key: refusal.error, words: refusal.words } }),
      });
    } catch {
      this.#set({ isSending: false, notice: { key: 'not-sent' } });
    }
  }

  #checkTurn(): boolean {
    const { view, isCovered } = this.#state;
    if (isInTurn(this.#state)) return !isCovered;
    if (!view.result && !view.pending) this.#set({ notice: { key: 'not-your-turn' } });
    return false;
  }

  #set(change: Change): void {
    this.#state = { ...this.#state, ...change };
    this.#onChange();
  }
}
