import { css } from 'lit';

export const styles = css`
  .moods {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.35em;
  }
  .moods .tile {
    padding: 0.2em 0;
    font-size: min(1em, 3.7vw);
  }
  .moods .tile img {
    height: clamp(3.4em, 15vh, 6.5em);
  }
  .moods [aria-pressed='true'],
  .looks [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .looks div {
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
