import { css } from 'lit';

export const storyStyles = css`
  .top {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.5em 0.75em;
  }
  .titles {
    flex: 1;
    min-width: 0;
  }
  .titles h1 {
    overflow: hidden;
    font-size: 1.15em;
    line-height: 1.2;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .titles button {
    display: block;
    max-width: 100%;
    min-height: 24px;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: 0;
    background: none;
    text-overflow: ellipsis;
    outline-offset: -3px;
    cursor: text;
  }
  .keeping,
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: 0.82em;
    color: var(--soft);
  }
  .keeping .icon {
    width: 1.1em;
    height: 1.1em;
  }
  .keeping.failed {
    font-weight: 700;
    color: var(--red);
  }
  .workspace {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .wide {
    gap: 0.9em;
    padding: 0 0.75em 0.75em;
  }
  .narrow {
    flex-direction: column;
  }
  .pane,
  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .side {
    gap: 0.4em;
  }
  .side .pane {
    gap: 0.5em;
    padding: 4px;
    overflow: auto;
  }
  .narrow .side .pane {
    padding: 0.6em;
  }
  .side .pane > * {
    flex: none;
  }
  .guion {
    border-top: 1px solid var(--edge);
    background: var(--page);
  }
  .wide .guion {
    flex: 1.1;
    overflow: hidden;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
  }
  .tabs {
    display: flex;
    gap: 0.2em;
    padding: 0.2em;
    border-radius: 1.7em;
    background: var(--tint);
  }
  .tabs button {
    position: relative;
    flex: 1;
    padding-inline: 0.3em;
    font-size: min(1em, 1.7vw);
    background: none;
  }
  .tabs [aria-selected='true'],
  .pane .chips [aria-pressed='true'] {
    color: var(--paper);
    background: var(--ink);
  }
  .narrow .tabs {
    margin: 0 0.5em 0.4em;
    border-radius: 1em;
  }
  .narrow .tabs button,
  .tools button {
    flex-direction: column;
    gap: 0;
    padding: 0.25em 0;
    border-radius: 0.9em;
    font-size: 0.8em;
  }
  .tabs i {
    position: absolute;
    top: 0;
    right: 0.4em;
    min-width: 1.5em;
    padding: 0 0.3em;
    border-radius: 1em;
    font-style: normal;
    color: #fff;
    background: #b3261e;
  }
  .tools {
    display: flex;
    flex: none;
    overflow-x: auto;
    scrollbar-width: thin;
    padding: 0.25em;
    border-bottom: 1px solid var(--edge);
  }
  .tools button {
    flex: 1 0 auto;
    padding-inline: 0.3em;
    background: none;
    font-size: 0.72em;
    outline-offset: -3px;
  }
  .findings {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.8em;
    border-top: 1px solid var(--edge);
    background: var(--paper);
  }
  .tip {
    flex: 1;
    min-height: 3.7em;
    padding: 0.5em 0 0.5em 0.9em;
    font-size: 0.82em;
    color: var(--soft);
  }
  .tip code {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .tip {
    min-width: 0;
  }
  .narrow .tip code {
    display: none;
  }
  .verdict {
    padding-right: 1em;
    font-weight: 700;
    color: var(--green);
  }
  .problems {
    width: 100%;
    max-height: 26vh;
    overflow: auto;
    font-size: 0.9em;
  }
  .problems li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.6em;
    padding: 0.35em 0.7em 0.5em;
    border-top: 1px solid var(--edge);
  }
  .problems .error {
    background: var(--alarm);
  }
  .problems .warning {
    background: var(--caution);
  }
  .problems p {
    flex: 1 1 20em;
  }
  .problems button {
    min-height: 38px;
    padding: 0.1em 0.8em;
  }
  .problems .where {
    min-height: 24px;
    margin-right: 0.5em;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
  }
  @media (max-width: 480px) {
    .top {
      gap: 0.25em;
      padding-inline: 0.4em;
    }
    .top .primary {
      padding-inline: 0.6em;
    }
    .titles h1 {
      font-size: 1em;
    }
  }
  /* On a small screen, a story that is being tried gets all the room. */
  @media (max-height: 600px) {
    .top {
      padding-block: 0.2em;
    }
    .is-trying :is(.top, .tabs),
    .wide .tip code {
      display: none;
    }
    .tip {
      min-height: 0;
      padding-block: 0.25em;
    }
  }
  /* The editor needs the room more. */
  .faulty .tip {
    display: none;
  }
`;
