import { html } from 'lit';
import { directionOf } from '../../../i18n/languages.js';
import type { Step } from '../../../model/step.js';
import type { Player } from '../player.js';
import { isThought, speakerOf, storyText } from './story-text.js';

const SPEECH_TAIL = 'M2 0q5 12 1 20 13-6 19-20';
const THOUGHT_TAIL = 'M7 7a5 4 0 1 0 10 0 5 4 0 1 0-10 0M7 18a3 2 0 1 0 6 0 3 2 0 1 0-6 0';

/** Narration, speech or a thought, if the step has a text. */
export function line(player: Player, step: Step): unknown {
  if (step.text === undefined) return;
  const { host, store } = player;
  const { language } = store.session!;
  const dir = directionOf(language);
  const text = storyText(player, step, step.text, 0);
  if (!step.actor) return html`<p class="line narration strip" part="narration" dir=${dir}>${text}</p>`;
  const thinks = isThought(step);
  const speaker = thinks ? host.word('does.pensar', speakerOf(step)) : speakerOf(step);
  return html`<p class="line bubble ${thinks ? 'thought' : ''}" part="bubble" dir=${dir}>
    <b part="speaker" lang=${thinks ? host.language : language}>${speaker}<span class="unseen">: </span></b
    >${text}
    <svg viewBox="0 0 24 22" aria-hidden="true"><path d=${thinks ? THOUGHT_TAIL : SPEECH_TAIL} /></svg>
  </p>`;
}
