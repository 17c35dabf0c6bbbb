import { html, nothing } from 'lit';
import { canFillScreen, toggleFullScreen } from '../../full-screen.js';
import { AGAIN, EXPAND } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { button } from './buttons.js';

const view: View = ({ host, store, sound, parts }) => {
  const fillScreen = (): void => {
    store.update({ sheet: undefined });
    void toggleFullScreen(host);
  };
  return html`<div class="row">
      ${store.playback && button(AGAIN, host.word('start-over'), () => parts.request('startOver'))}
      ${host.chosen && canFillScreen() ? button(EXPAND, host.word('full-screen'), fillScreen) : ''}
    </div>
    <cuento-settings
      open
      lang=${host.wantedLanguages.at(-1) ?? 'es'}
      theme=${host.getAttribute('theme') ?? nothing}
      storage=${host.storage ?? nothing}
      .languages=${store.session?.languages}
      @cuento-settings-change=${() => sound.claim()}
    ></cuento-settings>`;
};

export const settingsSheet = (player: Player): Part => ({
  requests: {
    openSettings: () =>
      player.store.update({
        sheet: { title: () => player.host.word('settings'), render: () => view(player) },
      }),
  },
});
