import { css, html } from 'lit';
import { directionOf } from '../../../i18n/languages.js';
import type { Step } from '../../../model/step.js';
import type { Player } from '../player.js';
import { isAccidental } from '../requests.js';
import { storyText } from './story-text.js';

/** In letters, a question and its options that fit on one row, and so leave the actors in sight. */
const BRIEF = 52;

const options = (player: Player, step: Step): unknown =>
  html`<div class="options list">
    ${step.options?.map(
      (option, index) =>
        html`<button
          part="option"
          aria-disabled=${!!player.store.state.guarded}
          @click=${(event: Event) => isAccidental(player, event) || player.store.answer(index)}
        >
          ${storyText(player, step, option, index + 1)}
        </button>`,
    )}
  </div>`;

export function question(player: Player, step: Step): unknown {
  const answers = player.parts.draw('answers').pop();
  const isBrief = !answers && [step.question, step.options].join().length <= BRIEF;
  return html`<div
    class="card question strip asks-${step.type} ${isBrief ? 'brief' : ''}"
    part="question"
    role="group"
    aria-labelledby="question"
    tabindex="-1"
    dir=${directionOf(player.store.session!.language)}
  >
    ${player.parts.draw('before-question')}
    <p id="question">${storyText(player, step, step.question!, 0)}</p>
    ${answers ?? options(player, step)}
  </div>`;
}

export const questionStyles = css`
  #question {
    font-weight: 700;
  }
  .over .brief {
    flex-flow: row wrap;
    align-items: center;
    justify-content: center;
    column-gap: 0.8em;
  }
  /* A panel has room for buttons that suit a small hand. */
  :is(.below, .beside) .brief {
    gap: 0.6em;
    font-size: calc(1em * max(1.15, var(--text)));
  }
  .beside:not(.short) .options button {
    flex-basis: 12em;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .options button {
    flex: auto;
    padding: 0.3em 0.7em;
    line-height: 1.2;
    border-radius: var(--cuento-radius, 0.9em);
    color: var(--cuento-option-text, #33254d);
    background: var(--cuento-option, #ffd966);
    box-shadow: 0 3px #0003;
  }
  .options :nth-child(3n + 2) {
    background: var(--cuento-option, #9ce3d5);
  }
  .options :nth-child(3n) {
    background: var(--cuento-option, #ffbfd0);
  }
`;
