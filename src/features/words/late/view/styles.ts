import { css } from 'lit';
import { tableStyles } from '../../../../word-table/styles/index.js';

export const styles = css`
  ${tableStyles}
  .challenge {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: var(--tint);
  }
  .challenge .backdrop {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .challenge .tiles-left {
    display: none;
  }
  .challenge .counter {
    display: grid;
    place-content: center;
    padding: 0 0.35em;
    font-size: 0.75em;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .challenge .counter b {
    font-size: 1.3em;
  }
  .challenge .reader {
    border: 2px solid var(--outline);
    border-radius: 50%;
    line-height: 1.8;
    text-align: center;
    color: #c93a32;
    background: #fffdf6;
  }
  .challenge .rival {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
    object-position: bottom;
    scale: -1 1;
  }
  .challenge .thinking {
    transform-origin: bottom;
    animation: rival-thinks 0.55s infinite alternate;
  }
  @keyframes rival-thinks {
    to {
      rotate: 4deg;
    }
  }
`;
