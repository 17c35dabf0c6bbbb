import type { ReactiveController } from 'lit';
import { idOf, titleOf, type Entry } from '../../../files/catalog-entry.js';
import { emit, type LibraryStory } from '../../events.js';
import type { LibraryHost } from '../host.js';
import { readEntry } from '../read-entry.js';
import type { LibraryStore } from '../store.js';

/** Leaves some of a browser's six connections to the player and the page. */
const AT_ONCE = 3;
const PATIENCE_MS = 30_000;

function toStory(entry: Entry): LibraryStory {
  const { src, synopsis, cover, age } = entry;
  const url = typeof cover === 'object' ? cover.src : cover;
  const lasting = url?.startsWith('blob:') ? undefined : url;
  return { src, id: idOf(entry), title: titleOf(entry), synopsis, cover: lasting, age };
}

/** Reads the guiones that the cards need, a few at a time, and tells the page when the stories are known. */
export class EntryReader implements ReactiveController {
  readonly #host: LibraryHost;
  readonly #store: LibraryStore;
  readonly #reading = new Map<Entry, AbortController>();
  #told?: Entry[];

  constructor(host: LibraryHost, store: LibraryStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdated(): void {
    const { entries } = this.#store.state;
    for (const [entry, request] of this.#reading) if (!entries?.includes(entry)) request.abort();
    if (!entries || !this.#host.isConnected) return;
    for (const entry of this.#store.unread) {
      if (this.#reading.size >= AT_ONCE) break;
      if (!this.#reading.has(entry)) void this.#read(entry);
    }
    if (!this.#reading.size && entries !== this.#told) this.#tellPage(entries);
  }

  #tellPage(entries: Entry[]): void {
    this.#told = entries;
    // A long list takes a moment to copy, and the cards come first.
    setTimeout(() => {
      if (entries !== this.#store.state.entries) return;
      const stories = entries.filter(({ hunch }) => !hunch).map(toStory);
      emit(this.#host, 'cuento-library-load', { stories });
    });
  }

  async #read(entry: Entry): Promise<void> {
    const store = this.#store;
    const request = new AbortController();
    const { signal } = request;
    this.#reading.set(entry, request);
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    const givenUp = new Promise<Entry[]>((resolve) => {
      signal.addEventListener('abort', () => resolve(entry.hunch === 'folder' ? [] : [entry]));
    });
    const learn = (fields: Partial<Entry>): void => store.updateEntry(entry, fields);
    const found = await Promise.race([readEntry(entry, learn, this.#host, signal), givenUp]);
    clearTimeout(timer);
    // This frees a zip's files. Its cover has been decoded, and stays.
    request.abort();
    this.#reading.delete(entry);
    learn({ complete: true, hunch: undefined });
    if (store.state.entries?.includes(entry)) store.replaceEntry(entry, found);
  }
}
