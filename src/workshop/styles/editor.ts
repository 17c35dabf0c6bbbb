import { css } from 'lit';

export const editorStyles = css`
  .editor {
    display: contents;
  }
  .frame .cm-editor {
    flex: 1;
    min-height: 0;
  }
  .frame .cm-editor.cm-focused {
    outline: 2px solid var(--focus);
    outline-offset: -2px;
  }
  .frame .cm-editor .cm-scroller {
    font-family: inherit;
    line-height: 1.6;
  }
  .frame .cm-editor .cm-content {
    padding: 0.5em 0 3em;
    caret-color: var(--ink);
    outline: 0;
  }
  .frame .cm-editor .cm-line {
    padding: 0 0.6em;
  }
  .frame .cm-editor .cm-gutters {
    border: 0;
    font-size: 0.8em;
    line-height: 2;
    color: var(--soft);
    background: none;
  }
  .frame .cm-editor .cm-gutterElement {
    min-width: 1.9em;
  }
  .frame .cm-editor .art-gutter .cm-gutterElement {
    min-width: 2.2em;
    overflow: visible;
  }
  .art-gutter img {
    display: block;
    width: 2.2em;
    height: 2em;
    object-fit: contain;
    border-radius: 0.3em;
  }
  .frame .cm-editor .line-scene {
    font-weight: 700;
    background: var(--scene-line);
  }
  .line-row {
    font-family: var(--mono);
    letter-spacing: 0.4em;
  }
  .frame .cm-editor .cm-activeLine {
    background: var(--active-line);
    box-shadow: inset 3px 0 var(--accent);
  }
  .frame .cm-editor .cm-snippetField {
    background: #8883;
  }
  .ink-scene,
  .tools .ink-scene {
    color: var(--violet);
  }
  .ink-actor,
  .tools .ink-speech {
    color: var(--blue);
  }
  .ink-action,
  .tools .ink-action {
    color: var(--green);
  }
  .ink-choice,
  .tools .ink-decision {
    color: var(--pink);
  }
  .ink-directive,
  .tools .ink-ending {
    color: var(--orange);
  }
  .ink-scene,
  .ink-actor,
  .ink-action,
  .ink-choice,
  .ink-directive {
    font-weight: 700;
  }
  .ink-number {
    color: var(--pink);
  }
  .ink-file {
    font-weight: 400;
    color: var(--green);
  }
  .ink-mood {
    color: var(--orange);
  }
  .ink-bold {
    font-weight: 700;
  }
  .ink-italic {
    font-style: italic;
  }
  .ink-note {
    font-style: italic;
    color: var(--soft);
  }
  .frame .cm-editor .cm-lintRange {
    background: none;
    text-decoration: underline wavy var(--red) 2px;
    text-underline-offset: 3px;
    text-decoration-skip-ink: none;
  }
  .frame .cm-editor .cm-lintRange-warning {
    text-decoration-color: #d98200;
  }
  .frame .cm-editor .cm-tooltip {
    max-width: min(26em, 92vw);
    overflow: hidden;
    border: 2px solid var(--edge);
    border-radius: 0.7em;
    background: var(--page);
    box-shadow: 0 6px 20px #0003;
  }
  .frame .cm-editor .cm-tooltip-autocomplete > ul {
    max-width: none;
    max-height: 16em;
    font-family: inherit;
    white-space: normal;
  }
  .frame .cm-editor .cm-tooltip-autocomplete > ul > li {
    padding: 0.35em 0.8em;
    font-weight: 700;
  }
  .frame .cm-editor .cm-tooltip-autocomplete > ul > li[aria-selected] {
    color: var(--on-accent);
    background: var(--accent);
  }
  .frame .cm-editor .cm-completionDetail {
    display: block;
    margin: 0;
    font-size: 0.82em;
    font-style: normal;
    font-weight: 400;
  }
  .frame .cm-editor .cm-diagnostic {
    padding: 0.5em 0.7em;
    font-size: 0.9em;
  }
  .frame .cm-editor .cm-diagnosticAction {
    display: flex;
    margin: 0.4em 0 0;
    padding: 0 1em;
    border-radius: 1.5em;
    font-weight: 700;
    color: var(--on-accent);
    background: var(--accent);
  }
  .frame .cm-editor .cm-panels {
    color: inherit;
    background: var(--paper);
  }
  .frame .cm-editor .cm-panel :is(input, button) {
    width: auto;
    min-height: 28px;
    font-size: 0.85em;
    color: inherit;
    background: var(--page);
  }
  .cm-panel label {
    display: inline-flex;
    align-items: center;
  }
`;
