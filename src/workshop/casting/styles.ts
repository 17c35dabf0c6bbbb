import { css } from 'lit';

export const styles = css`
  .moods {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.35em;
  }
  .moods .tile {
    padding: 0.2em 0;
    font-size: min(1em, 3.4vw);
  }
  .moods .tile img {
    height: clamp(3.4em, 15vh, 6.5em);
  }
  .moods [aria-pressed='true'],
  .looks [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .dressing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 26%;
    align-items: start;
    gap: 0.5em;
  }
  .dressing img {
    position: sticky;
    top: 2em;
    width: 100%;
    height: 12em;
    object-fit: contain;
  }
  .looks [role='group'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }
  .looks h3 {
    font-size: 0.9em;
  }
  .looks button {
    padding: 0 0.7em;
    border-color: var(--edge);
    font-size: 0.85em;
  }
`;
