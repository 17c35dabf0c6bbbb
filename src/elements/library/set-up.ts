import { idOf, type Entry } from '../../files/catalog-entry.js';
import { Progress } from '../../reader/progress.js';
import { talliesOf } from '../../reader/ratings.js';
import { coverCastStyles } from '../cover-cast.js';
import { listenWhileConnected } from '../page-listeners.js';
import { starStyles } from '../stars.js';
import { Address } from './controllers/address.js';
import { DoubleTap } from './controllers/double-tap.js';
import { EntryReader } from './controllers/entry-reader.js';
import { Figures } from './controllers/figures.js';
import { ListLoader } from './controllers/list-loader.js';
import { PlayerLink } from './controllers/player-link.js';
import type { LibraryHost } from './host.js';
import { pagePlayerOf } from './page-player.js';
import { LibraryStore } from './store.js';
import { styles } from './styles.js';
import type { CardFacts } from './views/card.js';
import { library, type LibraryRequests } from './views/library.js';

/** After these, a card may have something new to say of the reader's progress. */
const PROGRESS_EVENTS = ['cuento-choice', 'cuento-end'];

/** Or the nearest button, if that card is not there yet. */
async function focusCard(host: LibraryHost, index: number): Promise<void> {
  await host.updateComplete;
  const cards = [...host.shadowRoot!.querySelectorAll<HTMLElement>('.open')];
  (cards[index] ?? cards.at(-1) ?? host.shadowRoot!.querySelector('button'))?.focus();
}

/** Votes and saves are where the player keeps them. */
function factsFor(host: LibraryHost): (entry: Entry) => CardFacts {
  const { records = host.records, storage } = pagePlayerOf(host) ?? host;
  const tallies = talliesOf(records, host.ratings ?? host.hub.ratingsClients.get(host.ratingsUrl)?.figures);
  return (entry) => ({
    tally: tallies.get(idOf(entry)),
    progress: new Progress(records, idOf(entry), storage),
  });
}

export function setUp(host: LibraryHost): () => unknown {
  const update = (): void => host.requestUpdate();
  const store = new LibraryStore(update);
  const list = new ListLoader(host, store);
  const player = new PlayerLink(host, store);
  const doubleTap = new DoubleTap();

  function retryAll(): void {
    const { trouble, entries = [] } = store.state;
    if (trouble) void list.load();
    for (const entry of entries) if (entry.trouble) store.retryEntry(entry);
  }

  const requests: LibraryRequests = {
    search: (query) => store.search(query),
    open: (entry, event) =>
      doubleTap.isSecondTap(event) || player.open(entry, event.currentTarget as HTMLElement),
    retryEntry(entry) {
      store.retryEntry(entry);
      void focusCard(host, store.found.indexOf(entry));
    },
    async retryList() {
      await list.load();
      await host.updateComplete;
      // The button that was pressed is gone.
      if (document.activeElement === document.body) await focusCard(host, 0);
    },
    showMore() {
      const firstNew = store.state.limit;
      store.showMore();
      void focusCard(host, firstNew);
    },
  };

  for (const controller of [
    list,
    doubleTap,
    new EntryReader(host, store),
    new Figures(host, store),
    new Address(host, store, player),
    listenWhileConnected(document, PROGRESS_EVENTS, update),
    listenWhileConnected(window, ['online'], retryAll),
  ])
    host.addController(controller);
  for (const sheet of [starStyles, styles, coverCastStyles]) host.addStyles(sheet);
  return () => library({ host, state: store.state, found: store.found, factsOf: factsFor(host), requests });
}
