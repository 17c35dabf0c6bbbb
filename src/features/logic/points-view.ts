import { css, html } from 'lit';
import type { Run } from '../../model/run.js';
import type { State } from '../../model/state.js';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import { logicOf } from './model.js';

/** Nothing for a story with no score, or one that only the rules can work out. */
function pointsOf({ story, state, firstTries }: ViewContext): number | undefined {
  const { score } = logicOf({ story });
  if (!score) return story.isScored ? firstTries.filter(({ isRight }) => isRight).length : undefined;
  try {
    return +score.variable.value({ story, state } as Run);
  } catch {
    // It draws lots or divides by zero. The ending shows it.
  }
}

/** The score so far, in a corner of the stage, with what the last step won or lost. */
export function pointsView(): Pick<FeatureView, 'stage' | 'shown'> {
  /** As of the last step shown. Another state is another reading, in which nothing has been won yet. */
  let last: { state: State; points?: number; step: object; change: number } | undefined;

  function changeAt(context: ViewContext, points: number): number {
    if (last?.state !== context.state) return 0;
    return last.step === context.step ? last.change : points - (last.points ?? points);
  }

  const signed = (change: number): string => `${change > 0 ? '+' : '−'}${Math.abs(change)}`;

  return {
    stage(context) {
      const points = pointsOf(context);
      if (points === undefined || context.step.type === 'end') return;
      const change = changeAt(context, points);
      return html`<p class="points" part="points">
        ${change ? html`<b class="change ${change < 0 ? 'lost' : ''}" aria-hidden="true">${signed(change)}</b>` : ''}
        <span class="total"
          ><i aria-hidden="true">★</i><span class="unseen">${context.word('logic.score')}</span>
          <b>${points}</b></span
        >
      </p>`;
    },
    shown(context) {
      const { state, step, root } = context;
      const points = pointsOf(context);
      const change = points === undefined ? 0 : changeAt(context, points);
      last = { state, step, points, change };
      const badge = root.querySelector('.points .change');
      if (!badge) return;
      context.announce(`${signed(change)}. ${context.word('logic.score')}: ${points}`);
      context.animate(badge, { scale: [0, 1.5, 1] }, 0.6, { ease: 'easeOut' });
    },
  };
}

export const pointStyles = css`
  .points {
    position: absolute;
    z-index: 1;
    top: 0.3em;
    left: 0.3em;
    display: flex;
    flex-direction: row-reverse;
    gap: 0.25em;
    font-size: max(16px, 2.6cqw);
    pointer-events: none;
  }
  .words-above .points {
    inset-block: auto 0.3em;
  }
  .points > * {
    padding: 0 0.55em;
    border: 2px solid #53302a;
    border-radius: 1em;
    color: #40231e;
    background: #fffaf0;
  }
  .points i {
    font-style: normal;
    color: #b97400;
  }
  .points .change {
    background: #9af0b4;
  }
  .points .lost {
    background: #ffbfd0;
  }
`;
