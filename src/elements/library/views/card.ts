import { html, nothing } from 'lit';
import { blurbOf, type Entry } from '../../../files/catalog-entry.js';
import type { Progress } from '../../../reader/progress.js';
import type { Tally } from '../../../reader/ratings.js';
import { coverCast } from '../../cover-cast.js';
import type { CuentoElement } from '../../cuento-element.js';
import { AGAIN, BOOK, icon, PLAY } from '../../icons.js';
import { meanStars } from '../../stars.js';

const BOOKMARK = 'M6 3h12v18l-6-5-6 5z';
const FLAG = 'M5 21V4h14l-3 4.5 3 4.5H5';
const TINTS = 5;

/** What this browser knows of a story. */
export interface CardFacts {
  tally?: Tally;
  progress: Progress;
}

export interface CardRequests {
  open(entry: Entry, event: MouseEvent): unknown;
  retryEntry(entry: Entry): unknown;
}

export const retryButton = (host: CuentoElement, retry: (event: Event) => unknown): unknown =>
  html`<button class="retry" part="button" @click=${retry}>${icon(AGAIN)}${host.word('retry')}</button>`;

/** Stories with no picture get different colours, and each always the same. */
const tintOf = (title: string): number =>
  [...title].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % TINTS;

function picture({ cover }: Entry): unknown {
  if (typeof cover === 'object') return cover;
  const hide = ({ target }: Event): unknown => ((target as HTMLElement).hidden = true);
  return cover && html`<img alt="" loading="lazy" decoding="async" src=${cover} @error=${hide} />`;
}

function endings(host: CuentoElement, { endings: all = 0 }: Entry, progress: Progress): unknown {
  const found = Math.min(all, progress.endings.length);
  if (all < 2 || !found) return nothing;
  return html`<p class="endings" part="endings">${icon(FLAG)}${host.word('endings-found', found, all)}</p>`;
}

export function card(
  host: CuentoElement,
  entry: Entry,
  { tally, progress }: CardFacts,
  requests: CardRequests,
): unknown {
  if (entry.hunch) return html`<li class="card waiting" aria-hidden="true"><div class="picture"></div></li>`;
  const { age, author, trouble } = entry;
  const blurb = blurbOf(entry, host.wantedLanguages);
  const { synopsis, language = nothing } = blurb;
  const title = blurb.title || host.word('story');
  return html`<li class="card" part="card">
    <h2 part="title" lang=${language} dir="auto">
      <button class="open" @click=${(event: MouseEvent) => requests.open(entry, event)}>${title}</button>
    </h2>
    <div class="picture tint-${tintOf(title)}" part="picture">
      ${icon(BOOK)}${picture(entry)}${coverCast(entry.cast)}
      ${age ? html`<span class="badge age" part="age">${host.word('age', age)}</span>` : nothing}
      ${
        progress.saved &&
        html`<span class="badge bookmark" part="bookmark">${icon(BOOKMARK)}${host.word('under-way')}</span>`
      }
      ${trouble ? nothing : html`<span class="play">${icon(PLAY)}</span>`}
    </div>
    ${author && html`<p class="author" part="author" dir="auto">${author}</p>`}
    ${synopsis && html`<p class="synopsis" part="synopsis" lang=${language} dir="auto">${synopsis}</p>`}
    <div class="foot">
      ${
        trouble
          ? html`<p class="trouble" part="error"><b>${host.word('load-failed')}.</b> ${trouble}</p>
              ${retryButton(host, () => requests.retryEntry(entry))}`
          : html`${endings(host, entry, progress)}
              <p>
                ${tally ? meanStars(host, tally) : html`<span class="unrated">${host.word('no-votes')}</span>`}
              </p>`
      }
    </div>
  </li>`;
}
