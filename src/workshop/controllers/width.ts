import { Controller } from './controller.js';

/** From this width in pixels, the editor and the stage are side by side. */
const WIDE = 820;

/** Tells the store whether there is room for two panes. */
export class Width extends Controller {
  protected override connected(signal: AbortSignal): void {
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    sizes.observe(this.host);
    signal.addEventListener('abort', () => sizes.disconnect());
    this.#measure();
  }

  #measure(): void {
    const { store } = this;
    const isWide = this.host.clientWidth >= WIDE;
    if (isWide !== store.state.isWide)
      store.update({ isWide, chosenPane: store.state.story ? store.pane : 'guion' });
  }
}
