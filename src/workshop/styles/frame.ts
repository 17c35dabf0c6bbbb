import { css } from 'lit';

export const frameStyles = css`
  :host {
    height: 100dvh;
    min-height: 20em;
  }
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--paper);
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }
  h1,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1:focus-visible,
  h2:focus-visible {
    outline: 0;
  }
  h2 {
    font-size: 1.1em;
  }
  button {
    overflow-wrap: normal;
  }
  button:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
  code {
    font: 0.9em var(--mono);
    color: var(--violet);
  }
  input,
  select,
  textarea {
    width: 100%;
    min-height: 44px;
    padding: 0.4em 0.7em;
    border: 2px solid var(--edge);
    border-radius: 0.7em;
    font: inherit;
    font-weight: 400;
    color: inherit;
    background: var(--page);
  }
  textarea {
    font: 0.85em var(--mono);
    resize: vertical;
  }
  label {
    display: grid;
    gap: 0.2em;
    font-size: 0.95em;
  }
  .round {
    flex: none;
    padding: 0;
  }
  .quiet {
    background: none;
  }
  .danger {
    color: #fff;
    background: #b3261e;
  }
  .hint {
    font-size: 0.9em;
    color: var(--soft);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .bar > :is(h2, select) {
    flex: 1;
    min-width: 0;
  }
  .bar h2 {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .banner,
  .drop {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em 1em;
    padding: 0.6em 1em;
    text-align: center;
  }
  .banner {
    background: var(--alarm);
  }
  .banner button {
    background: var(--page);
  }
  .drop {
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
  }
`;
