import { html } from 'lit';
import type { Part, View } from '../player.js';

const view: View = ({ host, store }) => {
  const { key, action } = store.state.notice ?? {};
  return (
    key &&
    html`<div class="notice" part="notice">
      <p>${host.word(key)}</p>
      ${action && html`<button part="button" @click=${action.run}>${host.word(action.key)}</button>`}
    </div>`
  );
};

/** The store's notice. Only late parts give one. */
export const notice: Part = { views: { notice: view } };
