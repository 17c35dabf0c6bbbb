import { css } from 'lit';
import { tableStyles } from '../../word-table/styles/index.js';
import { menuStyles } from './menu-styles.js';
import { onlineStyles } from './online/styles.js';

const night = css`
  --sky: linear-gradient(#221a4f, #46308a 60%, #8a559a);
  --sun: #fdf0c0;
  --cloud: #ffffff1f;
  --far: #43407f;
  --leaves: #23564f;
  --middle: #2c5f62;
  --near: #21494f;
`;

export const styles = css`
  ${tableStyles}
  ${menuStyles}
  ${onlineStyles}
  .frame {
    container-type: inline-size;
  }
  /* As tall as a board with its controls underneath, but never taller than the window. */
  .words {
    --outline: #33254d;
    --sky: linear-gradient(#8fd3e0, #d5eedc 50%, #ffe3a3 78%);
    --sun: #fffbe0;
    --cloud: #fffaf0;
    --far: #b5d69a;
    --leaves: #4fa36b;
    --middle: #8cc578;
    --near: #6db36f;
    position: relative;
    isolation: isolate;
    height: min(var(--cuento-max-height, 100svh - 4px), 100cqw + 15em, 56em);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sky);
  }
  :host([theme='dark']) .words {
    ${night}
  }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme='light'])) .words {
      ${night}
    }
  }
  .landscape {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .sun,
  .glow {
    fill: var(--sun);
  }
  .glow {
    opacity: 0.3;
  }
  .cloud {
    fill: var(--cloud);
  }
  .far {
    fill: var(--far);
  }
  .trunk {
    fill: #8a5a3c;
  }
  .leaves {
    fill: var(--leaves);
  }
  .middle {
    fill: var(--middle);
  }
  .near {
    fill: var(--near);
  }
  .flowers {
    stroke: var(--sun);
    stroke-width: 9;
    stroke-linecap: round;
  }
  .portrait {
    flex: none;
    stroke: var(--outline);
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .notes {
    max-height: 100%;
    padding: 0.3em 0.8em;
    overflow: auto;
    border: 2px solid var(--edge);
    border-radius: 0.8em;
    background: var(--paper);
  }
  .table-aside {
    container-type: size;
  }
  @container (max-height: 3.5em) {
    .notes {
      display: none;
    }
  }
  .rules,
  .history {
    margin: 0;
    padding: 0;
    text-align: start;
  }
  .rules li {
    margin: 0.4em 0 0.4em 1em;
  }
  .keys {
    color: var(--soft);
    text-align: start;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  .history li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.2em 0;
  }
  .history li + li {
    border-top: 1px dashed var(--edge);
  }
  .history b {
    margin-inline-start: auto;
    white-space: nowrap;
  }
  :is(.history, .result) .portrait {
    width: 1.9em;
    height: 1.9em;
  }
  .choices {
    display: grid;
    gap: 0.4em;
  }
  .result {
    border-spacing: 0;
  }
  .result :is(th, td) {
    padding: 0.1em 0.5em;
  }
  .result [scope='col'] {
    font-size: 0.8em;
    font-weight: 400;
    color: var(--soft);
    overflow-wrap: normal;
  }
  .result td {
    width: 4.2em;
    white-space: nowrap;
  }
  .result span {
    text-align: start;
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .winner {
    font-size: 1.2em;
    color: var(--on-accent);
  }
  .winner > * {
    background: var(--accent);
  }
  .winner > :first-child {
    border-radius: 0.7em 0 0 0.7em;
  }
  .winner > :last-child {
    border-radius: 0 0.7em 0.7em 0;
  }
  .winner .portrait {
    animation: cheer 0.5s 6 alternate;
  }
  @keyframes cheer {
    to {
      translate: 0 -0.3em;
      rotate: 10deg;
    }
  }
`;
