type Listener<Detail> = (detail: Detail) => void;

/** Typed events, heard at once and in the order of subscription. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Listener<Events[Name]>[] } = {};

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    (this.#listeners[name] ??= []).push(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) listener(detail);
  }
}
