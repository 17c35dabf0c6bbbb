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
  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr));
    gap: 0.6em;
  }
  .caution {
    padding: 0.6em 0.9em;
    border-inline-start: 0.35em solid #e8a013;
    border-radius: 0.5em;
    background: #e8a01326;
    overflow-wrap: anywhere;
  }
  .copyable,
  .paper-limits {
    display: grid;
    gap: 0.6em;
    min-width: 0;
  }
  .copyable .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: start;
    gap: 0.5em;
  }
  .shared {
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }
  .shared img {
    width: min(100%, 17em);
    border-radius: 0.6em;
  }
  .shared .copyable {
    flex: 1 1 16em;
  }
  .chosen-count {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .to-publish {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
    gap: 0.3em 1em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .to-publish label {
    display: flex;
    flex-direction: row;
    gap: 0.6em;
    align-items: center;
    min-height: 2.75em;
    overflow-wrap: anywhere;
  }
  .to-publish input {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    min-height: 0;
  }
  .to-publish img {
    width: 3em;
    height: 2.1em;
    border-radius: 0.3em;
    object-fit: cover;
  }
  .outcome {
    font-weight: 700;
    color: var(--green);
    text-align: center;
  }
`;
