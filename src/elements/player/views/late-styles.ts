import { css } from 'lit';
import type { Part } from '../player.js';

const styles = css`
  .tall {
    --panel: 22em;
  }
  /* Controls that come and go keep their room, so that the picture stays under the finger. */
  .below.steady .panel {
    flex: 1 1 var(--reserved);
  }
  .below.steady .picture {
    min-height: min(70cqw, 48cqh);
  }
  .playing .view {
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
  }
  /* The last resort before a list scrolls. */
  .tight .card {
    gap: 3px;
    line-height: 1.15;
  }
  .tight .options {
    gap: 5px;
  }
  .frame .tight :is(.options button, .before, .outcome p) {
    font-size: 0.875em;
  }
  .frame .tight .before {
    padding: 0.15em 0.3em;
    text-wrap: wrap;
  }
  .tight .options button {
    padding: 0.1em 0.4em;
  }
  [dir='rtl'] .beside .bubble svg {
    left: calc(100% + 1px);
    --turn: -90deg;
  }
  mark {
    border-radius: 0.2em;
    color: #33254d;
    background: #ffe36e;
    box-shadow: 0 0 0 2px #ffe36e;
  }
  @media (forced-colors: active) {
    .narration,
    .captions .caption {
      color: CanvasText;
    }
    .bubble svg,
    .star {
      fill: Canvas;
    }
    .star {
      stroke: CanvasText;
    }
    .lit .star {
      fill: CanvasText;
    }
  }
`;

/** What the core's views can do without for their first line. */
export const lateStyles: Part = { styles: [styles] };
