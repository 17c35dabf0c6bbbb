import type { ReactiveController } from 'lit';
import { idOf } from '../../../files/catalog-entry.js';
import { ratingsClientFor } from '../../remote-ratings.js';
import type { LibraryHost } from '../host.js';
import type { LibraryStore } from '../store.js';

/** Asks the library's `ratings-url` for the figures of the cards on show. */
export class Figures implements ReactiveController {
  readonly #host: LibraryHost;
  readonly #store: LibraryStore;
  readonly #asked = new Set<string>();
  #address?: string;

  constructor(host: LibraryHost, store: LibraryStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdated(): void {
    const { ratingsUrl } = this.#host;
    if (ratingsUrl !== this.#address) this.#asked.clear();
    this.#address = ratingsUrl;
    const client = ratingsClientFor(this.#host, ratingsUrl);
    if (!client) return;
    const { found, state } = this.#store;
    const known = found.slice(0, state.limit).filter(({ complete }) => complete);
    const ids = known.map(idOf).filter((id) => !this.#asked.has(id));
    for (const id of ids) this.#asked.add(id);
    client.ask(ids);
  }
}
