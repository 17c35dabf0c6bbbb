import type { ReactiveController } from 'lit';
import { Table } from '../../../word-table/table.js';
import { emit } from '../../events.js';
import type { WordsHost } from '../host.js';
import type { WordsState, WordsStore } from '../store.js';

/** Keeps the table on show following its game while the element is in the page, and announces the game's end. */
export class TableLink implements ReactiveController {
  table?: Table;
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  #stopFollowing?: () => void;
  #ended?: WordsState['table'];

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  hostUpdate(): void {
    const { screen, table: store } = this.#store.state;
    if (store !== this.table?.store || screen !== 'table') this.#stop();
    if (store !== this.table?.store) this.table = store && new Table(store);
    if (screen === 'table' && this.#host.isConnected) this.#stopFollowing ??= store?.follow();
  }

  hostUpdated(): void {
    this.table?.rendered(this.#host.shadowRoot!);
    const store = this.table?.store;
    if (!store?.state.view.result || store === this.#ended) return;
    this.#ended = store;
    store.openDialog('result');
    const { players, result } = store.state.view;
    emit(this.#host, 'cuento-words-end', {
      players: players.map(({ name, score }) => ({ name, score })),
      winners: result.winners,
    });
  }

  #stop(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
  }
}
