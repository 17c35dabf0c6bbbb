import { css, html } from 'lit';
import type { Part, View } from '../player.js';
import { toLibrary } from './ending.js';
import { retryButton } from './notices.js';

const MAX_LISTED = 50;

const view: View = (player) => {
  const { host, store } = player;
  if (!store.state.failure) return;
  const { message, diagnostics } = store.state.failure;
  const listed = diagnostics.filter((it) => it.message !== message).slice(0, MAX_LISTED);
  return html`<div class="card failure" part="error" role="alert" tabindex="-1">
    <h2>${host.word('load-failed')}</h2>
    <div class="list" tabindex="0">
      <p>${message}</p>
      ${listed.map((it) => html`<p><b>${host.word('line', it.line)}:</b> ${it.message}</p>`)}
    </div>
    <div class="row">${retryButton(player)}${toLibrary(player)}</div>
  </div>`;
};

const styles = css`
  .failure p {
    font-size: max(16px, 0.8em);
    text-align: start;
    text-wrap: wrap;
  }
  .failure p + p {
    margin-top: 0.4em;
  }
  /* There is no picture to make room for. */
  .error .layout .picture {
    display: none;
  }
  .error .panel {
    padding-inline: max(0.8em, 50cqw - 20em);
  }
`;

export const failureCard: Part = { styles: [styles], views: { card: view } };
