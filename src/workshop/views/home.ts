import { html, nothing } from 'lit';
import { BOOK, icon } from '../../elements/icons.js';
import { isNewer } from '../drafts/database.js';
import { remember } from '../drafts/memory.js';
import type { LibraryStory } from '../gallery/library.js';
import { fileButton, GLOBE, iconButton, PENCIL, TRASH } from '../icons.js';
import { openDraft, removeDraft, startFromLibrary, startStory, whileOpening } from '../opening/requests.js';
import { takeFiles } from '../opening/take-files.js';
import { newStoryId, TEMPLATES, type Template } from '../opening/templates.js';
import { artUrl } from '../runtime.js';
import type { ListedDraft } from '../state.js';
import type { WorkshopStore } from '../store.js';
import { toolButtons } from './tool-buttons.js';

const card = (picture: unknown, title: string, note: string, run: () => unknown): unknown =>
  html`<button class="card" @click=${run}>
    <span class="picture">${picture}</span><b>${title}</b>${note ? html`<span>${note}</span>` : nothing}
  </button>`;

const backdrop = (url: string | undefined, otherwise: string): unknown =>
  url ? html`<img class="backdrop" src=${url} alt="" />` : icon(otherwise);

/** A built-in background with built-in actors on it. */
const drawn = ([background, ...cast]: string[] = [], otherwise: string): unknown =>
  html`${background || !cast.length ? backdrop(background && artUrl(background), otherwise) : nothing}
  ${cast.map((path) => html`<img class="cast" src=${artUrl(path)} alt="" />`)}`;

const section = (title: string, cards: unknown[], size = ''): unknown =>
  cards.length
    ? html`<h2>${title}</h2>
        <ul class="cards ${size}">
          ${cards.map((it) => html`<li>${it}</li>`)}
        </ul>`
    : nothing;

function draftCard(store: WorkshopStore, draft: ListedDraft): unknown {
  const { say } = store;
  const own = draft.title || say('untitled');
  const title = draft.isCopy ? say('copyOf', own) : own;
  const when = new Date(draft.updated).toLocaleString(store.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const note = draft.author ? `${draft.author} · ${when}` : when;
  const open = (): unknown => whileOpening(store, () => openDraft(store, draft.id));
  const remove = (): unknown => store.attempt(() => removeDraft(store, draft.id, title));
  return html`${card(draft.coverUrl ? backdrop(draft.coverUrl, BOOK) : drawn(isNewer(draft) ? [] : draft.art, BOOK), title, note, open)}
  ${isNewer(draft) ? nothing : iconButton(TRASH, say('deleteNamed', title), remove)}`;
}

const templateCard = (store: WorkshopStore, { name, art, write }: Template): unknown =>
  card(drawn(art, PENCIL), store.say(name), store.say(`${name}Hint`), () =>
    whileOpening(store, () =>
      startStory(store, { text: write(store.language, newStoryId()), files: new Map() }),
    ),
  );

const libraryCard = (store: WorkshopStore, story: LibraryStory): unknown =>
  card(backdrop(story.cover, BOOK), story.title, '', () =>
    whileOpening(store, () => startFromLibrary(store, story)),
  );

/** The first screen: the author's drafts, and the ways to start another. */
export function homeView(store: WorkshopStore): unknown {
  const { say } = store;
  const { drafts, library, hasStorage, isOpening } = store.state;
  const other = store.language === 'es' ? 'en' : 'es';
  const switchLanguage = (): void => {
    remember('language', other);
    store.update({ language: other, notice: undefined });
  };
  return html`<div class="home" aria-busy=${isOpening}>
    <div class="welcome">
      <h1 tabindex="-1">${say('name')}</h1>
      <button class="quiet" lang=${other} @click=${switchLanguage}>
        ${icon(GLOBE)}${say('otherLanguage')}
      </button>
      <p>${say('tagline')}</p>
    </div>
    ${hasStorage ? nothing : html`<p class="banner" role="alert">${say('noStorage')}</p>`}
    ${section(
      say('yourStories'),
      drafts.map((draft) => draftCard(store, draft)),
    )}
    ${section(
      say('startNew'),
      TEMPLATES.map((template) => templateCard(store, template)),
    )}
    <div class="drop">
      ${fileButton(say('open'), '', (files) => takeFiles(store, files))}${toolButtons(store, 'home')}
      <span class="hint">${say('openHint')}</span>
    </div>
    ${section(
      say('remix'),
      library.stories.map((story) => libraryCard(store, story)),
      'small',
    )}
    <p class="hint" ?hidden=${!hasStorage}>${say('keptHere')}</p>
  </div>`;
}
