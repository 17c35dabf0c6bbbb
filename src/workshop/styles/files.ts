import { css } from 'lit';

export const fileStyles = css`
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .chips button {
    flex: auto;
    padding-inline: 0.5em;
    font-size: 0.85em;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.8em, 1fr));
    gap: 0.45em;
  }
  .tiles.backgrounds {
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
  }
  .tiles.own {
    max-height: 13.5em;
    overflow: auto;
    grid-template-columns: repeat(auto-fill, minmax(4.8em, 1fr));
  }
  .tiles li {
    position: relative;
  }
  .tiles .round {
    position: absolute;
    top: 0.2em;
    right: 0.2em;
  }
  .tile {
    flex-direction: column;
    align-items: stretch;
    gap: 0.15em;
    width: 100%;
    padding: 0.3em;
    border-color: var(--edge);
    border-radius: 0.8em;
    background: var(--page);
  }
  .tile img,
  .note {
    width: 100%;
    height: 5.2em;
    object-fit: contain;
    border-radius: 0.5em;
  }
  .own .tile img,
  .own .note {
    height: 3.2em;
  }
  .backgrounds .tile img {
    object-fit: cover;
  }
  .note {
    display: grid;
    place-items: center;
    color: var(--pink);
  }
  .sounds .note {
    place-items: center start;
    height: 2.8em;
    padding-left: 0.4em;
  }
  .tile span:last-child {
    overflow: hidden;
    font-size: 0.78em;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
`;
