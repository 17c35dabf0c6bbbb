import { html, nothing } from 'lit';
import { PLAY } from '../../elements/icons.js';
import { FILE_KINDS, type LibraryFile } from '../gallery/library.js';
import { retryLibrary, useLibraryFile } from '../gallery/requests.js';
import { iconButton } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { thumbnail } from './thumbnail.js';

function tile(store: WorkshopStore, file: LibraryFile): unknown {
  const listen = (): void =>
    store.update({ listening: store.state.listening === file.url ? undefined : file.url });
  return html`<li>
    <button
      class="tile"
      title=${file.description ?? file.name}
      lang=${file.language}
      @click=${() => store.attempt(() => useLibraryFile(store, file))}
    >
      ${thumbnail(file.file, file.url)}<span>${file.name}</span>
    </button>
    ${file.kind === 'sounds' ? iconButton(PLAY, store.say('listen', file.name), listen) : nothing}
  </li>`;
}

export function galleryView(store: WorkshopStore): unknown {
  const { say } = store;
  const { library, galleryTab = 'actors' } = store.state;
  const { files = [] } = library;
  const failure =
    library.status === 'failed'
      ? html`<p class="row hint">
          ${say('libraryFailed')}<button @click=${() => retryLibrary(store)}>${say('retry')}</button>
        </p>`
      : undefined;
  if (!files.length)
    return failure ?? html`<p class="hint">${say(library.files ? 'noGallery' : 'working')}</p>`;
  const chip = (kind: LibraryFile['kind']): unknown =>
    html`<button aria-pressed=${kind === galleryTab} @click=${() => store.update({ galleryTab: kind })}>
      ${say(kind)}
    </button>`;
  return html`<h2>${say('gallery')}</h2>
    ${failure}
    <div class="chips">${FILE_KINDS.filter((kind) => files.some((it) => it.kind === kind)).map(chip)}</div>
    <ul class="tiles ${galleryTab}">
      ${files.filter(({ kind }) => kind === galleryTab).map((file) => tile(store, file))}
    </ul>`;
}
