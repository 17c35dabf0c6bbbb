import { css } from 'lit';

export const styles = css`
  .format {
    justify-content: start;
    gap: 0.9em;
    padding: 0.7em 1em;
    border-radius: 0.9em;
    font-weight: 400;
    text-align: start;
  }
  .format span {
    font-size: 0.9em;
  }
  .format b {
    display: block;
    font-size: 1.2em;
  }
  .format .icon {
    width: 2em;
    height: 2em;
    stroke-width: 1.8;
  }
  .outcome {
    font-weight: 700;
    color: var(--green);
    text-align: center;
  }
`;
