import { html, nothing } from 'lit';
import type { WorkshopStore } from '../store.js';
import { homeView } from './home.js';
import { overlaysView } from './overlays.js';
import { storyView } from './story.js';

export function workshopView(store: WorkshopStore): unknown {
  const { story, isReady, isDropping, language } = store.state;
  return html`<div class="frame ${store.state.trying ? 'is-trying' : ''}" lang=${language}>
    ${story ? storyView(store) : isReady ? homeView(store) : nothing}
    ${isDropping ? html`<p class="dropping">${store.say('dropHere')}</p>` : nothing} ${overlaysView(store)}
  </div>`;
}
