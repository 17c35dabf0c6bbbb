import { html } from 'lit';
import { AGAIN } from '../../first-icons.js';
import type { Player, View } from '../player.js';
import { retry } from '../requests.js';
import { button } from './buttons.js';

export const retryButton: View = (player) => {
  const { host, store } = player;
  const isFinal = store.state.failure && !store.outages.has('story');
  return button(AGAIN, host.word('retry'), () => (isFinal ? host.reload() : retry(player)), 'primary');
};

/** All that can be said of a failure if the rest of the player could not be downloaded. */
export const offlineCard: View = (player) =>
  html`<div class="card failure" part="error" role="alert" tabindex="-1">
    <p>${player.store.state.failure!.message}</p>
    <div class="row">${retryButton(player)}</div>
  </div>`;

/** It stays as it is through a new try, so that its button never moves under a finger. */
function outage(player: Player): unknown {
  const { host, store } = player;
  const key = store.session && [...store.outages.values()].find((each) => each.key)?.key;
  return (
    key &&
    html`<div class="notice" part="notice error" role="alert">
      <p>${host.word(key)}</p>
      ${retryButton(player)}
    </div>`
  );
}

/** They lie over the top of the picture, so that nothing else moves for them. */
export const notices: View = (player) =>
  html`<div class="notices">
    ${outage(player)}
    <div aria-live="polite">${player.parts.draw('notice')}</div>
  </div>`;
