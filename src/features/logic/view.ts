import { css, html } from 'lit';
import type { EndStep } from '../../model/step.js';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import { goalOf } from './model.js';
import { pointStyles, pointsView } from './points-view.js';

function answers(context: ViewContext): unknown {
  const { type } = context.step;
  if (type !== 'ask') return;
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    context.answer(((event.target as HTMLFormElement)[0] as HTMLInputElement).value, { event });
  };
  // Numbers get the full keyboard too: an iPhone's number pad has no minus sign.
  return html`<form class="typed" @submit=${send}>
    <input aria-labelledby="question" maxlength="200" autocomplete="off" />
    <button class="primary">${context.word('logic.send')}</button>
  </form>`;
}

function ending(context: ViewContext): unknown {
  const { score } = context.step as EndStep;
  if (!score) return;
  const { raw, passed } = score;
  const { max, pass } = goalOf(context, score);
  return html`<p class="score" part="score">
    ${context.word('logic.score')} <b>${max ? context.word('logic.of', raw, max) : raw}</b>
    ${pass ? html`<span>${context.word(passed ? 'logic.passed' : 'logic.failed', pass)}</span>` : ''}
  </p>`;
}

const styles = css`
  ${pointStyles}
  .typed {
    display: flex;
    gap: 0.5em;
  }
  .typed input {
    flex: 1;
    min-width: 0;
    padding: 0 0.8em;
    border: 2px solid;
    border-radius: 0.8em;
    font: inherit;
  }
  .score span {
    display: inline-block;
  }
  .score b {
    font-size: 1.4em;
    line-height: 1;
    white-space: nowrap;
  }
`;

export const createView = (): FeatureView => ({ styles, answers, ending, ...pointsView() });
