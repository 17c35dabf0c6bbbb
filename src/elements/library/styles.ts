import { css } from 'lit';

export const styles = css`
  .library {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2em;
  }
  .large {
    font-size: 1.15em;
  }
  .huge {
    font-size: 1.3em;
  }
  cuento-player {
    max-width: 75em;
    margin: auto;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--cuento-card-width, 15em)), 1fr));
    gap: 1.3em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .card {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    padding: 0.5em 0.5em 0.9em;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--paper);
    box-shadow: 0 0.3em 0.9em #1c103326;
    transition: box-shadow 0.2s;
  }
  .card:hover {
    box-shadow:
      0 0 0 3px var(--accent),
      0 0.6em 1.4em #1c103340;
  }
  .card > :not(.picture) {
    margin-inline: 8px;
  }
  h2 {
    font-size: 1.2em;
    line-height: 1.2;
  }
  .open,
  .open:active {
    justify-content: start;
    padding: 0;
    border: 0;
    font-weight: 800;
    text-align: start;
    background: none;
    translate: none;
    outline: 0;
  }
  /* The whole card is the title's button. */
  .open::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: var(--radius);
  }
  .open:focus-visible::after {
    outline: 3px solid var(--focus);
    outline-offset: 3px;
  }
  .picture {
    position: relative;
    order: -1;
    margin-bottom: 0.2em;
    display: grid;
    place-items: center;
    aspect-ratio: 10 / 7;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(
      150deg,
      hsl(var(--hue, 265) 80% 80%),
      hsl(calc(var(--hue, 265) + 35) 65% 62%)
    );
  }
  .tint-1 {
    --hue: 190;
  }
  .tint-2 {
    --hue: 330;
  }
  .tint-3 {
    --hue: 15;
  }
  .tint-4 {
    --hue: 130;
  }
  .picture > .icon {
    font-size: 3em;
    color: #fff;
    stroke-width: 1.4;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: scale 0.4s;
  }
  .card:hover img {
    scale: 1.05;
  }
  .badge {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em 0.7em;
    border: 1px solid transparent;
    border-radius: 1em;
    font-size: 0.875em;
    font-weight: 700;
    background: var(--paper);
  }
  .age {
    inset-inline-start: 0.6em;
    bottom: 0.6em;
    /* Clear of the play button. */
    max-width: calc(100% - 5em);
  }
  .bookmark {
    inset-inline-end: 0.6em;
    top: 0.6em;
    color: var(--on-accent);
    background: var(--accent);
  }
  .badge .icon,
  .endings .icon {
    font-size: 0.75em;
    fill: currentColor;
  }
  .play {
    position: absolute;
    inset-inline-end: 0.5em;
    bottom: 0.5em;
    display: flex;
    padding: 0.6em;
    border: 2px solid var(--paper);
    border-radius: 50%;
    color: var(--on-accent);
    background: var(--accent);
    transition: scale 0.2s;
  }
  .play .icon {
    fill: currentColor;
  }
  .card:hover .play {
    scale: 1.12;
  }
  .synopsis {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    overflow: hidden;
    color: var(--soft);
  }
  .foot {
    display: grid;
    justify-items: start;
    gap: 0.35em;
    margin-top: auto;
    padding-top: 0.4em;
    font-size: 0.94em;
  }
  .endings {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-weight: 700;
  }
  .author {
    font-weight: 700;
  }
  .author,
  .unrated {
    color: var(--soft);
  }
  .trouble {
    padding: 0.5em 0.7em;
    border-radius: 0.6em;
    background: var(--tint);
  }
  .retry {
    position: relative;
    z-index: 2;
  }
  .waiting {
    min-height: 19em;
  }
  .waiting .picture {
    background: var(--tint);
  }
  .search {
    display: flex;
    align-items: center;
    gap: 0.5em;
    justify-self: center;
    width: min(100%, 28em);
    padding-inline: 1em;
    border: 2px solid var(--soft);
    border-radius: 2em;
    background: var(--paper);
  }
  .search:focus-within {
    outline: 3px solid var(--focus);
  }
  .search input {
    flex: 1;
    min-width: 0;
    min-height: 48px;
    border: 0;
    outline: 0;
    font: inherit;
    color: inherit;
    background: none;
  }
  ::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  .more {
    justify-self: center;
  }
  .message {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    padding: 2em 1em;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
    background: var(--paper);
  }
  .message > .icon {
    font-size: 2em;
    color: var(--soft);
    stroke-width: 1.5;
  }
`;
