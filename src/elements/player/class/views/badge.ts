import { css, html } from 'lit';
import { icon } from '../../../icons.js';
import { LOCK, PEOPLE } from '../icons.js';
import type { ClassContext } from './context.js';

/** In a corner of the stage: the code for latecomers, how many are in, and the way to the class's dialog. */
export function badgeView({ player, word, seat, requests }: ClassContext): unknown {
  const { link, isOnline } = seat;
  const showsAnswers = player.store.status === 'ended' && !!link?.view.stories.length;
  const words = showsAnswers ? word('seeAnswers') : isOnline ? undefined : word('away');
  const figures = (): unknown =>
    html`<span class="unseen">${word('pupils')}:</span> ${link!.view.pupils.length}
      <span class="badge-code">
        <span class="unseen">${word('code')}:</span> <span translate="no">${link!.code}</span>
      </span>`;
  return html`<button
    class="class-badge ${isOnline || showsAnswers ? '' : 'is-away'}"
    part="class-badge"
    aria-haspopup="dialog"
    @click=${() => requests.showSheet(showsAnswers ? 'answers' : 'class')}
  >
    <span> ${icon(link?.view.isLocked ? LOCK : PEOPLE)} ${words ?? figures()} </span>
  </button>`;
}

export const badgeStyles = css`
  /* The button is as large as a finger needs, and what shows of it is smaller. */
  .frame .class-badge {
    position: absolute;
    z-index: 1;
    top: 0;
    right: 0;
    align-items: start;
    padding: 0.3em;
    border: 0;
    font-size: max(16px, 2.4cqw);
    background: none;
    outline-offset: -3px;
  }
  .words-above .class-badge {
    inset-block: auto 0;
    align-items: end;
  }
  .class-badge > span {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.05em 0.55em;
    border: 2px solid #53302a;
    border-radius: 1em;
    color: #40231e;
    background: #fffaf0;
  }
  .class-badge .icon {
    width: 1.2em;
    height: 1.2em;
  }
  .class-badge.is-away > span {
    background: #ffe0d6;
  }
  .badge-code {
    margin-left: 0.2em;
    padding-left: 0.5em;
    border-left: 2px solid #e3d3b6;
    letter-spacing: 0.08em;
  }
  @container (max-width: 22em) {
    .badge-code {
      display: none;
    }
  }
`;
