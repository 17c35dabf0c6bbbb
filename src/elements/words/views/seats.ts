import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../stage/icon.js';
import { LEVELS, MAX_NAME_LENGTH, MAX_PLAYERS, type Entrant, type Level } from '../../../words/game/model.js';
import { CLOSE, PLUS } from '../../icons.js';
import { defaultName } from '../locales/index.js';
import { portrait } from './portraits.js';
import type { View } from './view.js';

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function kindChooser({ word, store }: View, { level }: Entrant, seat: number): TemplateResult {
  const choose = (event: Event): void =>
    store.changeEntrant(seat, { level: (valueOf(event) as Level) || undefined });
  return html`<select aria-label=${word('kindOf', seat + 1)} @change=${choose}>
    <option value="" .selected=${live(!level)}>${word('person')}</option>
    <optgroup label=${word('computer')}>
      ${LEVELS.map((it) => html`<option value=${it} .selected=${live(it === level)}>${word(it)}</option>`)}
    </optgroup>
  </select>`;
}

/** The first seat is always a person's. */
function seatView(view: View, entrant: Entrant, seat: number): TemplateResult {
  const { word, state, store } = view;
  const { entrants } = state;
  const name = defaultName(word, entrants, seat);
  return html`<li>
    ${portrait(entrant, seat)}
    <input
      aria-label=${word('nameOf', seat + 1)}
      autocomplete="off"
      maxlength=${MAX_NAME_LENGTH}
      placeholder=${name}
      ?disabled=${Boolean(entrant.level)}
      .value=${live(entrant.level ? name : entrant.name)}
      @input=${(event: Event) => store.changeEntrant(seat, { name: valueOf(event) })}
    />
    ${seat ? kindChooser(view, entrant, seat) : ''}
    <button
      type="button"
      class="remove"
      part="button"
      aria-label=${word('removePlayer', seat + 1)}
      ?hidden=${!seat || entrants.length < 3}
      @click=${() => store.seat(entrants.filter((_, other) => other !== seat))}
    >
      ${icon(CLOSE)}
    </button>
  </li>`;
}

export function seatsView(view: View): TemplateResult {
  const { word, state, store, requests } = view;
  const { entrants, table } = state;
  const begin = (event: Event): void => {
    event.preventDefault();
    requests.begin();
  };
  const add = (): void => store.seat([...entrants, { name: '' }]);
  return html`<form class="card seats" @submit=${begin}>
    <h2 tabindex="-1" data-focus>${word('whoPlays')}</h2>
    <ol>
      ${entrants.map((entrant, seat) => seatView(view, entrant, seat))}
    </ol>
    ${table && !table.state.view.result ? html`<p>${word('replaces')}</p>` : ''}
    <div class="row">
      <button type="button" part="button" @click=${() => store.show('menu')}>${word('back')}</button>
      ${
        entrants.length < MAX_PLAYERS
          ? html`<button type="button" part="button" @click=${add}>${icon(PLUS)}${word('addPlayer')}</button>`
          : ''
      }
      <button class="primary" part="button">${word('start')}</button>
    </div>
  </form>`;
}
