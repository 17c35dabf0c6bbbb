import { css } from 'lit';
import { COMPASS } from '../model.js';

/** Each compass point's cell in the compass, and the turn of its arrow. */
const points = [...COMPASS].map(
  ([way, [across, down]]) =>
    `.compass .${way}{grid-area:${down + 2}/${across + 2}}.${way} .icon{rotate:${Math.atan2(across, -down)}rad}`,
);

export const pointStyles = points.join('');

export const controlStyles = css`
  .steady .panel {
    container: panel / size;
  }
  /* The question shares its row with the small chart, or with the thing that was picked. */
  .steady .question.asks-explore {
    display: grid;
    grid-template: auto minmax(50px, max-content) max-content / minmax(0, 1fr) auto;
    gap: 5px;
    align-content: start;
    align-items: center;
    height: 100cqh;
    text-align: start;
    animation: none;
  }
  .asks-explore #question {
    font-weight: 400;
    line-height: 1.15;
    text-wrap: wrap;
  }
  .place {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1/-1;
    align-self: stretch;
    align-content: start;
    gap: 5px;
  }
  .choices {
    display: contents;
  }
  .choices button {
    flex: auto;
    gap: 0.2em;
    padding: 0 0.2em;
    border-radius: var(--cuento-radius, 0.9em);
    font-size: 0.8125em;
    line-height: 1.1;
    overflow-wrap: normal;
    box-shadow: 0 2px #0003;
  }
  .choices button > [aria-hidden] {
    max-width: 6em;
  }
  .choices :is(.pictured, .exit) {
    flex-direction: column;
    gap: 0;
    font-size: 0.75em;
  }
  .choices :is(.pictured, .exit) > [aria-hidden] {
    max-width: 9em;
  }
  .choices .pic {
    flex: none;
    width: 30px;
    height: 26px;
  }
  .tight .asks-explore #question {
    font-size: 0.875em;
  }
  .tight .choices.buttons button {
    flex-basis: min-content;
    padding-inline: 0.15em;
    font-size: 0.75em;
  }
  .tight .carrieds :not(.offer) > img + [aria-hidden],
  .tight .buttons .icon,
  .leads-to {
    display: none;
  }
  :is(.exits, .verbs) button {
    color: var(--cuento-option-text, #33254d);
    background: var(--cuento-option, #9ce3d5);
  }
  .verbs button {
    flex: 1 7em;
    min-height: 52px;
    font-size: 1em;
    background: var(--cuento-option, #ffd966);
  }
  .tight .verbs button {
    min-height: 44px;
  }
  .carrieds button {
    border: 2px dashed #c96a2b;
  }

  .choices .offer {
    color: var(--cuento-option-text, #33254d);
    background: var(--cuento-option, #ffbfd0);
  }

  .navigation {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .subject,
  .charted {
    width: 56px;
    height: 44px;
  }
  .charted {
    padding: 0;
    overflow: hidden;
    border-color: var(--edge);
    border-radius: var(--cuento-radius, 0.9em);
  }
  .tight .subject {
    max-height: 32px;
  }
  /* In a small panel the list has the exits, and the compass is only a row of arrows to walk with. */
  .compass,
  .compass > :not(.step) {
    display: none;
  }
  .walks .compass {
    display: flex;
    gap: 3px;
  }
  .compass > * {
    padding: 0;
  }
  .walks {
    grid-row: 4;
    grid-column: 1/-1;
  }

  @container panel (min-height: 23em) {
    .steady .question.asks-explore {
      grid-template: auto auto minmax(50px, max-content) max-content / minmax(0, 1fr);
      gap: 8px;
      text-align: center;
    }
    .asks-explore #question {
      font-weight: 700;
    }
    .navigation,
    .subject {
      grid-row: 1;
      width: auto;
      height: 136px;
    }
    .charted {
      flex: 0 1 200px;
      height: auto;
    }
    .navigation .compass {
      display: grid;
      flex: none;
      grid-template: repeat(3, 44px) / repeat(3, 44px);
      gap: 0;
      border: 2px solid var(--edge);
      border-radius: 50%;
      background: var(--tint);
    }
    .compass::before {
      content: '';
      grid-area: 2/2;
      background: linear-gradient(#e0475b 50%, var(--soft) 0);
      clip-path: polygon(50% 8%, 70% 50%, 50% 92%, 30% 50%);
    }
    .navigation .compass > * {
      display: grid;
      place-items: center;
    }
    .compass span {
      color: var(--soft);
    }
  }
  @container panel (min-height: 32em) or ((min-height: 23em) and (min-width: 21em)) {
    .choices {
      display: flex;
      flex: 100%;
      flex-wrap: wrap;
      gap: 6px;
    }
    .choices :is(button, .pictured, .exit) {
      flex-direction: row;
      gap: 0.3em;
      padding-inline: 0.4em;
      font-size: 0.875em;
    }
    .frame .choices button > [aria-hidden] {
      max-width: none;
    }
    .leads-to {
      display: inline;
    }
    .choices .pic {
      width: 38px;
      height: 38px;
    }
  }

  .chart {
    width: 100%;
    height: 100%;
    min-height: 0;
    fill: #33254d;
  }
  .sheet .chart {
    max-height: 32em;
    overflow: visible;
  }
  .chart path {
    stroke: #c96a2b;
    stroke-width: 6;
  }
  .chart .here :not(text) {
    fill: #e0475b;
    stroke: #fff;
    stroke-width: 3;
  }
  .chart p {
    font-size: 11px;
    line-height: 1;
    text-align: center;
    background: var(--paper);
  }
`;
