import type { Part, Player } from '../player.js';

/** Brings the question that a reader's press led to into the window, where the player is too tall for it. */
export class Reveal implements Part {
  readonly #player: Player;
  /** Where the player was in the window at the last press, until a question has used it. */
  #pressedAt?: number;
  #shown?: unknown;

  constructor(player: Player) {
    const { host, store } = (this.#player = player);
    const notePress = (): void => void (this.#pressedAt = this.#top);
    for (const type of ['click', 'keydown'])
      host.renderRoot.addEventListener(type, (event) => event.isTrusted && notePress(), true);
    // The press that started the story came before this code did.
    if (store.playback && host.shadowRoot!.activeElement) notePress();
  }

  get #top(): number {
    return Math.round(this.#player.host.getBoundingClientRect().top);
  }

  /** A reader who has scrolled since is looking at something else. */
  hostUpdated(): void {
    const { host, store } = this.#player;
    const card = host.shadowRoot!.querySelector('.card[tabindex]');
    if (this.#shown === (this.#shown = store.step) || !card || !store.state.focused) return;
    const isWatching = this.#pressedAt === this.#top;
    this.#pressedAt = undefined;
    // Where the stage has its own buttons, it must stay under the finger.
    if (!isWatching || host.shadowRoot!.querySelector('.stage button')) return;
    card.scrollIntoView({ block: 'nearest', behavior: host.calm ? 'instant' : 'smooth' });
  }
}
