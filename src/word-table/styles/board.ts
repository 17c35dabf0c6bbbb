import { css } from 'lit';

/** The board and its tiles keep their own colours in the dark, as a picture does. */
export const boardStyles = css`
  .board-pane {
    grid-area: board;
    place-self: center;
    width: var(--board);
    height: var(--board);
    overflow: hidden;
    border: 3px solid var(--outline);
    border-radius: 0.7em;
    background: #d9b886;
    box-shadow: 0 4px #33254d40;
    container-type: inline-size;
    scrollbar-width: none;
    touch-action: manipulation;
  }
  .board-pane.zoomed {
    overflow: auto;
    overscroll-behavior: contain;
  }
  .board {
    --square: calc((100cqw - 4px) / var(--size));
    width: max-content;
    padding: 2px;
    font-size: var(--square);
    line-height: 1;
    color: var(--outline);
  }
  .zoomed .board {
    --square: max(44px, 100cqw / 10);
  }
  .board [role='row'] {
    display: flex;
  }
  .square {
    position: relative;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 0.2em;
    background: var(--ground, #fcf1d8);
    box-shadow: inset 0 0 0 max(0.75px, 0.03em) #d9b886;
    cursor: pointer;
  }
  .square:focus-visible {
    z-index: 2;
    outline: 3px solid #1552c9;
    outline-offset: -2px;
  }
  .letter-twice {
    --ground: #b9e6ea;
  }
  .letter-more {
    --ground: #62c1cf;
  }
  .word-twice {
    --ground: #ffc6b3;
  }
  .word-more {
    --ground: #ff8a76;
  }
  .square .times::before {
    content: attr(data-times);
    display: block;
    font-size: min(0.42em, 0.2em + 7px);
    font-weight: 700;
    white-space: nowrap;
  }
  .centre-star {
    font-size: 0.8em;
    color: #c93a32;
  }
  .square:is(.across, .down, .target) {
    --ground: #d6e6ff;
    box-shadow: inset 0 0 0 2px #1552c9;
  }
  .square:is(.across, .down)::after {
    content: '';
    position: absolute;
    inset: 24%;
    background: #1552c9;
    clip-path: polygon(0 36%, 48% 36%, 48% 4%, 100% 50%, 48% 96%, 48% 64%, 0 64%);
  }
  .square.down::after {
    rotate: 90deg;
  }

  /* A tile is 1em wide. */
  .tile {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border: max(1px, 0.04em) solid var(--outline);
    border-radius: 0.2em;
    color: var(--outline);
    background: #fffdf6;
    box-shadow: inset 0 -0.08em #ecd29b;
    line-height: 1;
    white-space: nowrap;
    pointer-events: none;
  }
  .tile b {
    margin: -0.12em 0.1em 0 0;
    font-size: 0.62em;
    font-weight: 800;
  }
  .tile.long b {
    font-size: 0.46em;
    letter-spacing: -0.05em;
  }
  .tile.blank b {
    margin-right: 0;
    color: #7a3fc4;
  }
  .tile i::before {
    content: attr(data-points);
  }
  .tile i {
    position: absolute;
    right: 0.16em;
    bottom: 0.3em;
    font-size: 0.24em;
    font-style: normal;
    font-weight: 700;
  }
  .tile.tried {
    background: #ffd84d;
    box-shadow: inset 0 -0.08em #eaa62a;
    animation: tile-lands 0.15s;
  }
  /* The ring says it without colour. */
  .tile.last {
    background: #d3f2b0;
    box-shadow: inset 0 0 0 max(1px, 0.05em) #2f8a4c;
    animation: tile-lands 0.4s;
  }
  .tile.hinted {
    border-style: dashed;
    color: #6a35ad;
    background: #f0e4ff;
    box-shadow: none;
  }
  .word-table [data-slot] {
    cursor: grab;
    touch-action: none;
  }
  .lifted .tile {
    opacity: 0.25;
  }
  .carried {
    position: absolute;
    z-index: 3;
    top: -0.5em;
    left: -0.5em;
    width: 1em;
    height: 1em;
    font-size: 3.3em;
    opacity: 0.88;
    translate: var(--drag);
    rotate: -6deg;
    pointer-events: none;
  }
  @keyframes tile-lands {
    from {
      scale: 1.35;
    }
  }
  @media (forced-colors: active) {
    .board,
    .tile {
      forced-color-adjust: none;
    }
  }
`;
