import { idOf, type Entry } from '../../files/catalog-entry.js';
import type { Catalog } from '../../files/catalog-index.js';
import type { Trouble } from '../file-trouble.js';
import { Store } from '../store.js';
import { search } from './search.js';

/** Cards come this many at a time, which fills rows of two, three, four and six. */
const PAGE = 12;

export interface LibraryState {
  /** Nothing until the list has come. */
  entries?: Entry[];
  /** How many of the index's stories cannot be shown. */
  skipped: number;
  /** Why there is no list. */
  trouble?: Trouble;
  query: string;
  /** How many cards to show. */
  limit: number;
  /** The story that is in a player. */
  open?: Entry;
  /** The page has no player to drive, so that story shows in place of the cards. */
  inPlace: boolean;
  /** The id of a story to open as soon as it is found. */
  sought?: string;
}

/** Which stories a library has, which of them it shows, and which is open. */
export class LibraryStore extends Store<LibraryState> {
  constructor(onChange: () => void) {
    super({ skipped: 0, query: '', limit: PAGE, inPlace: false }, onChange);
  }

  get found(): Entry[] {
    return search(this.state.entries ?? [], this.state.query);
  }

  /** The entries whose guiones are worth reading now: those on show, and those that a search may yet find. */
  get unread(): Entry[] {
    const { entries = [], query, limit, sought } = this.state;
    const unknown = entries.filter(({ title, id }) => (query && !title) || (sought && !id));
    return [...this.found.slice(0, limit), ...unknown].filter(({ complete }) => !complete);
  }

  get soughtEntry(): Entry | undefined {
    const { entries, sought } = this.state;
    return sought ? entries?.find((entry) => idOf(entry) === sought) : undefined;
  }

  clearList(): void {
    this.change({ entries: undefined, trouble: undefined, skipped: 0, query: '', limit: PAGE });
  }

  setList({ entries, skipped = 0 }: Catalog): void {
    this.change({ entries, skipped, trouble: undefined });
  }

  failList(trouble: Trouble): void {
    this.change({ trouble });
  }

  /** A folder gives way to its stories, and what is no story to nothing. */
  replaceEntry(entry: Entry, found: Entry[]): void {
    this.change({ entries: this.state.entries?.flatMap((it) => (it === entry ? found : it)) });
  }

  updateEntry(entry: Entry, fields: Partial<Entry>): void {
    // In place, since a card is known by its entry and must keep the focus.
    Object.assign(entry, fields);
    this.change({});
  }

  retryEntry(entry: Entry): void {
    this.updateEntry(entry, { complete: false, trouble: undefined });
  }

  search(query: string): void {
    this.change({ query, limit: PAGE });
  }

  showMore(): void {
    this.change({ limit: this.state.limit + 2 * PAGE });
  }

  seek(sought?: string): void {
    this.change({ sought });
  }

  openStory(open: Entry, inPlace: boolean): void {
    this.change({ open, inPlace, sought: undefined });
  }

  closeStory(): void {
    this.change({ open: undefined, inPlace: false, sought: undefined });
  }
}
