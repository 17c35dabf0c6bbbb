import { css } from 'lit';

export const styles = css`
  .cutout-start {
    display: grid;
    place-items: center;
    align-content: center;
    gap: 0.8em;
    min-height: min(20em, 65vh);
    padding-bottom: 0.6em;
    font-size: 1.1em;
    text-align: center;
  }
  .cutout-start p {
    max-width: 26em;
  }
  .cutout-start .example {
    height: min(11em, 32vh);
  }
  .cutout-start .snipping {
    font-size: 2.5em;
    color: var(--violet);
  }
  @media (prefers-reduced-motion: no-preference) {
    .cutout-start .snipping {
      animation: cutout-snip 0.35s infinite alternate;
    }
  }
  @keyframes cutout-snip {
    to {
      transform: scaleY(0.6);
    }
  }
  .cutout {
    display: grid;
    grid-template: minmax(9em, 1fr) auto / minmax(0, 1fr);
    gap: 0.3em 1em;
    height: min(52em, 100dvh - 6.4em);
    min-height: 21em;
  }
  .cutout .easel {
    position: relative;
    overflow: hidden;
    border-radius: 0.8em;
    background: linear-gradient(#8fd0f2 68%, #7cc56b 68%);
  }
  .cutout .easel :is(img, canvas) {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .cutout canvas {
    cursor: crosshair;
    touch-action: none;
  }
  .cutout .easel button {
    position: absolute;
    top: 0.4em;
    box-shadow: 0 1px 6px #0005;
  }
  .cutout .another {
    left: 0.4em;
  }
  .cutout .whole {
    right: 0.4em;
  }
  .cutout .easel p:not(:empty) {
    position: absolute;
    inset: auto 0.5em 0.5em;
    width: fit-content;
    margin: auto;
    padding: 0.3em 0.8em;
    border-radius: 0.8em;
    background: var(--paper);
    pointer-events: none;
  }
  .cutout .controls {
    display: grid;
    align-content: space-evenly;
    gap: 0.3em;
  }
  .cutout .slider,
  .cutout form {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .cutout .slider span,
  .cutout form button {
    flex: none;
  }
  .cutout .slider input {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--violet);
  }
  .cutout .actions {
    display: flex;
    gap: 0.25em;
  }
  .cutout .actions button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.1em;
    padding: 0.4em 0.1em;
    border-radius: 0.9em;
    font-size: 0.72em;
  }
  .cutout .actions .icon {
    font-size: 1.45em;
  }
  .cutout [aria-pressed='true'] {
    color: var(--page);
    background: var(--violet);
  }
  .cutout [aria-disabled='true'] {
    opacity: 0.45;
  }
  .cutout form {
    flex-wrap: nowrap;
    align-items: end;
  }
  .cutout form label {
    flex: 1;
  }
  @media (max-height: 38em) {
    .cutout .hint {
      display: none;
    }
  }
  @media (min-width: 36em) and (orientation: landscape) {
    .cutout {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21em;
      height: min(34em, 100dvh - 6.4em);
      min-height: 13em;
    }
  }
`;
