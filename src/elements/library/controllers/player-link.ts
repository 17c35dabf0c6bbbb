import { filesOf, idOf, type Entry } from '../../../files/catalog-entry.js';
import { emit } from '../../events.js';
import type { CuentoPlayer } from '../../player/cuento-player.js';
import { focusFirstControl } from '../../player/first-control.js';
import type { LibraryHost } from '../host.js';
import { pagePlayerOf } from '../page-player.js';
import type { LibraryStore } from '../store.js';

/** Takes the reader, and their focus, from a card to a player and back to the card. */
export class PlayerLink {
  readonly #host: LibraryHost;
  readonly #store: LibraryStore;
  #visit?: AbortController;
  #player?: CuentoPlayer;
  #card?: HTMLElement;

  constructor(host: LibraryHost, store: LibraryStore) {
    this.#host = host;
    this.#store = store;
  }

  async open(entry: Entry, card?: HTMLElement): Promise<void> {
    const host = this.#host;
    const { src } = entry;
    if (!emit(host, 'cuento-select', { storyId: idOf(entry), src })) return this.#store.seek();
    this.#visit?.abort();
    const { signal } = (this.#visit = new AbortController());
    const pagePlayer = pagePlayerOf(host);
    this.#store.openStory(entry, !pagePlayer);
    if (!pagePlayer) await host.updateComplete;
    const player = pagePlayer ?? host.shadowRoot!.querySelector('cuento-player');
    if (!player || signal.aborted) return;
    [this.#player, this.#card] = [player, card];

    host.hub.chosen.set(player, {
      src,
      id: entry.id,
      files: filesOf(entry),
      ratings: () => host.ratings,
      ratingsUrl: host.ratingsUrl,
      server: host.server ?? undefined,
      leave: () => void this.leave(),
    });
    host.hub.changed();
    for (const name of ['cuento-load', 'cuento-error']) {
      player.addEventListener(name, () => void this.#focusOn(player), { signal });
    }
    await player.updateComplete;
    if (!signal.aborted) this.#show(player);
  }

  async leave(): Promise<void> {
    const [host, player, card] = [this.#host, this.#player, this.#card];
    this.#visit?.abort();
    this.#player = undefined;
    if (player?.matches(':fullscreen')) await document.exitFullscreen().catch(() => {});
    this.#store.closeStory();
    if (!player) return;
    host.hub.chosen.delete(player);
    host.hub.changed();
    await Promise.all([host.updateComplete, player.updateComplete]);
    // A search may have hidden the card since.
    const target = card?.isConnected ? card : host.shadowRoot!.querySelector<HTMLElement>('input,button');
    target?.focus({ preventScroll: true });
    this.#show(target?.closest('li') ?? target ?? host);
  }

  #show(element: Element): void {
    element.scrollIntoView({ block: 'center', behavior: this.#host.calm ? 'instant' : 'smooth' });
  }

  async #focusOn(player: CuentoPlayer): Promise<void> {
    this.#visit?.abort();
    await player.opened;
    await player.updateComplete;
    // A reader who went on to something else while it loaded is left there.
    const active = document.activeElement;
    if (active && active !== document.body && this.#host.shadowRoot!.activeElement !== this.#card) return;
    // It has its full height only now.
    this.#show(player);
    focusFirstControl(player);
  }
}
