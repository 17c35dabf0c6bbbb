import { css } from 'lit';
import { boardStyles } from './board.js';
import { controlStyles } from './controls.js';

/** The controls go under the board in a tall box, and beside it in a wide one. */
export const tableStyles = css`
  ${boardStyles}
  ${controlStyles}
  .word-table {
    --outline: #33254d;
    position: absolute;
    inset: 0;
    container: word-table / size;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .table-layout {
    --slot: min(3.6em, (100cqw - 28px) / 7, 10cqh);
    --board: min(100cqw - 8px, 100cqh - var(--slot) - 170px);
    display: grid;
    grid-template: 'head' auto 'board' minmax(0, 1fr) 'message' 44px 'rack' auto 'buttons' auto / minmax(
        0,
        1fr
      );
    gap: 4px;
    height: 100%;
    padding: 4px 4px 6px;
  }
  .table-head {
    grid-area: head;
    display: flex;
    gap: 0.25em;
  }
  .table-aside {
    grid-area: aside;
    display: none;
    min-height: 0;
  }
  @container word-table (max-width: 30em) {
    :is(.seats-3, .seats-4) .face {
      display: none;
    }
    .scores:is(.seats-3, .seats-4) li {
      column-gap: 0;
      padding: 0 0.1em;
      text-align: center;
    }
  }
  @container word-table (min-aspect-ratio: 6 / 5) {
    .table-layout {
      --board: min(100cqh - 14px, 100cqw - 21.5em);
      --side: min(100cqw - var(--board) - 22px, 28em);
      --slot: calc((var(--side) - 20px) / 7);
      grid-template:
        'board head' auto 'board aside' minmax(0, 1fr) 'board message' auto 'board rack' auto
        'board buttons' auto / var(--board) var(--side);
      justify-content: center;
      gap: 6px 10px;
      padding: 6px 6px 8px;
    }
    .table-aside {
      display: block;
    }
    .scores:is(.seats-3, .seats-4) {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .table-tools {
      align-items: start;
    }
  }
  @container word-table (min-aspect-ratio: 6 / 5) and (min-height: 30em) {
    .table-layout {
      --board: min(100cqh - 28px, 100cqw - 24em);
      --side: min(100cqw - var(--board) - 44px, 28em);
      gap: 10px 16px;
      padding: 14px;
    }
    .scores li,
    .table-message {
      height: auto;
      min-height: 3.6rem;
      font-size: 1.15em;
    }
    .table-buttons {
      min-height: 3.6em;
    }
  }

  .table-shade {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0.5em;
    background: #33254d80;
  }
  .table-dialog {
    display: grid;
    gap: 0.6em;
    min-width: min(100%, 18em);
    max-width: 34em;
    max-height: 100%;
    padding: 0.8em;
    overflow: auto;
    border: 3px solid var(--outline);
    border-radius: var(--radius);
    outline: 0;
    text-align: center;
    background: var(--paper);
    animation: pop 0.15s;
  }
  .table-dialog h2 {
    font-size: 1.25em;
  }
  .letters {
    --slot: 44px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
`;
