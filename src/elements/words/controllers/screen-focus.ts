import type { ReactiveController } from 'lit';
import type { WordsHost } from '../host.js';
import type { WordsStore } from '../store.js';

/** When a press takes its own button away, gives the focus to what replaces it, and shows a game whole. */
export class ScreenFocus implements ReactiveController {
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  #hadFocus = false;
  #screen?: string;

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.#host.shadowRoot!.activeElement);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const { screen } = this.#store.state;
    if (this.#hadFocus && !root.activeElement) {
      const first =
        root.querySelector<HTMLElement>('.uncover') ?? root.querySelector<HTMLElement>('[data-focus]');
      first?.focus({ preventScroll: true });
    }
    // Safari does not focus a button that is tapped, so this cannot depend on the focus.
    const wasForm = this.#screen === 'seats' || this.#screen === 'online';
    if (wasForm && screen !== this.#screen) this.#host.scrollIntoView({ block: 'nearest' });
    this.#screen = screen;
  }
}
