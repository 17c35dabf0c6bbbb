import { css } from 'lit';

export const playerStyles = css`
  .frame {
    isolation: isolate;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--edge);
    -webkit-tap-highlight-color: transparent;
    --text: 1;
  }
  .large {
    --text: 1.25;
  }
  .huge {
    --text: 1.55;
  }
  .view {
    position: relative;
    container-type: inline-size;
    touch-action: manipulation;
    outline: 0;
  }
  .view:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--focus);
    border-radius: var(--radius) var(--radius) 0 0;
    pointer-events: none;
  }

  ::slotted([slot='poster']) {
    position: absolute !important;
    inset: 0 !important;
    width: 100% !important;
    height: 100% !important;
    object-fit: cover;
  }

  .panel {
    font-size: max(1em, 2.3cqw);
  }
  .line,
  .question {
    font-size: calc(1em * var(--text));
  }
  .card,
  .narration {
    position: absolute;
    inset: auto 0 2.5%;
    width: fit-content;
    max-width: 94%;
    max-height: 95%;
    margin: auto;
    padding: 0.6em 1em;
    overflow: auto;
    border-radius: var(--radius);
    text-align: center;
    text-wrap: balance;
    background: var(--paper);
    box-shadow: 0 0.2em 0.8em #0005;
    outline: 0;
    animation: pop 0.25s;
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    padding-bottom: 0.8em;
  }
  .above {
    inset: 2.5% 0 auto;
  }
  .narration {
    font-family: var(--cuento-narration-font, Georgia, serif);
    color: var(--cuento-narration-text, #fff8e7);
    background: var(--cuento-narration, #33254d);
    border: 2px solid #fff8;
  }
  .bubble {
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: max-content;
    min-width: 4.5em;
    max-width: var(--widest);
    padding: 0.45em 0.8em 0.55em;
    border: 2px solid;
    border-radius: 1em;
    color: var(--cuento-bubble-text, #33254d);
    background: var(--cuento-bubble, #fff);
    transform-origin: var(--tailX) var(--tailY);
    animation: pop 0.2s;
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
    top: calc(var(--tailY) - 2px);
    left: calc(var(--tailX) - 2px);
    width: 3cqw;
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
  h2 {
    font-size: 1.45em;
    line-height: 1.15;
  }
  .cover {
    max-width: min(94%, 30em);
    padding-inline: 1.4em;
    gap: 0.25em;
  }
  .about,
  .synopsis {
    font-size: max(16px, 0.8em);
    color: var(--soft);
  }
  .synopsis {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    color: inherit;
  }
  /* Text does not shrink with a small stage, so the card lies flat to stay under the faces. */
  @container (600px <= width < 860px) {
    .cover {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0 1em;
      width: 94%;
      max-width: none;
      text-align: start;
    }
    .cover .row {
      grid-area: 1/2/4;
      flex-flow: column;
      align-items: stretch;
    }
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .below .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0.7em;
  }
  .narrow .panel {
    min-height: 13em;
  }
  .below :is(.line, .card) {
    position: relative;
    inset: 0;
    width: auto;
    max-width: none;
    max-height: none;
    margin: 0;
    box-shadow: none;
  }
  .below .line {
    font-size: calc(1.15em * var(--text));
  }
  .below .narration {
    text-align: start;
    text-wrap: wrap;
  }
  .below .card {
    padding: 0;
    overflow: visible;
  }
  /* Two lines of title and three of synopsis fit the panel; a reader who has begun needs the buttons more. */
  .below .cover {
    gap: 0.2em;
  }
  .below .cover h2 {
    font-size: 1.2em;
  }
  .below .begun .synopsis {
    display: none;
  }
  .below .bubble svg {
    top: 0;
    left: clamp(1.6em, var(--speaker), 100% - 1.6em);
    width: 1.3em;
    --turn: 180deg;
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
  .gap {
    flex: 1;
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: end;
    min-height: 3.5em;
    padding: 0 min(0.6em, 1%);
  }
  .tool {
    width: 44px;
    padding: 0;
  }
  .tool:not(.primary) {
    background: none;
  }
`;
