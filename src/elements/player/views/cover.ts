import { html, nothing } from 'lit';
import { AGAIN, PLAY } from '../../first-icons.js';
import type { View } from '../player.js';
import { resumable } from '../requests.js';
import { button } from './buttons.js';

export const loadingCard: View = ({ host, store }) =>
  html`<label class="card">
    ${host.word('loading')}<progress part="progress" value=${store.state.progress ?? nothing}></progress>
  </label>`;

export const cover: View = (player) => {
  const { host, store, parts } = player;
  const { story, loaded, language, text } = store.session!;
  const { author, age, synopsis } = story;
  const isBegun = !!resumable(player);
  return html`<div class="card cover ${isBegun ? 'begun' : ''}" part="cover">
    <h2 part="title" lang=${language} dir="auto">${text(loaded.title)}</h2>
    <p class="about">
      ${[author && text(author), age && host.word('age', age)].filter(Boolean).join(' · ')}
      ${parts.draw('cover-facts')}
    </p>
    <p class="synopsis" lang=${language} dir="auto">${text(synopsis ?? '')}</p>
    <div class="row">
      ${button(PLAY, host.word(isBegun ? 'continue' : 'start'), () => host.play(), 'primary')}
      ${isBegun ? button(AGAIN, host.word('start-over'), () => parts.request('startOver')) : nothing}
      ${parts.draw('cover-buttons')}
    </div>
  </div>`;
};
