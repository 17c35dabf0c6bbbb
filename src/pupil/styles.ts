import { css } from 'lit';

export const styles = css`
  .frame {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-height: 100svh;
    padding: 0.3em 0.6em 0.6em;
    font-size: clamp(1.125rem, 3.4vmin, 1.6rem);
    background: linear-gradient(#221a4f, #46308a 55%, #b4649f);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    width: min(100%, 44em);
    margin: 0 auto;
    padding-left: 0.5em;
    font-weight: 700;
    line-height: 1.15;
    color: #fff;
    --focus: #9fd3ff;
  }
  /* A long name takes no room from the options. */
  header > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header .is-away {
    font-size: 16px;
    white-space: normal;
  }
  header button {
    display: block;
    flex: none;
    max-width: 50%;
    padding: 0 0.5em;
    font-size: 0.85em;
    font-weight: 400;
    text-decoration: underline;
    background: none;
  }
  .card {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.55em;
    width: min(100%, 24em);
    margin: auto;
    padding: 0.9em;
    border-radius: var(--radius);
    text-align: center;
    text-wrap: balance;
    background: var(--paper);
    box-shadow: 0 0.2em 0.8em #0005;
  }
  h1 {
    margin: 0;
    font-size: 1.5em;
    line-height: 1.15;
    outline: 0 !important;
  }
  .moon {
    width: min(6em, 19svh);
  }
  .note {
    font-size: max(16px, 0.8em);
    color: var(--soft);
  }
  label {
    display: grid;
    gap: 0.1em;
    width: 100%;
    font-weight: 700;
  }
  input {
    width: 100%;
    height: 2.2em;
    padding: 0 0.6em;
    border: 2px solid var(--soft);
    border-radius: 0.6em;
    font: inherit;
    font-size: 1.2em;
    text-align: center;
    color: inherit;
    background: var(--paper);
  }
  [name='code'] {
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .primary {
    width: 100%;
    font-size: 1.2em;
  }

  .question {
    flex: 1;
    align-items: stretch;
    width: min(100%, 44em);
    margin: 0 auto;
    padding: 0.7em;
  }
  /* A phone's keyboard takes the lower half. */
  .question.is-typed {
    flex: none;
  }
  /* On a narrow phone, a pupil's own large text is large enough, and more would hide the last options. */
  .question h1 {
    font-size: clamp(1rem, 6vw, 1.25em);
  }
  .options {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    gap: 0.55em;
  }
  .options button,
  .answer {
    padding: 0.25em 0.7em;
    border-radius: 0.8em;
    font-size: clamp(1rem, 6.3vw, 1.3em);
    font-weight: 700;
    line-height: 1.15;
    color: #33254d;
    box-shadow: 0 4px #0003;
  }
  .options button {
    position: relative;
  }
  .answer {
    width: 100%;
    padding: 0.6em;
  }
  /* As on the projector. */
  .colour-0 {
    background: #ffd966;
  }
  .colour-1 {
    background: #9ce3d5;
  }
  .colour-2 {
    background: #ffbfd0;
  }
  .is-right {
    background: #9af0b4;
  }
  .has-vote [aria-pressed='false'] {
    opacity: 0.7;
    scale: 0.95;
  }
  .options [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 3px var(--ink);
  }
  .options [aria-pressed='true']::after {
    content: '';
    position: absolute;
    top: -0.35em;
    right: -0.3em;
    width: 0.5em;
    height: 0.5em;
    border: 0.3em solid var(--ink);
    border-radius: 50%;
    background: var(--paper);
  }
  .options [aria-disabled] {
    opacity: 0.5;
  }
  .typed {
    display: grid;
    gap: 0.6em;
  }
  .status {
    font-size: clamp(16px, 4.8vw, 1em);
    padding: 0.15em;
    border-radius: 1em;
    font-weight: 700;
    color: var(--soft);
  }
  .is-sent {
    color: #33254d;
    background: #9af0b4;
  }

  @media (orientation: landscape) {
    .options {
      display: flex;
      flex-wrap: wrap;
    }
    .options button {
      flex: 1 1 30%;
    }
    /* Four are two and two. */
    .options button:first-child:nth-last-child(4),
    .options button:first-child:nth-last-child(4) ~ button {
      flex-basis: 45%;
    }
  }
  @media (max-height: 28em) and (min-width: 28em) {
    .join {
      display: grid;
      grid-template-columns: 1fr 1fr;
      width: min(100%, 34em);
    }
    .join > :not(label) {
      grid-column: 1 / -1;
    }
  }
  @media (max-height: 28em) {
    .join .moon {
      display: none;
    }
    .card {
      gap: 0.35em;
    }
    .frame {
      padding-block: 0 0.3em;
    }
    .question :is(h1, .options button) {
      font-size: clamp(1rem, 5.3vw, 1.1em);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation: appear 0.25s;
    }
    .moon,
    .answer {
      animation: pop 0.4s;
    }
  }
`;
