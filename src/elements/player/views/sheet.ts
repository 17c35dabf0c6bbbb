import { css, html } from 'lit';
import { CLOSE } from '../../icons.js';
import type { View } from '../player.js';
import { tool } from './tool.js';

export const sheetView: View = ({ host, store }) => {
  const { sheet, announcement } = store.state;
  const close = (): void => store.update({ sheet: undefined });
  // The dialog itself is the target only of a touch outside it.
  const closeIfOutside = (event: Event): unknown => event.target === event.currentTarget && close();
  return html`<p class="unseen" aria-live="polite">${announcement}</p>
    ${
      sheet &&
      html`<dialog
        class="sheet ${sheet.fills ? 'fills' : ''}"
        part="sheet"
        aria-labelledby="sheet-title"
        @cancel=${close}
        @close=${close}
        @click=${closeIfOutside}
      >
        <div class="sheet-head">
          <h2 id="sheet-title">${sheet.title()}</h2>
          ${tool(CLOSE, host.word('close'), close)}
        </div>
        <div class="sheet-body" role="group" aria-labelledby="sheet-title" tabindex="0">
          ${sheet.render()}
        </div>
      </dialog>`
    }`;
};

export const sheetStyles = css`
  .sheet {
    flex-direction: column;
    width: 44em;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    color: inherit;
    background: var(--paper);
    box-shadow: 0 0.5em 2em #0006;
    outline: 0;
    animation: appear 0.15s;
  }
  .sheet[open] {
    display: flex;
  }
  .sheet::backdrop {
    background: #261f3d99;
  }
  .sheet-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.3em 0.5em;
    padding-inline-start: 1em;
    border-bottom: 2px solid var(--edge);
  }
  .sheet-body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    padding: 0.8em;
    overflow: auto;
    overscroll-behavior: contain;
    border-radius: 0 0 var(--radius) var(--radius);
    outline-offset: -3px;
  }
  .fills {
    width: 80em;
    height: 60em;
  }
  .fills .sheet-head {
    display: none;
  }
  .fills .sheet-body {
    position: relative;
    flex: 1;
    padding: 0;
    border-radius: var(--radius);
  }
  .large .sheet-text {
    font-size: 1.25em;
  }
  .huge .sheet-text {
    font-size: 1.55em;
  }
`;
