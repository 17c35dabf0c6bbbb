import { css } from 'lit';

export const styles = css`
  .voices-none {
    padding-bottom: 0.8em;
  }
  .voices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9em 1.2em;
    padding-bottom: 0.3em;
  }
  .voices .take {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.4em;
    min-height: clamp(20em, 48vh, 28em);
  }
  .voices .cue {
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.6em 0.8em;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
  }
  .voices .cue > :is(img, .role) {
    flex: none;
    width: min(22%, 8em);
    max-height: min(100%, 9em);
    object-fit: contain;
  }
  .voices .role .icon {
    width: 100%;
    height: 3.5em;
    color: var(--violet);
    stroke-width: 1.5;
  }
  .voices .cue > div {
    flex: 1;
    max-height: 100%;
    overflow: auto;
  }
  .voices .cue h3 {
    font-size: 1em;
    color: var(--violet);
  }
  .voices .cue p {
    font-size: clamp(1.3em, 4.4vmin, 1.9em);
  }
  .voices .long p {
    font-size: clamp(1em, 3.6vmin, 1.5em);
  }
  .voices .cue.long > :is(img, .role) {
    width: 12%;
  }
  .voices .status {
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 2.8em;
    padding: 0.1em 0.4em;
    border-radius: 0.8em;
    text-align: center;
  }
  .voices .status span {
    max-height: 4.1em;
    overflow: auto;
    font-size: 0.9em;
  }
  .voices .status button {
    flex: 0 1 min-content;
    padding: 0.1em 0.8em;
    font-size: 0.85em;
    background: var(--page);
  }
  .voices .status.recording {
    font-size: 1.4em;
    min-height: 2em;
    font-weight: 700;
    color: var(--red);
  }
  .voices .stale {
    background: var(--caution);
  }
  .voices .recorded .icon {
    color: var(--green);
  }
  .voices .controls {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }
  .voices .controls button {
    flex: 0 1 7.5em;
    flex-direction: column;
    gap: 0.1em;
    padding: 0.5em 0.1em;
    border-radius: 1.1em;
    font-size: clamp(0.7em, 3vw, 0.85em);
  }
  .voices .controls .icon {
    font-size: 1.35em;
  }
  .voices .controls .record {
    position: relative;
    flex: none;
    width: 5.4em;
    height: 5.4em;
    border-radius: 50%;
    font-size: 1em;
    color: #fff;
    background: #c62828;
  }
  .voices .level {
    position: absolute;
    inset: -2px;
    border-radius: 50%;
    box-shadow: 0 0 0 calc(3px + var(--level, 0) * 14px) #e5393566;
    transition: box-shadow 80ms;
  }
  .voices [aria-disabled='true'] {
    opacity: 0.45;
  }
  .voices .scene {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  .voices .scene > button {
    font-size: 0.85em;
  }
  .voices ol {
    position: relative;
    margin: 0;
    padding: 4px;
    overflow: auto;
    list-style: none;
  }
  .voices li button {
    justify-content: start;
    width: 100%;
    padding: 0.2em 0.5em;
    border-radius: 0.7em;
    font-weight: 400;
  }
  .voices li button:not(.stale) {
    background: none;
  }
  .voices li .silent .icon {
    opacity: 0.35;
  }
  .voices li span {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .voices li [aria-current='true'] {
    border-color: var(--violet);
  }
  @media (min-width: 42em) and (orientation: landscape) {
    .voices {
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
      height: clamp(15em, 100dvh - 6.4em, 27em);
    }
    .voices .take {
      min-height: 0;
    }
  }
`;
