import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { PLAY } from '../../elements/icons.js';
import { galleryItems, search, type GalleryItem } from '../gallery/catalogue.js';
import { GALLERY_TABS } from '../gallery/library.js';
import { retryLibrary, useGalleryItem } from '../gallery/requests.js';
import { iconButton } from '../icons.js';
import { artUrl } from '../runtime.js';
import type { Gallery } from '../state.js';
import type { WorkshopStore } from '../store.js';
import { thumbnail } from './thumbnail.js';

const urlOf = ({ art, file }: GalleryItem): string => (art ? artUrl(art.path) : file.url);

function tile(store: WorkshopStore, item: GalleryItem): unknown {
  const { art, file, label, tab } = item;
  const url = urlOf(item);
  const listen = (): void => store.update({ listening: store.state.listening === url ? undefined : url });
  return html`<li class=${tab}>
    <button
      class="tile"
      title=${(art ?? file).description ?? label}
      lang=${file?.language ?? 'es'}
      @click=${() => store.attempt(() => useGalleryItem(store, item))}
    >
      ${thumbnail(art ? art.path : file.file, url)}<span>${label}</span>
    </button>
    ${tab === 'sounds' ? iconButton(PLAY, store.say('listen', label), listen) : nothing}
  </li>`;
}

const chip = (label: string, isChosen: boolean, choose: () => void): unknown =>
  html`<button aria-pressed=${isChosen} @click=${choose}>${label}</button>`;

/** The built-in drawings and the library's files. A search looks in every tab. */
export function galleryView(store: WorkshopStore): unknown {
  const { say } = store;
  const { library, gallery } = store.state;
  const { tab, kind, query, actor } = gallery;
  const show = (changes: Partial<Gallery>) => () => store.update({ gallery: { ...gallery, ...changes } });
  const type = ({ target }: Event): void => show({ query: (target as HTMLInputElement).value })();
  const all = galleryItems(library.files).filter((item) => !actor || (item.art && item.tab === 'actors'));
  const kindOf = (item: GalleryItem): string => item.kind ?? say('fromLibrary');
  const inTab = all.filter((item) => item.tab === tab);
  const kinds = [...new Set(inTab.map(kindOf))];
  const isSearch = !!query.trim();
  const shown = isSearch ? search(all, query) : inTab.filter((item) => !kind || kindOf(item) === kind);
  return html`<div class="gallery-head">
      <h2 id="gallery" tabindex="-1">${actor ? say('drawingFor', actor) : say('gallery')}</h2>
      ${actor ? html`<button @click=${show({ actor: undefined })}>${say('cancel')}</button>` : nothing}
      <input
        type="search"
        aria-label=${say('search')}
        placeholder=${say('searchHint')}
        .value=${live(query)}
        @input=${type}
      />
    </div>
    <div class="chips" ?hidden=${!!actor}>
      ${GALLERY_TABS.filter((it) => all.some((item) => item.tab === it)).map((it) =>
        chip(say(it), !isSearch && it === tab, show({ tab: it, kind: undefined, query: '' })),
      )}
    </div>
    <div class="chips kinds" ?hidden=${isSearch || kinds.length < 2}>
      ${chip(say('allKinds'), !kind, show({ kind: undefined }))}
      ${kinds.map((it) => chip(it, it === kind, show({ kind: it })))}
    </div>
    <p class="hint ${shown.length ? 'unseen' : ''}" role="status">
      ${!isSearch ? nothing : shown.length ? say('found', shown.length) : say('notFound', query.trim())}
    </p>
    <ul class="tiles ${isSearch ? '' : tab}">
      ${repeat(shown, urlOf, (item) => tile(store, item))}
    </ul>
    ${
      library.status === 'failed'
        ? html`<p class="row hint">
            ${say('libraryFailed')}<button @click=${() => retryLibrary(store)}>${say('retry')}</button>
          </p>`
        : nothing
    }`;
}
