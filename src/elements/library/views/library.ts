import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry } from '../../../files/catalog-entry.js';
import { BOOK, icon, PLUS } from '../../icons.js';
import { counted } from '../../stars.js';
import type { LibraryHost } from '../host.js';
import type { LibraryState } from '../store.js';
import { card, retryButton, type CardFacts, type CardRequests } from './card.js';

const LENS = 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l6 6';
/** With more stories than this, there is a search field. */
const MANY = 8;

export interface LibraryRequests extends CardRequests {
  search(query: string): unknown;
  showMore(): unknown;
  retryList(): unknown;
}

interface LibraryView {
  host: LibraryHost;
  state: Readonly<LibraryState>;
  /** The entries that match the search. */
  found: Entry[];
  factsOf(entry: Entry): CardFacts;
  requests: LibraryRequests;
}

function status({ host, state: { entries, query }, found }: LibraryView): string {
  const isLooking = query && entries?.some(({ title, complete }) => !title && !complete);
  if (!entries || isLooking) return host.word('library-loading');
  if (!query) return found.length ? '' : host.word('library-empty');
  return found.length ? counted(host, 'stories', found.length) : host.word('nothing-found', query.trim());
}

const searchField = ({ host, state, requests }: LibraryView): unknown =>
  html`<label class="search" part="search">
    ${icon(LENS)}
    <input
      type="search"
      aria-label=${host.word('search')}
      placeholder=${host.word('search')}
      .value=${state.query}
      @input=${({ target }: Event) => requests.search((target as HTMLInputElement).value)}
    />
  </label>`;

const cards = ({ host, state, found, factsOf, requests }: LibraryView): unknown =>
  html`<ul part="list" role="list" aria-label=${host.word('library')}>
    ${repeat(
      found.slice(0, state.limit),
      (entry) => entry,
      (entry) => card(host, entry, factsOf(entry), requests),
    )}
  </ul>`;

const moreButton = ({ host, state, found, requests }: LibraryView): unknown =>
  html`<button class="primary more" part="button" @click=${requests.showMore}>
    ${icon(PLUS)}${host.word('more-stories', found.length - state.limit)}
  </button>`;

function content(view: LibraryView): unknown {
  const { host, state, found, requests } = view;
  const { entries = [], query, limit, skipped, trouble } = state;
  if (trouble) {
    return html`<div class="message" part="message error" role="alert">
      <h2>${host.word('library-failed')}</h2>
      <p>${trouble.message()}</p>
      ${retryButton(host, requests.retryList)}
    </div>`;
  }
  return html`${query || entries.length > MANY ? searchField(view) : nothing}
    <p class=${found.length ? 'unseen' : 'message'} part=${found.length ? nothing : 'message'} role="status">
      ${found.length ? nothing : icon(BOOK)}${status(view)}
    </p>
    ${found.length ? cards(view) : nothing} ${found.length > limit ? moreButton(view) : nothing}
    ${skipped ? html`<p class="trouble" part="error">${host.word('index.skipped', skipped)}</p>` : nothing}`;
}

const ownPlayer = (host: LibraryHost): unknown =>
  html`<cuento-player
    part="player"
    lang=${host.wantedLanguages.at(-1) ?? 'es'}
    theme=${host.getAttribute('theme') ?? nothing}
    storage=${host.storage ?? nothing}
  ></cuento-player>`;

export function library(view: LibraryView): unknown {
  const { host, state } = view;
  return html`<div class="library ${host.hub.settings.textSize}" ?hidden=${state.inPlace}>
      ${content(view)}
    </div>
    ${state.inPlace ? ownPlayer(host) : nothing}`;
}
