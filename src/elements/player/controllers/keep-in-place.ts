import type { Part, Player } from '../player.js';

/** A setting changed in the player also resizes a library or settings above it. The page scrolls so that it stays put. */
export class KeepInPlace implements Part {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    this.#player.host.addEventListener('cuento-settings-change', this.#hold);
  }

  /** The other elements render just after the event, and before the next frame. */
  #hold = (): void => {
    const { host } = this.#player;
    const { top } = host.getBoundingClientRect();
    requestAnimationFrame(() =>
      scrollBy({ top: host.getBoundingClientRect().top - top, behavior: 'instant' }),
    );
  };
}
