import { Controller } from './controller.js';

/** A notice lies over the buttons, so one that only informs goes at the next touch elsewhere. */
export class Notices extends Controller {
  protected override connected(signal: AbortSignal): void {
    this.host.addEventListener('pointerdown', (event) => this.#dismiss(event), { signal });
  }

  #dismiss(event: Event): void {
    const { notice, dialog } = this.store.state;
    // In a dialog it covers nothing, and its going would move what is under the finger.
    if (!notice || notice.isTrouble || notice.action || dialog) return;
    if (!event.composedPath().includes(this.root.querySelector('.notice')!)) this.store.notify();
  }
}
