import { css, html } from 'lit';
import { CLOSE } from '../../icons.js';
import type { Part, View } from '../player.js';
import { tool } from './buttons.js';

const view: View = ({ host, store }) => {
  const { sheet, announcement } = store.state;
  return html`<p class="unseen" aria-live="polite">${announcement}</p>
    ${
      sheet &&
      html`<div class="sheet" part="sheet" role="dialog" aria-labelledby="sheet-title" tabindex="-1">
        <div class="sheet-head">
          <h2 id="sheet-title">${sheet.title()}</h2>
          ${tool(CLOSE, host.word('close'), () => store.update({ sheet: undefined }))}
        </div>
        <div class="sheet-body" role="group" aria-labelledby="sheet-title" tabindex="0">
          ${sheet.render()}
        </div>
      </div>`
    }`;
};

const styles = css`
  .sheet {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--paper);
    outline: 0;
    animation: appear 0.15s;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.4em 0.5em;
    padding-inline-start: 1em;
    border-bottom: 2px solid var(--edge);
  }
  .sheet-body {
    display: grid;
    grid-template-columns: minmax(0, 42em);
    align-content: start;
    justify-content: center;
    gap: 0.8em;
    flex: 1;
    padding: 0.8em;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
`;

export const sheet: Part = { styles: [styles], views: { overlay: view } };
