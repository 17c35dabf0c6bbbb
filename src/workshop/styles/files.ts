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
  .kinds {
    flex-wrap: nowrap;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .kinds button {
    flex: none;
    padding-inline: 0.8em;
    border-color: var(--edge);
    font-size: 0.78em;
    background: none;
    outline-offset: -3px;
  }
  .gallery-head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
  }
  .gallery-head input {
    flex: 1 1 11em;
    width: auto;
    border-radius: 1.5em;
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
    grid-auto-columns: 5.4em;
    grid-auto-flow: column;
    grid-template-columns: none;
    overflow-x: auto;
  }
  .tiles li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .tiles .round {
    position: absolute;
    top: 0.2em;
    right: 0.2em;
  }
  .tile {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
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
    line-height: 1.15;
    text-overflow: ellipsis;
  }
  .own .tile span:last-child {
    white-space: nowrap;
  }
`;
