import { Controller } from './controller.js';

const MARGIN = 16;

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
    if (!this.hasChanged('focus', focus) || !focus || focus.target === 'editor') return;
    const target = this.root.querySelector<HTMLElement>(focus.target);
    target?.focus();
    // A heading stands for what lies under it, so it goes to the top of its pane.
    const pane = target?.matches('h2') && target.closest('.pane');
    if (pane)
      pane.scrollBy(0, target!.getBoundingClientRect().top - pane.getBoundingClientRect().top - MARGIN);
  }
}
