import { css } from 'lit';

export const controlStyles = css`
  .scores {
    display: flex;
    flex: 1;
    gap: 0.25em;
    min-width: 0;
    margin: 0;
    padding: 0;
  }
  .scores li {
    display: grid;
    flex: 1;
    grid-template: 'face who' auto 'face score' auto / auto minmax(0, 1fr);
    place-content: center;
    column-gap: 0.3em;
    min-width: 0;
    height: 44px;
    padding: 0 0.3em;
    border: 2px solid var(--edge);
    border-radius: 0.8em;
    background: var(--paper);
    line-height: 1.15;
  }
  .scores [aria-current='true'] {
    border-color: var(--outline);
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 2px var(--outline);
  }
  .scores .face {
    grid-area: face;
    width: 2.1em;
    height: 2.1em;
  }
  .face > * {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .scores .who {
    grid-area: who;
    overflow: hidden;
    font-size: 0.8em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .scores b {
    grid-area: score;
    font-size: 1.1em;
    white-space: nowrap;
  }
  .table-tools {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  .table-tools > * {
    height: 44px;
    padding: 0;
    border: 2px solid var(--edge);
    border-radius: 0.8rem;
    background: var(--paper);
  }
  .tiles-left {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 2.9em;
    font-size: 0.8em;
    line-height: 1.1;
    white-space: nowrap;
  }

  .table-message {
    grid-area: message;
    display: flex;
    align-items: center;
    min-height: 44px;
    border-radius: 0.8em;
    background: var(--paper);
    box-shadow: inset 0 0 0 2px var(--edge);
  }
  .table-message p {
    flex: 1;
    max-height: 100%;
    padding: 0 0.3em 0 0.7em;
    overflow: hidden;
    font-size: 0.875em;
    font-weight: 700;
    line-height: 1.15;
  }
  .table-message.good {
    --edge: #2f8a4c;
    color: var(--outline);
    background: #e2f7c9;
  }
  .table-message.bad {
    --edge: #c93a32;
    color: var(--outline);
    background: #ffe0d6;
  }
  .table-message .zoom {
    padding: 0;
    background: none;
  }
  .table-message .expert {
    max-width: 8.5em;
    padding: 0 0.6em;
    border-radius: 1em;
    font-size: 0.8em;
    line-height: 1.1;
    color: #fff;
    background: #6a35ad;
  }

  .rack {
    grid-area: rack;
    display: flex;
    justify-content: center;
    gap: 2px;
    height: calc(var(--slot) + 10px);
    padding: 2px 2px 4px;
    border: 2px solid var(--outline);
    border-radius: 0.8em;
    background: #c98a52;
    box-shadow: inset 0 -4px #a5673a;
  }
  .word-table .slot {
    position: relative;
    flex: 0 1 1em;
    min-width: 0;
    min-height: 0;
    height: 1em;
    padding: 0;
    border: 0;
    border-radius: 0.2em;
    font-size: var(--slot);
    background: #33254d26;
  }
  .slot[aria-pressed='true'] .tile {
    background: #ffd84d;
    box-shadow: 0 0.1em #33254d66;
    translate: 0 -0.14em;
  }
  .rack .uncover {
    flex: 1;
    min-height: 0;
    padding-block: 0;
    border-radius: 0.6em;
    line-height: 1.1;
  }

  .table-buttons {
    grid-area: buttons;
    display: flex;
    gap: 0.25em;
    min-height: 46px;
  }
  .word-table .table-buttons button {
    border-color: var(--outline);
    border-radius: 0.8rem;
    overflow-wrap: normal;
  }
  .table-tool {
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0;
    padding: 0 0.15em;
    background: var(--paper);
  }
  .table-tool .icon {
    width: 1.3em;
    height: 1.3em;
  }
  .table-tool span {
    font-size: 0.66em;
  }
  .table-buttons .finish {
    flex: 8 1 8em;
    gap: 0.3em;
    padding: 0 0.3em;
    line-height: 1.05;
  }
  /* On a narrow phone, its words and the score must fit beside four tools. */
  .table-buttons .table-tool ~ .finish {
    font-size: clamp(0.7em, 14cqw - 36px, 1em);
  }
  .finish b {
    padding: 0.25em 0.35em;
    border-radius: 0.6em;
    color: #fff;
    background: var(--outline);
  }
  .word-table .table-buttons [aria-disabled='true'] {
    border-color: var(--edge);
    color: var(--soft);
    background: var(--tint);
    box-shadow: none;
  }
`;
