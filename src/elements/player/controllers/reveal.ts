import type { Part, Player } from '../player.js';

/** Brings the whole player into the window when the reader starts to read, or first touches a story that began alone. */
export class Reveal implements Part {
  readonly #player: Player;
  #isDone = false;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('close', () => (this.#isDone = false));
  }

  hostConnected(): void {
    for (const type of ['click', 'keydown'])
      this.#player.host.shadowRoot!.addEventListener(type, this.#press, true);
  }

  #press = (event: Event): void => {
    const { host, store } = this.#player;
    const target = event.target as Element;
    const { key = 'Enter' } = event as KeyboardEvent;
    if (this.#isDone || !event.isTrusted || (key !== 'Enter' && key !== ' ')) return;
    const isOnStory =
      store.session && target.closest('.view') && (!target.closest('.cover') || target.closest('button'));
    if (!isOnStory) return;
    this.#isDone = true;
    target.closest('.frame')!.scrollIntoView({ block: 'nearest', behavior: host.calm ? 'auto' : 'smooth' });
  };
}
