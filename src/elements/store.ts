/** Holds an element's state. Only its own methods change that state, and each change renders the element again. */
export class Store<State extends object> {
  #state: State;
  readonly #onChange: () => void;

  constructor(state: State, onChange: () => void) {
    this.#state = state;
    this.#onChange = onChange;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  protected change(fields: Partial<State>): void {
    this.#state = { ...this.#state, ...fields };
    this.#onChange();
  }
}
