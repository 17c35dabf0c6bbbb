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
    nameKey(step.ending) !== store.playback!.reading.state.scene ||
    step.label ||
    /\p{Ll} \p{L}/u.test(step.ending);
  return html`${host.word('the-end')}${isNamed ? html`: ${storyText(player, step, step.label ?? step.ending)}` : ''}`;
}

export const toLibrary: View = (player) => {
  const { chosen, word } = player.host;
  return chosen && button(HOME, word('to-library'), (event) => isAccidental(player, event) || chosen.leave());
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
      ${button(AGAIN, host.word('read-again'), (event) => isAccidental(player, event) || host.restart(), 'primary')}
      ${parts.draw('ending-buttons')}${toLibrary(player)}
    </div>
  </div>`;
};

const styles = css`
  .ending {
    min-width: min(94%, 20em);
    gap: 0.4em;
  }
  .outcome,
  .verdict {
    display: grid;
    gap: 0.2em;
  }
  /* The shapes that it takes to keep clear of faces. */
  .ending[data-place~='top'] {
    inset-block: 2.5% auto;
  }
  .ending:is([data-place~='left'], [data-place~='right']) {
    width: 16.5em;
    min-width: 0;
  }
  .ending[data-place~='left'] {
    margin-left: 2%;
  }
  .ending[data-place~='right'] {
    margin-right: 2%;
  }
  .ending[data-place~='flat'] {
    flex-flow: row wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.3em 1.2em;
    width: 96%;
    max-width: none;
    font-size: max(16px, 0.85em);
  }
  [data-place~='flat'] .outcome {
    flex: 1 1 9em;
  }
  [data-place~='flat'] .stars {
    margin: 0;
  }
  [data-place~='flat'] > .row {
    flex-direction: column;
    align-items: stretch;
  }
  /* A small stage has room for one button on the row, and the bar leads to the library too. */
  @container (width < 800px) {
    [data-place~='flat'] .outcome {
      flex-basis: 6em;
    }
    [data-place~='flat'] h2 {
      font-size: 1.2em;
    }
    [data-place~='flat'] > .row > :not(.primary) {
      display: none;
    }
  }
`;

export const ending: Part = { styles: [styles], views: { card: view } };
