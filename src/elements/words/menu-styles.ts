import { css } from 'lit';

export const menuStyles = css`
  .menu {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: auto;
    container-type: size;
  }
  .menu > div {
    display: grid;
    justify-items: center;
    gap: min(1.2em, 3cqh);
    max-width: 100%;
    margin: auto;
    padding: 0.5em;
    text-align: center;
  }
  .title {
    display: flex;
    gap: 0.05em;
    font-size: min(10.8cqw, 17cqh, 5.2em);
  }
  .title > span {
    position: relative;
    width: 1em;
    height: 1em;
    rotate: -5deg;
  }
  .title > :nth-child(even) {
    rotate: 4deg;
    translate: 0 0.1em;
  }
  .title > :nth-child(3n + 1) .tile {
    background: #ffd84d;
  }
  .title > :nth-child(3n) .tile {
    background: #ffc6b3;
  }
  .tagline {
    font-size: clamp(1em, 4cqmin, 1.4em);
    font-weight: 700;
  }
  .card,
  .entry {
    border: 3px solid var(--outline);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 4px #33254d40;
  }
  .card {
    display: grid;
    justify-items: center;
    gap: 0.6em;
    max-width: 44em;
    padding: 0.7em;
  }
  .menu [tabindex='-1'] {
    outline: 0;
  }
  .entries {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8em;
  }
  .entry {
    flex-direction: column;
    gap: 0.1em;
    width: 13em;
    padding: 0.6em 0.3em;
    font-size: clamp(1em, 3.6cqmin, 1.35em);
  }
  .pictures {
    display: flex;
  }
  .pictures > * {
    width: 3.3em;
    height: 3.3em;
  }
  .device {
    box-sizing: border-box;
    margin-inline: 0.2em;
    padding: 0.1em 0.25em;
    border: 3px solid var(--outline);
    border-bottom-width: 0.45em;
    border-radius: 0.6em;
    background: #bfe6ee;
    rotate: -6deg;
  }
  .device + .device {
    rotate: 6deg;
  }
  .device .portrait {
    width: 100%;
    height: 100%;
  }
  /* Three in a column must fit a phone. */
  @container (max-aspect-ratio: 1) and (max-height: 40em) {
    .three .pictures {
      font-size: 0.7em;
    }
    .three .entry {
      width: 15em;
      padding-block: 0.3em;
    }
  }
  .accepted {
    display: block;
    padding-block: 0;
  }
  .accepted summary {
    padding-block: 0.7em;
    cursor: pointer;
  }
  .accepted .row {
    padding-bottom: 0.7em;
  }

  .seats ol {
    display: grid;
    gap: 0.5em 1.2em;
    margin: 0;
    padding: 0;
  }
  @container (min-width: 45em) and (max-height: 26em) {
    .seats ol {
      --seat: 20em;
      grid-template-columns: 1fr 1fr;
    }
  }
  .seats li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: min(100cqw - 3em, var(--seat, 24em));
    max-width: 100%;
  }
  .seats .portrait {
    width: 44px;
    height: 44px;
  }
  .seats :is(input, select) {
    height: 44px;
    padding: 0 0.5em;
    border: 2px solid var(--soft);
    border-radius: 0.7em;
    font: inherit;
    color: inherit;
    background: var(--paper);
  }
  .seats input {
    flex: 1;
    width: 0;
  }
  .seats input::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  .seats input:disabled {
    border-color: transparent;
    font-weight: 700;
    opacity: 1;
  }
  .seats .row button {
    padding-inline: 0.7em;
  }
  .remove {
    padding: 0;
  }
`;
