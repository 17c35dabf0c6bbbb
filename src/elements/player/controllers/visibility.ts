import type { Part, Player } from '../player.js';

/** Holds the story while nobody can see it: off screen, in a hidden tab or out of the page. */
export class Visibility implements Part {
  readonly #player: Player;
  #viewport?: IntersectionObserver;

  constructor(player: Player) {
    this.#player = player;
    this.#follow();
  }

  hostConnected(): void {
    this.#viewport = new IntersectionObserver((entries) => this.#setNear(entries.at(-1)!.isIntersecting), {
      rootMargin: '100px',
    });
    this.#viewport.observe(this.#player.host);
    document.addEventListener('visibilitychange', this.#follow);
  }

  hostDisconnected(): void {
    this.#viewport!.disconnect();
    document.removeEventListener('visibilitychange', this.#follow);
    this.#setNear(false);
  }

  #setNear(near: boolean): void {
    this.#player.store.update({ near });
    this.#follow();
  }

  #follow = (): void => {
    const { store } = this.#player;
    store.hold('unseen', !store.state.near || document.hidden);
  };
}
