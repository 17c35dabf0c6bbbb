import type { ReactiveController } from 'lit';
import type { WordsHost } from '../host.js';
import type { WordsStore } from '../store.js';

/** When a press takes its own button away, gives the focus to what replaces it, and shows each screen whole. */
export class ScreenFocus implements ReactiveController {
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  #hadFocus = false;
  /** Until then, it must not move the page. */
  #wasPressed = false;
  #screen?: string;

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
    // Safari does not focus a button that is tapped, so the focus cannot tell.
    host.addEventListener('click', () => (this.#wasPressed = true), true);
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
    if (this.#wasPressed && screen !== this.#screen) this.#host.scrollIntoView({ block: 'nearest' });
    this.#screen = screen;
  }
}
