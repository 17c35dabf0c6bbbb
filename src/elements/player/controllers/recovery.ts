import { unlessStalled } from '../../../files/patience.js';
import type { Part, Player } from '../player.js';

/** Reports the words and pictures that did not come, and tries every failed download again when the browser comes online. */
export class Recovery implements Part {
  readonly #player: Player;
  /** The language whose words were last asked for. */
  #asked?: string;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('close', () => (this.#asked = undefined));
    player.store.on('show', ({ session }) => session.loaded.pictures.retry());
  }

  hostConnected(): void {
    addEventListener('online', this.#retry);
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#retry);
  }

  hostUpdate(): void {
    const { host, parts, store } = this.#player;
    // The first Spanish words are in the core.
    const isNeeded = parts.loaded || host.language !== 'es';
    if (store.state.session && isNeeded && this.#asked !== host.language) void this.#loadWords();
    const pictures = store.state.session?.loaded.pictures;
    store.setOutage(
      'pictures',
      pictures?.unreachable ? { key: 'download-failed', retry: () => pictures.retry() } : undefined,
    );
  }

  async #loadWords(): Promise<void> {
    const { host, store } = this.#player;
    this.#asked = host.language;
    await unlessStalled(host.requireWords()).then(
      () => store.setOutage('words'),
      (error) => store.setOutage('words', { key: 'download-failed', error, retry: () => this.#loadWords() }),
    );
  }

  #retry = (): void => void this.#player.store.retry();
}
