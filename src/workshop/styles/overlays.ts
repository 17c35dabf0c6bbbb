import { css } from 'lit';

export const overlayStyles = css`
  .dropping {
    position: absolute;
    inset: 0.5em;
    z-index: 400;
    display: grid;
    place-items: center;
    border: 4px dashed var(--violet);
    border-radius: var(--radius);
    font-size: 1.6em;
    font-weight: 700;
    background: var(--paper);
    opacity: 0.93;
    pointer-events: none;
  }
  .notices {
    position: absolute;
    inset: auto 0.6em 0.8em;
    z-index: 300;
    pointer-events: none;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: fit-content;
    max-width: min(100%, 40em);
    margin: auto;
    padding: 0.4em 0.4em 0.4em 1em;
    border: 2px solid var(--violet);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: 0 6px 24px #0004;
    white-space: pre-line;
    pointer-events: auto;
  }
  .notice.trouble {
    border-color: var(--red);
  }
  dialog {
    width: min(34em, 100vw - 1em);
    max-width: none;
    max-height: calc(100dvh - 1em);
    padding: 0.8em 1.1em 0.4em;
    border: 0;
    border-radius: var(--radius);
    color: inherit;
    background: var(--paper);
    box-shadow: 0 12px 48px #0006;
  }
  dialog.wide-dialog {
    width: min(62em, 100vw - 1em);
  }
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  dialog::backdrop {
    background: #1d1533aa;
  }
  dialog h2 {
    font-size: 1.25em;
  }
  dialog .notices {
    position: sticky;
    inset: auto 0 0;
  }
  summary {
    padding: 0.7em 0.2em;
    font-weight: 700;
    cursor: pointer;
  }
  details {
    border-bottom: 1px solid var(--edge);
  }
  details > :not(summary) {
    margin-bottom: 0.6em;
  }
  dd {
    margin-bottom: 0.55em;
  }
  .sample {
    width: 100%;
    height: 11em;
    object-fit: contain;
    padding: 0.4em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  .compared {
    display: flex;
    gap: 0.6em;
    text-align: center;
  }
  .compared figure {
    flex: 1;
    min-width: 0;
    margin: 0;
  }
  .compared img {
    width: 100%;
    height: 8em;
    object-fit: contain;
    border-radius: 0.8em;
    background: var(--tint);
  }
  audio {
    width: 100%;
  }
  .stacked {
    display: grid;
    gap: 0.6em;
  }
  .naming {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0.5em;
  }
  .naming label {
    flex: 1 1 11em;
  }
`;
