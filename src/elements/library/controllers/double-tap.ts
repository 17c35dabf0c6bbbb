import type { ReactiveController } from 'lit';

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 48;

/** A tap that opens or leaves a story moves the page, and its twin would land on whichever card comes under it. */
export class DoubleTap implements ReactiveController {
  #first?: MouseEvent;

  hostConnected(): void {
    addEventListener('click', this.#note, true);
  }

  hostDisconnected(): void {
    removeEventListener('click', this.#note, true);
  }

  isSecondTap(event: MouseEvent): boolean {
    const first = this.#first;
    // A key's click has no `detail`, and no place.
    if (!first || first === event || !event.detail) return false;
    const apart = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return event.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < FINGER_PX;
  }

  #note = (event: MouseEvent): void => {
    if (event.detail && !this.isSecondTap(event)) this.#first = event;
  };
}
