import type { ReactiveController } from 'lit';
import { idOf, type Entry } from '../../../files/catalog-entry.js';
import type { LibraryHost } from '../host.js';
import type { LibraryStore } from '../store.js';

const PARAMETER = 'cuento';

const idInAddress = (): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get(PARAMETER) ?? undefined;

/** With the `history` attribute, the open story is in the page's address, so Back and a reload work. */
export class Address implements ReactiveController {
  readonly #host: LibraryHost;
  readonly #store: LibraryStore;
  readonly #requests: { open(entry: Entry): unknown; leave(): unknown };
  /** The story that the address was last brought into line with. */
  #written?: Entry;

  constructor(
    host: LibraryHost,
    store: LibraryStore,
    requests: { open(entry: Entry): unknown; leave(): unknown },
  ) {
    this.#host = host;
    this.#store = store;
    this.#requests = requests;
  }

  hostConnected(): void {
    addEventListener('popstate', this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#follow);
  }

  hostUpdated(): void {
    const { soughtEntry, state } = this.#store;
    if (soughtEntry) this.#requests.open(soughtEntry);
    else if (state.open !== this.#written) this.#write((this.#written = state.open));
  }

  #follow = (): void => {
    if (!this.#host.history) return;
    const id = idInAddress();
    const { open, sought } = this.#store.state;
    if (id && id !== (open && idOf(open))) this.#store.seek(id);
    else if (!id && (open || sought)) this.#requests.leave();
  };

  #write(open?: Entry): void {
    const [id, current] = [open && idOf(open), idInAddress()];
    if (!this.#host.history || id === current) return;
    const address = new URL(location.href);
    address.hash = id ? `${new URLSearchParams({ [PARAMETER]: id })}` : '';
    const cameFromCards = (history.state as { cuentoCards?: boolean } | null)?.cuentoCards;
    if (!current) history.pushState({ cuentoCards: true }, '', address);
    else if (!id && cameFromCards) history.back();
    else history.replaceState(history.state, '', address);
  }
}
