import { html } from 'lit';
import { CLASS_LIMITS } from '../../online/class-protocol.js';
import type { PupilContext } from './context.js';
import { moon } from './moon.js';

export function joinView({ store, word }: PupilContext): unknown {
  const { problem, code, seat } = store;
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    store.join(fields.get('name') as string, fields.get('code') as string);
  };
  return html`<form class="card join" @submit=${join}>
    ${moon('calm')}
    <h1>${word('title')}</h1>
    <label>
      ${word('name')}
      <input
        name="name"
        maxlength=${CLASS_LIMITS.name}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
      />
    </label>
    <label>
      ${word('code')}
      <input
        name="code"
        .value=${code}
        maxlength="12"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
      />
    </label>
    <p class="problem" role="alert">${problem ? word(problem) : ''}</p>
    <button class="primary">${word(seat.isEntering ? 'joining' : 'join')}</button>
  </form>`;
}

export const returningView = ({ store, word }: PupilContext): unknown =>
  html`<div class="card">
    ${moon('calm')}
    <p role="status">${word(store.seat.isRetrying ? 'reconnecting' : 'joining')}</p>
    <button @click=${() => store.leave()}>${word('cancel')}</button>
  </div>`;
