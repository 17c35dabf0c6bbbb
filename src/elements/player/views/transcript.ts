import { css, html } from 'lit';
import { transcriptOf, type TranscriptEntry } from '../../../engine/transcript.js';
import { directionOf } from '../../../i18n/languages.js';
import { isStep } from '../../../model/step.js';
import { BOOK } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { whenReplayable } from '../replayable.js';
import { tool } from './tool.js';
import { endingTitle } from './ending.js';
import { isThought, speakerOf, storyText } from './story-text.js';

function entry(player: Player, { step, answer }: TranscriptEntry): unknown {
  const { word, language } = player.host;
  if (step.type === 'gap')
    return html`<li class="asked" lang=${language} dir="auto">${word('transcript-gap')}</li>`;
  if (isStep(step, 'end')) return html`<li class="ended" lang=${language}>${endingTitle(player, step)}</li>`;
  if (step.question !== undefined) {
    const chosen = html`<p><span lang=${language}>${word('you-chose')}</span>: <b>${answer}</b></p>`;
    return html`<li class="asked">
      ${storyText(player, step, step.question)} ${answer === undefined ? '' : chosen}
    </li>`;
  }
  if (step.text === undefined) return;
  const text = storyText(player, step, step.text);
  const who = isThought(step) ? word('does.pensar', speakerOf(step)) : speakerOf(step);
  return step.actor ? html`<li><b>${who}:</b> ${text}</li>` : html`<li class="told">${text}</li>`;
}

/** All that has been said and chosen so far. Call it inside `whenReplayable`. */
export function transcriptList(player: Player): unknown {
  const { playback, language } = player.store.session!;
  return html`<ol class="transcript sheet-text" lang=${language} dir=${directionOf(language)}>
    ${transcriptOf(playback!.reading).map((each) => entry(player, each))}
  </ol>`;
}

function open(player: Player): void {
  const { host, store, parts } = player;
  const list = transcriptList(player);
  const render = (): unknown =>
    html`${list}
      <div class="row">${parts.draw('transcript-buttons')}</div>`;
  store.update({ sheet: { title: () => host.word('transcript'), render, startsAtEnd: true } });
}

const openButton: View = (player) =>
  tool(BOOK, player.host.word('transcript'), () => whenReplayable(player, () => open(player)), {
    disabled: !player.store.playback,
  });

const styles = css`
  .transcript {
    display: grid;
    gap: 0.6em;
    margin: 0;
    padding: 0;
    list-style: none;
    font-size: 1.1em;
  }
  .transcript .told {
    font-family: var(--cuento-narration-font, Georgia, serif);
    color: var(--soft);
  }
  .transcript .asked {
    padding: 0.5em 0.8em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  .transcript .ended {
    font-weight: 700;
    text-align: center;
  }
`;

export const transcript: Part = { styles: [styles], views: { 'bar-end': openButton } };
