import { css, html } from 'lit';
import type { PlainReading } from '../../../engine/plain-reading.js';
import { transcriptOf } from '../../../engine/transcript.js';
import type { Step } from '../../../model/step.js';
import type { Part, View } from '../player.js';
import type { Playback } from '../store/playback.js';
import { speakerOf, storyText } from './story-text.js';

const found = new WeakMap<Step, Step | undefined>();

/** By replaying the scene, so that it is there after a reload too. A question asked again keeps its line. */
function findLine({ reading }: Playback): Step | undefined {
  const { story, wording, reached, checkpoints, firstTries } = reading;
  const scene = { story, wording, reached, firstTries, checkpoints: checkpoints.slice(-1) } as PlainReading;
  const said = transcriptOf(scene).filter(
    ({ step, answer }) => step.text !== undefined || (step.options && answer !== undefined),
  );
  const last = said.pop()?.step;
  return last?.text === undefined ? undefined : last;
}

/** A question that wants an answer, such as a riddle's, keeps the line before it in view. One that only leads on does not. */
const view: View = (player) => {
  const { step, playback, state } = player.store;
  if (state.panel || playback!.reading.asked?.choices?.some(({ target }) => target)) return;
  if (!found.has(step!)) found.set(step!, findLine(playback!));
  const line = found.get(step!);
  return (
    line &&
    html`<p class="before list">
      ${line.actor ? html`<b>${speakerOf(line)}:</b> ` : ''}${storyText(player, line, line.text!)}
    </p>`
  );
};

const styles = css`
  .before.list {
    flex-shrink: 99;
    min-height: 2em;
    margin: 0;
    padding: 0.3em 0.6em;
    border-radius: calc(var(--radius) * 0.7);
    font-size: max(16px, 0.9em);
    background: var(--tint);
  }
`;

export const lineBefore: Part = { styles: [styles], views: { 'before-question': view } };
