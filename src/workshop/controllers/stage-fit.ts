import { Controller } from './controller.js';

/**
 * Tells the styles how much of the player lies under its stage, so that they can make the whole of it fit.
 * While a story is tried the figure only grows, or the stage would change size at every line.
 */
export class StageFit extends Controller {
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  #tallest = 0;

  hostUpdated(): void {
    const { story, trying } = this.store.state;
    if (!this.hasChanged('stage', story, trying)) return;
    const slot = this.root.querySelector('.player-slot');
    this.#tallest = 0;
    this.#sizes.disconnect();
    slot?.parentElement!.style.removeProperty('--under-stage');
    if (slot && trying) this.#sizes.observe(slot);
  }

  #measure(): void {
    const screen = this.root.querySelector<HTMLElement>('.screen:not(.held)');
    if (!screen) return;
    const { width, height } = screen.getBoundingClientRect();
    this.#tallest = Math.max(this.#tallest, Math.ceil(height - width * 0.7));
    screen.style.setProperty('--under-stage', `${this.#tallest}px`);
  }
}
