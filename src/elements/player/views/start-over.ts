import { html } from 'lit';
import { AGAIN } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { button } from './buttons.js';

const view: View = ({ host, store }) =>
  html`<p class="sheet-text">${host.word('start-over.warning')}</p>
    <div class="row sheet-text">
      <button
        class="primary"
        part="button primary"
        data-focus
        @click=${() => store.update({ sheet: undefined })}
      >
        ${host.word('start-over.no')}
      </button>
      ${button(AGAIN, host.word('start-over.yes'), () => host.restart())}
    </div>`;

/** "Empezar de nuevo" asks before it wipes the reader's place. At an ending there is none. */
export const startOver = (player: Player): Part => ({
  requests: {
    startOver() {
      const { host, store } = player;
      if (store.status === 'ended') return host.restart();
      store.update({ sheet: { title: () => host.word('start-over.question'), render: () => view(player) } });
    },
  },
});
