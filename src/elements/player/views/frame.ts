import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { directionOf } from '../../../i18n/languages.js';
import { icon, SLIDERS } from '../../first-icons.js';
import type { Player, View } from '../player.js';
import { cover, loadingCard } from './cover.js';
import { line } from './line.js';
import { notices, offlineCard } from './notices.js';
import { question } from './question.js';

function card(player: Player): unknown {
  const { status, step } = player.store;
  if (status === 'loading') return loadingCard(player);
  const fromPart = player.parts.draw('card').pop();
  if (fromPart) return fromPart;
  if (status === 'ready') return cover(player);
  // The next two are what shows until the deferred parts come.
  if (status === 'error') return offlineCard(player);
  if (status === 'ended') return loadingCard(player);
  if (step?.question !== undefined) return question(player, step);
}

/** The bar's other buttons come with the deferred parts. */
const settingsButton: View = ({ host, parts }) =>
  html`<button
    class="tool"
    part="control"
    title=${host.word('settings')}
    aria-label=${host.word('settings')}
    @click=${() => parts.request('openSettings')}
  >
    ${icon(SLIDERS)}
  </button>`;

/** The whole player. Each step gets elements of its own, so that it is announced and animated anew. */
export const frame: View = (player) => {
  const { host, store, parts, stage } = player;
  const { status, step, state } = store;
  const { session, speaking, focused, tall } = state;
  if (status === 'empty') return html`<slot></slot>`;
  const { language } = host;
  // The story's own background fades in over it.
  const hasPoster = status === 'loading' || status === 'ready';
  return html`<div
    class="frame ${status} ${host.hub.settings.textSize} ${host.calm ? 'calm' : ''} ${tall ? 'tall' : ''}"
    part="frame"
    lang=${language}
    dir=${directionOf(language)}
  >
    <div class="layout">
      <div
        class="view"
        role="group"
        tabindex="0"
        aria-label=${session?.text(session.loaded.title) || host.word('story')}
      >
        <div class="picture">
          <div class="stage" part="stage">
            ${hasPoster ? html`<slot name="poster"></slot>` : ''}${stage?.stage.element}${parts.draw('stage')}
            <div aria-live=${speaking ? 'off' : 'polite'}>${keyed(step, step && parts.draw('captions'))}</div>
          </div>
        </div>
        <div class="panel" part="panel">
          <div aria-live=${speaking ? 'off' : 'polite'}>
            ${keyed(step, step && html`${parts.draw('told')}${line(player, step)}`)}
          </div>
          <div aria-live=${step && !focused ? 'polite' : 'off'}>${keyed(step ?? status, card(player))}</div>
        </div>
        ${notices(player)}
      </div>
      <div class="bar" part="controls">
        ${parts.draw('bar-start')}${parts.draw('bar-middle')}<span class="gap"></span>${parts.draw('bar-end')}
        ${settingsButton(player)}
      </div>
    </div>
    ${parts.draw('overlay')}
  </div>`;
};
