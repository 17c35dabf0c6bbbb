import { Controller } from './controller.js';

/** Moves the focus where it is asked for, and to the heading of a new screen. */
export class Focus extends Controller {
  #wasInside = false;

  hostUpdate(): void {
    this.#wasInside = !!this.root.activeElement;
  }

  hostUpdated(): void {
    const { focus, story } = this.store.state;
    if (this.hasChanged('screen', story) && this.#wasInside)
      this.root.querySelector('h1')?.focus({ preventScroll: true });
    if (this.hasChanged('focus', focus) && focus && focus.target !== 'editor')
      this.root.querySelector<HTMLElement>(focus.target)?.focus();
  }
}
