import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SEAT_COUNTS } from '../../../online/words-protocol.js';
import { MAX_NAME_LENGTH } from '../../../words/game/model.js';
import type { View } from './view.js';

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

const submitted = (request: () => void) => (event: Event) => {
  event.preventDefault();
  request();
};

function joinForm({ word, state: { form }, store, requests }: View): TemplateResult {
  return html`<form @submit=${submitted(requests.join)}>
    <label for="code">${word('haveCode')}</label>
    <div class="row">
      <input
        id="code"
        aria-label=${word('gameCode')}
        placeholder=${word('code')}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        maxlength="12"
        .value=${live(form.code)}
        @input=${(event: Event) => store.changeForm({ code: valueOf(event), problem: undefined })}
      />
      <button class="primary" part="button" aria-disabled=${form.isBusy}>${word('join')}</button>
    </div>
  </form>`;
}

function createForm({ word, state: { form }, store, requests }: View): TemplateResult {
  const choice = (seats: number): unknown =>
    html`<label class="count">
      <input
        type="radio"
        name="seats"
        aria-label=${word('playerCount', seats)}
        .checked=${live(seats === form.seats)}
        @change=${() => store.changeForm({ seats })}
      /><span aria-hidden="true">${seats}</span>
    </label>`;
  return html`<form @submit=${submitted(requests.create)}>
    <p id="count">${word('howMany')}</p>
    <div class="row">
      <div class="counts" role="radiogroup" aria-labelledby="count">${SEAT_COUNTS.map(choice)}</div>
      <button part="button" aria-disabled=${form.isBusy}>${word('create')}</button>
    </div>
  </form>`;
}

export function onlineFormView(view: View): TemplateResult {
  const { word, state, store, requests } = view;
  const { name, code, problem, isBusy } = state.form;
  return html`<div class="card online" aria-busy=${isBusy}>
    <h2 tabindex="-1" data-focus>${word('byCode')}</h2>
    <label class="own-name">
      ${word('yourName')}
      <input
        autocomplete="off"
        maxlength=${MAX_NAME_LENGTH}
        .value=${live(name)}
        @input=${(event: Event) => store.changeForm({ name: valueOf(event) })}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && code && requests.join()}
      />
    </label>
    <div class="ways">${joinForm(view)} ${createForm(view)}</div>
    <p class="problem" role="alert" part="message">${problem ? word(`online-${problem}`) : ''}</p>
    <button part="button" @click=${isBusy ? requests.leave : () => store.show('menu')}>
      ${word('back')}
    </button>
  </div>`;
}
