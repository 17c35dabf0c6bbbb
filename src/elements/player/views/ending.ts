import { css, html } from 'lit';
import { endingsOf } from '../../../model/endings.js';
import { nameKey } from '../../../model/names.js';
import { isStep, type EndStep } from '../../../model/step.js';
import { Progress } from '../../../reader/progress.js';
import { AGAIN, HOME } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { isAccidental } from '../requests.js';
import { button } from './buttons.js';
import { storyText } from './story-text.js';

/** "Fin", and the ending's name if it has one. */
export function endingTitle(player: Player, step: EndStep): unknown {
  const { host, store } = player;
  // A scene's name, such as "escena3", is the author's own label and no title.
  const isNamed =
    step.isNamed ||
    nameKey(step.ending) !== store.playback!.reading.state.scene ||
    step.label ||
    /\p{Ll} \p{L}/u.test(step.ending);
  return html`${host.word('the-end')}${isNamed ? html`: ${storyText(player, step, step.label ?? step.ending)}` : ''}`;
}

export const toLibrary: View = (player) => {
  const { chosen, word } = player.host;
  return (
    chosen &&
    button(
      HOME,
      word('to-library'),
      (event) => isAccidental(player, event) || chosen.leave(),
      'to-library',
      player.store.state.guarded,
    )
  );
};

/** The last screen: which ending it was, the stars, and where to go from here. */
const view: View = (player) => {
  const { host, store, parts } = player;
  const { step } = store;
  if (!isStep(step, 'end')) return;
  const { story, loaded } = store.session!;
  const all = new Set(endingsOf(story)).add(nameKey(step.ending));
  const found = new Progress(host.records, loaded.id, host.storage).endings.filter((key) =>
    all.has(key),
  ).length;
  return html`<div class="card ending" part="ending" role="group" aria-labelledby="ending" tabindex="-1">
    <div class="outcome">
      <h2 id="ending">${endingTitle(player, step)}</h2>
      ${parts.draw('ending-facts')}
      ${all.size > 1 ? html`<p class="about">${host.word('endings-found', found, all.size)}</p>` : ''}
    </div>
    ${parts.draw('ending-rating')}
    <div class="row">
      ${button(AGAIN, host.word('read-again'), (event) => isAccidental(player, event) || host.restart(), 'primary', store.state.guarded)}
      ${parts.draw('ending-buttons')}${toLibrary(player)}
    </div>
  </div>`;
};

const styles = css`
  .card.ending {
    flex: none;
    flex-flow: row wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.3em 1em;
    outline-offset: 3px;
  }
  .outcome {
    display: grid;
    flex: 1 1 12em;
    gap: 0.1em;
  }
  .ending .row {
    gap: 0.4em;
    padding-bottom: 3px;
  }
  .ending .row button {
    padding-inline: 0.7em;
  }
  .beside:not(.short) .ending {
    row-gap: 1em;
  }
  .beside .outcome {
    flex-basis: 100%;
  }
  /* A short window has room for one row of buttons, and the bar leads to the library too. */
  .short .ending .hand-in .icon,
  :is(.short, .below) .ending .hand-in ~ .to-library {
    display: none;
  }
  /* In a small panel the bar's own button leads to the library. */
  @container (max-height: 20em) or ((max-width: 30em) and (max-height: 32em)) {
    .ending .to-library {
      display: none;
    }
  }
`;

export const ending: Part = { styles: [styles], views: { card: view } };
