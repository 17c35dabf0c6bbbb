import { html, type TemplateResult } from 'lit';
import { tileView } from '../../../word-table/views/tile.js';
import { CLASSIC_RULES } from '../../../words/rules/classic.js';
import { failureText } from '../locales/index.js';
import { connectingView, lobbyView } from './lobby.js';
import { onlineFormView } from './online-form.js';
import { portrait } from './portraits.js';
import { seatsView } from './seats.js';
import type { View } from './view.js';

const title = html`<h2 class="title" aria-label="Palabras" dir="ltr">
  ${[...'PALABRAS'].map((letter) => html`<span>${tileView(CLASSIC_RULES, { letter })}</span>`)}
</h2>`;

/** One of the menu's ways to play. */
export const entryView = (label: string, pictures: unknown, press: () => void): TemplateResult =>
  html`<button class="entry" part="button" data-focus @click=${press}>
    <span class="pictures">${pictures}</span>${label}
  </button>`;

const onAScreen = (seat: number): unknown => html`<span class="device">${portrait({}, seat)}</span>`;

function entries({ word, state, store, requests, hasServer }: View): TemplateResult {
  const person = { name: '' };
  const isUnfinished = state.table && !state.table.state.view.result;
  const computers = (['easy', 'medium', 'hard'] as const).map((level) => portrait({ level }));
  const people = [0, 1, 2].map((seat) => portrait({}, seat));
  return html`${
      isUnfinished
        ? html`<button class="primary" part="button" data-focus @click=${() => store.show('table')}>
            ${word('resume')}
          </button>`
        : ''
    }
    <div class="entries ${hasServer ? 'three' : ''}">
      ${entryView(word('versusComputer'), computers, () => store.seat([person, { name: '', level: 'easy' }]))}
      ${entryView(word('atThisScreen'), people, () => store.seat([person, person]))}
      ${hasServer ? entryView(word('byCode'), [3, 1].map(onAScreen), requests.showForm) : ''}
    </div>`;
}

function acceptedView({ word, requests }: View, words: string[]): TemplateResult {
  const chip = (accepted: string): unknown =>
    html`<button
      part="button"
      aria-label=${word('forget', accepted)}
      @click=${() => requests.forgetWord(accepted)}
    >
      ${accepted} ×
    </button>`;
  return html`<details class="card accepted">
    <summary>${word('acceptedWords')}</summary>
    <div class="row">${words.map(chip)}</div>
  </details>`;
}

function content(view: View, accepted: string[]): unknown {
  const { word, state, requests } = view;
  if (state.screen === 'online') return onlineFormView(view);
  if (state.screen === 'connecting') return connectingView(view);
  if (state.screen === 'lobby') return lobbyView(view, state.room!);
  if (state.failure) {
    return html`${title}
      <div class="card" part="message">
        <p role="alert">${failureText(word, state.failure)}</p>
        <button class="primary" part="button" data-focus @click=${requests.retry}>${word('retry')}</button>
      </div>`;
  }
  if (state.screen === 'seats') return seatsView(view);
  if (state.screen === 'starting')
    return html`${title}
      <p class="card" role="status" tabindex="-1" data-focus>${word('loading')}</p>`;
  return html`${title}
    <p class="tagline">${word('tagline')}</p>
    ${entries(view)} ${accepted.length ? acceptedView(view, accepted) : ''}`;
}

export const menuView = (view: View, accepted: string[]): TemplateResult =>
  html`<div class="menu" part="menu"><div>${content(view, accepted)}</div></div>`;
