import { css } from 'lit';

/** The dialog is as large as the window, so that the back row can read the code. */
export const sheetStyles = css`
  .class-sheet {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: size;
  }
  .class-head,
  .class-foot {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em 0.5em;
    padding: 0.3em 0.5em 0.3em 1em;
  }
  .class-head {
    justify-content: space-between;
    border-bottom: 2px solid var(--edge);
  }
  .class-tabs {
    display: flex;
    gap: 0.3em;
  }
  .class-tabs [aria-pressed='true'] {
    color: var(--paper);
    background: var(--ink);
  }
  .class-foot {
    flex-wrap: wrap;
    justify-content: end;
    padding-bottom: 0.5em;
    border-top: 2px solid var(--edge);
  }
  .class-foot p {
    flex: 1 1 15em;
  }
  .class-foot [aria-disabled='true'] {
    opacity: 0.5;
  }
  .class-foot.is-asking {
    font-weight: 700;
    background: #ff5a4d24;
  }
  .class-lock.is-locked {
    color: var(--paper);
    background: var(--ink);
  }
  .class-note {
    font-size: 0.875em;
    line-height: 1.2;
    color: var(--soft);
  }
  .class-wait {
    display: grid;
    gap: 1em;
    justify-items: center;
    margin: auto;
    padding: 1em;
    font-size: 1.2em;
    text-align: center;
  }
  .class-results {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.5em;
    padding: 0.8em;
    overflow: auto;
    overscroll-behavior: contain;
  }

  .lobby {
    display: flex;
    flex: 1;
    min-height: 0;
    container-type: size;
  }
  .invitation {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.4em 0.8em;
    width: 45%;
    padding: 0.6em;
    font-size: clamp(1em, 3.8cqmin, 1.6em);
    text-align: center;
    background: var(--tint);
  }
  .qr {
    flex: none;
    width: min(52cqh, 38cqw);
    aspect-ratio: 1;
  }
  .invitation.is-locked :is(.qr, .room-code) {
    opacity: 0.25;
  }
  .way-in {
    display: grid;
    gap: 0.3em;
    min-width: 0;
    line-height: 1.2;
    text-wrap: balance;
  }
  .way-in .icon {
    vertical-align: bottom;
  }
  .address {
    display: block;
    font-size: 1.15em;
  }
  .room-code {
    font-size: min(12cqh, 5.2cqw);
  }
  .roll {
    flex: 1;
    min-width: 0;
    padding: 0.6em 0.8em;
    overflow: auto;
    overscroll-behavior: contain;
    font-size: clamp(1em, 3.4cqmin, 1.4em);
    /* A shadow at its foot, which the paper covers at the end of the list. */
    background:
      linear-gradient(#0000, var(--paper) 40%) bottom / 100% 2em no-repeat local,
      linear-gradient(#0000, #0004) bottom / 100% 0.8em no-repeat;
  }
  .roll ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    margin: 0.5em 0 0;
    padding: 0;
    list-style: none;
  }
  .roll button {
    gap: 0.25em;
    padding: 0 0.5em 0 0.8em;
    color: #33254d;
    background: #ffd966;
    animation: pop 0.3s;
  }
  .roll :nth-child(3n + 2) > button {
    background: #9ce3d5;
  }
  .roll :nth-child(3n) > button {
    background: #ffbfd0;
  }
  .roll li.is-away > button {
    border: 2px dashed var(--soft);
    color: var(--soft);
    background: none;
  }
  .roll .icon {
    width: 0.9em;
    height: 0.9em;
    opacity: 0.6;
  }

  @container (max-height: 19em) {
    .invitation {
      flex-direction: row;
      width: 60%;
    }
    .qr {
      width: min(88cqh, 25cqw);
    }
    .room-code {
      font-size: 3.8cqw;
    }
  }
  @container (max-width: 55em) {
    .class-lock span {
      display: none;
    }
    .class-lock {
      padding: 0;
    }
  }
  @container (max-width: 36em) {
    .class-head .has-tabs {
      display: none;
    }
    .class-head,
    .class-foot {
      padding-inline: 0.5em;
    }
    .class-foot p {
      flex-basis: 100%;
    }
    .class-foot button:not(.class-lock) {
      flex: auto;
      padding-inline: 0.4em;
    }
    .class-foot .primary .icon {
      display: none;
    }
    .lobby {
      flex-direction: column;
    }
    .invitation {
      flex-direction: row;
      width: auto;
      padding: 0.5em;
      gap: 0.5em;
    }
    .qr {
      width: 36cqw;
    }
    .address {
      font-size: 1em;
    }
    .room-code {
      font-size: 7cqw;
    }
  }
`;
