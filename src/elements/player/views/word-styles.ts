import { css } from 'lit';

/** Lines and cards: in the panel, and under `.over` as they lie on the picture. */
export const wordStyles = css`
  .line,
  .card {
    position: relative;
    font-size: calc(1em * var(--text));
    animation: pop 0.2s;
  }
  .line {
    font-size: calc(1em * max(1.15, var(--text)));
  }
  .card {
    gap: 0.45em;
    border-radius: calc(var(--radius) / 2);
    text-align: center;
    text-wrap: balance;
  }
  .list {
    min-height: 50px;
    margin: -4px;
    padding: 4px 4px 7px;
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
  /* The guard is up. */
  .card [aria-disabled='true'] {
    opacity: 0.5;
  }
  .narration {
    padding: 0.6em 0.9em;
    border: 2px solid #fff8;
    border-radius: var(--radius);
    font-family: var(--cuento-narration-font, Georgia, serif);
    color: var(--cuento-narration-text, #fff8e7);
    background: var(--cuento-narration, #33254d);
  }
  .bubble {
    padding: 0.45em 0.8em 0.55em;
    border: 2px solid;
    border-radius: 1em;
    color: var(--cuento-bubble-text, #33254d);
    background: var(--cuento-bubble, #fff);
  }
  .thought {
    border-style: dashed;
    border-radius: 1.6em;
    font-style: italic;
  }
  .bubble b {
    display: block;
    font-size: max(16px, 0.75em);
    color: var(--cuento-speaker, #a8326b);
  }
  .bubble svg {
    position: absolute;
    width: 18px;
    overflow: visible;
    fill: var(--cuento-bubble, #fff);
    stroke: currentColor;
    stroke-linejoin: round;
    transform: rotate(var(--turn)) translate(-50%, -2.5px);
    transform-origin: 0 0;
  }
  .bubble path {
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }
  .below .bubble {
    margin-top: 6px;
  }
  .below .bubble svg {
    top: -1px;
    left: clamp(1.6em, var(--speaker) - 10px, 100% - 1.6em);
    --turn: 180deg;
  }
  .beside .bubble {
    margin-inline-start: 6px;
  }
  .beside .bubble svg {
    inset-block-start: 50%;
    left: -1px;
    --turn: 90deg;
  }

  h2 {
    font-size: 1.3em;
    line-height: 1.15;
  }
  .cover {
    gap: 0.25em;
  }
  .cover .row {
    margin: 0.2em 0 3px;
  }
  .about,
  .synopsis {
    font-size: max(16px, 0.8em);
    color: var(--soft);
  }
  .synopsis {
    display: -webkit-box;
    flex: none;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    color: inherit;
  }
  /* A reader who has begun needs the buttons more. */
  :is(.below, .short) .begun .synopsis {
    display: none;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .over :is(.card, .narration) {
    position: absolute;
    inset: auto 0 2.5%;
    width: fit-content;
    max-width: 94%;
    max-height: 95%;
    margin: auto;
    padding: 0.6em 1em;
    border-radius: var(--radius);
    text-align: center;
    text-wrap: balance;
    box-shadow: 0 0.2em 0.8em #0005;
  }
  .over .card {
    background: var(--paper);
  }
  .over .line {
    font-size: calc(1em * var(--text));
  }
  .over .strip.above {
    inset: 2.5% 0 auto;
  }
  .over .bubble {
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: max-content;
    min-width: 4.5em;
    max-width: var(--widest);
    transform-origin: var(--tailX) var(--tailY);
  }
  .over .bubble svg {
    top: calc(var(--tailY) - 2px);
    left: calc(var(--tailX) - 2px);
    width: calc(var(--stage) * 0.03);
  }
  /* It lies flat, to stay under the faces of the cover's picture. */
  .over .card.cover {
    display: grid;
    grid-template-columns: minmax(0, auto) auto;
    gap: 0 1em;
    text-align: start;
  }
  .over .cover .row {
    grid-area: 1/2/4;
    flex-flow: column;
    align-items: stretch;
  }

  .notices {
    position: absolute;
    inset: 0.4em 0.4em auto;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.7em;
    width: fit-content;
    margin: 0 auto 0.3em;
    padding: 0.4em 0.8em;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.2em 0.8em #0005;
  }
  .notice button {
    flex: none;
  }
`;
