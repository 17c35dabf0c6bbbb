import { css } from 'lit';

export const stageStyles = css`
  .screen,
  .players {
    position: relative;
  }
  .side .pane > .screen-room {
    flex: 1;
    min-height: 11.3em;
    overflow: auto;
    container-type: size;
  }
  /* Any wider, the player would set its words beside a smaller stage. */
  .held {
    max-width: max(16em, (100cqh - 6em) / 0.7);
    margin-inline: auto;
  }
  .screen cuento-player {
    height: 100cqh;
    /* With less, no room would be left for the picture. */
    min-height: 18em;
  }
  .players:empty {
    aspect-ratio: 10/7;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .players .next {
    position: absolute;
    top: 0;
    opacity: 0;
    pointer-events: none;
  }
  .held cuento-player {
    --cuento-paused: none;
  }
  .held cuento-player::part(controls) {
    display: none;
  }
  .stage > .hint {
    min-height: 1.35em;
    text-align: center;
  }
  @media (max-height: 600px) {
    .stage > .hint {
      position: absolute;
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
      clip-path: inset(50%);
    }
  }
  /* The same tools stand in the files' pane. */
  @media (max-height: 30em) {
    .stage > .row {
      display: none;
    }
  }
  .stage h2 {
    padding-left: 0.2em;
  }
  .narrow .stage .bar {
    gap: 0.2em;
    font-size: 0.85em;
  }
  .drag-layer {
    position: absolute;
    top: var(--stage-top, 0);
    left: var(--stage-left, 0);
    width: var(--stage-width, 100%);
    aspect-ratio: 10/7;
    overflow: clip;
    cursor: crosshair;
  }
  .handle,
  .handle:active {
    position: absolute;
    padding: 0;
    translate: -50% -50%;
    border: 2px dashed #fffb;
    border-radius: 0.8em;
    background: none;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  .handle:is(:hover, :focus-visible, .picked) {
    border: 2px solid #fff;
    box-shadow: 0 0 0 2px #33254d;
  }
  .handle span {
    position: absolute;
    bottom: 0;
    translate: 0 50%;
    padding: 0 0.6em;
    border-radius: 1em;
    font-size: 0.75em;
    white-space: nowrap;
    color: #fff;
    background: #33254d;
  }
  .handle.point {
    border: 3px solid #fff;
    border-radius: 50%;
    background: radial-gradient(#b0195f 5px, #fff 6px 8px, #b0195f66 9px);
  }
`;
