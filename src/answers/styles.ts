import { css } from 'lit';

/** The colours of right and wrong are translucent, so they suit a light theme and a dark one. */
export const answerStyles = css`
  .answer-report {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    text-align: start;
  }
  .answer-summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 1em;
    font-weight: 700;
  }
  .answer-grid {
    max-height: max(70vh, 14em);
    overflow: auto;
    border: 2px solid var(--edge);
    border-radius: 0.7em;
  }
  .answer-grid table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.92em;
  }
  .answer-grid :is(th, td) {
    padding: 0.35em 0.6em;
    border-bottom: 1px solid var(--edge);
    text-align: start;
    overflow-wrap: break-word;
  }
  .answer-grid td {
    max-width: 16em;
  }
  .answer-grid th {
    position: sticky;
    background: var(--tint);
  }
  .answer-grid thead th {
    top: 0;
    z-index: 1;
    vertical-align: bottom;
  }
  .answer-grid th:first-child {
    left: 0;
    max-width: min(16em, 40vw);
  }
  .answer-grid thead th:first-child {
    z-index: 2;
  }
  .answer-grid th > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
  }
  .answer-grid bdi {
    min-width: 0;
  }
  .answer-grid .wording {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    min-width: 8em;
    max-width: 16em;
    overflow: hidden;
  }
  .answer-grid .mark {
    font-weight: 700;
    white-space: nowrap;
  }
  .answer-grid .is-right {
    background: #2fbf7133;
  }
  .answer-grid .is-wrong {
    background: #ff5a4d38;
  }
  .answer-grid tfoot :is(th, td) {
    border-bottom: 0;
    background: var(--tint);
  }
  .most-missed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr));
    gap: 0.5em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .most-missed li {
    display: grid;
    align-content: start;
    gap: 0.3em;
    padding: 0.6em 0.8em;
    border-radius: 0.7em;
    background: var(--tint);
  }
  .most-missed .misses {
    display: flex;
    height: 0.5em;
    overflow: hidden;
    border-radius: 0.25em;
  }
  .most-missed .misses i {
    flex: 1;
    background: #2fbf71;
  }
  .most-missed .misses .is-wrong {
    background: #e5483b;
  }
`;
