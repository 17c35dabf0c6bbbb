import { css } from 'lit';

/** The frame and its three boxes: the picture, the panel of words and the bar. `chooseLayout` names the class. */
export const layoutStyles = css`
  /* A row of the page's does not stretch the player, but a height that the page sets is obeyed. */
  :host {
    height: fit-content;
  }
  .frame {
    display: flex;
    flex-direction: column;
    min-height: 100%;
    /* In a positioned player with no height, WebKit takes 100% to be zero, which must mean no limit. */
    max-height: max(100%, (1px - 100%) * 9999);
    container-type: inline-size;
    isolation: isolate;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--edge);
    -webkit-tap-highlight-color: transparent;
    /* Under 600 px a panel always goes below the stage. cuento.css holds the same height. */
    --panel: clamp(0em, (599.5px - 100cqw) * 9999, 13em);
  }
  .layout {
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column;
    height: min(70cqw + var(--panel) + 3.5em, var(--cuento-max-height, max(17em, 100svh - 16px)));
    min-height: 0;
    container-type: size;
  }
  .view {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: size;
    touch-action: manipulation;
    outline: 0;
    --stage: min(100cqw, 100cqh / 0.7);
  }
  .view:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--focus);
    border-radius: var(--radius) var(--radius) 0 0;
    pointer-events: none;
  }
  .picture {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    overflow: hidden;
    container-type: size;
    background: var(--tint);
  }
  .stage {
    width: var(--stage);
  }
  ::slotted([slot='poster']) {
    position: absolute !important;
    inset: 0 !important;
    width: 100% !important;
    height: 100% !important;
    object-fit: cover;
  }

  /* Its two live regions pass its height on to the card, whose list is what scrolls. */
  .panel,
  .panel > div,
  .card {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .panel {
    padding: 0.6em;
    overflow: hidden auto;
  }
  .panel > :first-child {
    flex: none;
  }
  .panel::before,
  .panel::after {
    content: '';
    flex: 1;
  }
  .below .picture {
    flex: 0 9999 70cqw;
    min-height: min(70cqw, max(38cqh, min(44cqw, 58cqh)));
  }
  .below .panel {
    flex: auto;
  }
  .beside .view {
    flex-direction: row;
  }
  .beside .picture {
    flex: 0 1 calc(100cqh / 0.7);
  }
  .beside .panel {
    flex: 1 0 19.5em;
    width: 0;
  }
  .beside:not(.short) .panel {
    font-size: clamp(1em, 1.55cqw, 1.6em);
  }
  .short .panel {
    margin-bottom: 3.2em;
    padding-bottom: 0.2em;
  }
  .over .panel {
    position: absolute;
    inset: 0;
    width: var(--stage);
    height: calc(var(--stage) * 0.7);
    margin: auto;
    overflow: visible;
    pointer-events: none;
    font-size: max(1em, var(--stage) * 0.023);
  }
  .over .panel > * {
    pointer-events: auto;
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    height: 3.5em;
    padding: 0 clamp(0px, 50% - 154px, 0.5em);
    container-type: inline-size;
  }
  .short .bar {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: 0;
    width: max(19.5em, 100cqw - 100cqh / 0.7);
    height: 3.2em;
    padding: 0 2px;
  }
  .gap {
    flex: 1;
  }
  .tool {
    flex: none;
    width: 44px;
    padding: 0;
  }
  .tool:not(.primary) {
    background: none;
  }
`;
