import { css, html, unsafeCSS } from 'lit';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import { contents, contentStyles } from './contents.js';
import { catalogueOf } from './model.js';
import { carried } from './party.js';
import { pieceStyles } from './pieces.js';
import { animateReward, reward, rewardStyles } from './reward.js';

const toolStyles = css`
  .bag {
    position: relative;
  }
  .bag svg {
    flex: none;
    width: 36px;
    fill: #ff9d42;
    stroke: #53302a;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .bag .tag {
    position: absolute;
    top: -0.3em;
    right: -0.5em;
    font-size: 0.75em;
  }
`;

const styles = unsafeCSS([pieceStyles, rewardStyles, contentStyles, toolStyles].join(''));

export function createView(): FeatureView {
  /** An open bag draws from the latest one, since the page may move the story on meanwhile. */
  let latest: ViewContext;
  const open = (): void =>
    latest.openSheet({ title: () => latest.word('bag.open'), render: () => contents(latest) });

  function tools(context: ViewContext): unknown {
    latest = context;
    const { items, fighters } = catalogueOf(context);
    const name = context.word('bag.open');
    if (!items.size && !fighters.size) return;
    const { length } = carried(context);
    return html`<button
      class="tool bag"
      part="control"
      title=${name}
      aria-label="${name}: ${length}"
      aria-haspopup="dialog"
      @click=${open}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5c0-4 6-4 6 0M2 13h20v7H2z" fill="#c96a2b" />
        <path d="M4 11q0-6 8-6t8 6v8q0 3-3 3H7q-3 0-3-3z" />
        <path d="M4 11q0-6 8-6t8 6q-8 5-16 0M8 16h8v4H8zM11 11h2v3h-2z" fill="#ffd04a" />
      </svg>
      ${length ? html`<b class="tag">${length}</b>` : ''}
    </button>`;
  }

  return { styles, tools, stage: reward, shown: animateReward };
}
