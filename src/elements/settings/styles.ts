import { css } from 'lit';

export const styles = css`
  details {
    padding-bottom: 0.6em;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: fit-content;
    min-height: 44px;
    margin-inline-start: auto;
    padding: 0.3em 1em;
    border: 2px solid var(--edge);
    border-radius: 1.5em;
    font-weight: 700;
    background: var(--paper);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary:hover {
    border-color: var(--ink);
  }
  [open] summary .icon:last-child {
    rotate: 180deg;
  }
  .panel {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em 1.5em;
    background: var(--paper);
  }
  details .panel {
    margin-top: 0.5em;
    padding: min(1.2em, 4%);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    animation: appear 0.2s;
  }
  .large {
    font-size: 1.1em;
  }
  .huge {
    font-size: 1.2em;
  }
  .column {
    display: flex;
    flex: 1 1 19em;
    flex-direction: column;
    gap: 0.7em;
    min-width: 0;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3em;
    font-weight: 700;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
    font-weight: 700;
  }
  .line > :nth-child(2) {
    flex: 1 0 auto;
    max-width: calc(100% - 6.6em);
  }
  input,
  select,
  label {
    cursor: pointer;
  }
  [role='switch'] {
    appearance: none;
    position: relative;
    flex: none;
    width: 4em;
    height: 44px;
    margin: 0;
    margin-inline-start: auto;
    border-radius: 1.5em;
    font: inherit;
    color: var(--soft);
    background: none;
  }
  [role='switch']::before,
  [role='switch']::after {
    content: '';
    position: absolute;
    inset-block: calc(50% - 1.05em);
    inset-inline: 0;
    border: 2px solid;
    border-radius: 1.5em;
    background: var(--tint);
  }
  [role='switch']::after {
    inset-block: calc(50% - 0.7em);
    inset-inline-start: 0.35em;
    width: 0;
    height: 0;
    border-width: 0.7em;
    transition: inset-inline-start 0.15s;
  }
  [role='switch']:checked {
    color: var(--on-accent);
  }
  [role='switch']:checked::before {
    background: var(--accent);
  }
  [role='switch']:checked::after {
    inset-inline-start: 2.25em;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .choice {
    position: relative;
    display: grid;
    flex: 1 1 0;
    overflow-wrap: normal;
  }
  .choice input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }
  .choice span {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.1em;
    padding: 0.45em 0.25em;
    border: 2px solid transparent;
    border-radius: 0.9em;
    font-size: 0.875em;
    text-align: center;
    background: var(--tint);
  }
  .choice .icon {
    font-size: 1.3em;
    pointer-events: none;
  }
  .is-normal .icon {
    padding: 0.5em 0.25em 0;
  }
  .is-large .icon {
    padding-top: 0.28em;
  }
  .choice:hover span {
    border-color: var(--soft);
  }
  .choice :checked + span {
    border-color: var(--ink);
    color: var(--on-accent);
    background: var(--accent);
  }
  .choice :focus-visible + span {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  select,
  .seconds input {
    min-width: 0;
    height: max(44px, 2.6em);
    padding: 0 0.6em;
    border: 2px solid var(--soft);
    border-radius: 0.8em;
    font: inherit;
    color: inherit;
    background: var(--paper);
  }
  select {
    font-weight: 400;
  }
  .seconds input {
    width: 3.4em;
    padding: 0;
    text-align: center;
    cursor: text;
  }
  .seconds {
    flex-wrap: nowrap;
    text-align: center;
    overflow-wrap: normal;
    gap: 0.3em;
    margin-top: 0.5em;
  }
  .seconds button {
    padding: 0;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
  }
  .files {
    width: 100%;
    padding-top: 0.8em;
    border-top: 2px dashed var(--edge);
  }
  .note {
    margin-top: 0.5em;
    padding: 0.5em 0.8em;
    border-inline-start: 0.3em solid var(--accent);
    border-radius: 0.5em;
    background: var(--tint);
  }
  .refusal {
    border-color: #e0483e;
  }
  @media (forced-colors: active) {
    .choice :checked + span {
      forced-color-adjust: none;
      color: HighlightText;
      background: Highlight;
    }
    [role='switch']:checked::before {
      background: Highlight;
    }
  }
`;
