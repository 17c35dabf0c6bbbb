import { css } from 'lit';
import { invitationStyles, problemStyles } from '../../joining.js';

export const onlineStyles = css`
  ${invitationStyles}
  ${problemStyles}
  .online,
  .lobby {
    gap: min(0.6em, 1.4cqh);
    box-sizing: border-box;
    max-width: calc(100cqw - 1em);
  }
  .online input:not([type]) {
    box-sizing: border-box;
    width: 10em;
    height: 44px;
    padding: 0 0.5em;
    border: 2px solid var(--soft);
    border-radius: 0.7em;
    font: inherit;
    color: inherit;
    background: var(--paper);
  }
  .online #code {
    width: 7.5em;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-align: center;
    text-transform: uppercase;
  }
  .online #code::placeholder {
    font-weight: 400;
    letter-spacing: 0;
    color: var(--soft);
    text-transform: none;
    opacity: 1;
  }
  .own-name {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .ways form {
    display: grid;
    flex: 1 1 auto;
    gap: 0.2em;
    padding: 0.4em 0.6em 0.6em;
    border: 2px dashed var(--edge);
    border-radius: 0.9em;
  }
  .ways form > :first-child {
    font-weight: 700;
  }
  .counts {
    display: flex;
    gap: 0.2em;
  }
  .count {
    position: relative;
  }
  .count input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .count span {
    display: grid;
    place-items: center;
    box-sizing: border-box;
    width: 44px;
    height: 44px;
    border: 2px solid var(--soft);
    border-radius: 0.5em;
    font-weight: 700;
  }
  .count :checked + span {
    border: 4px solid var(--outline);
    color: var(--outline);
    background: #ffd84d;
  }
  .count :focus-visible + span {
    outline: 3px solid;
    outline-offset: 1px;
  }

  .room-code {
    font-size: clamp(1.6em, 9cqmin, 3.2em);
    line-height: 1.25;
  }
  .qr {
    width: min(32cqh, 16em);
  }
  .address {
    max-width: 24em;
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
  .people {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    margin: 0;
    padding: 0;
  }
  .people li {
    display: grid;
    justify-items: center;
    width: min(19cqw, 5.5em);
  }
  .people .portrait {
    width: clamp(2.2em, 11cqh, 4em);
  }
  .people span {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .people [aria-current='true'] {
    font-weight: 700;
  }
  .presence {
    display: contents;
  }
  .away .portrait {
    opacity: 0.35;
    filter: grayscale(1);
  }
  .lobby .row {
    align-items: center;
  }
  @container (min-aspect-ratio: 3/2) {
    .lobby {
      grid-template-columns: auto auto;
      align-items: center;
      column-gap: 1.2em;
    }
    .lobby .qr {
      grid-area: 1 / 2 / 6;
      width: min(64cqh, 34cqw, 20em);
    }
  }
`;
