import { html } from 'lit';
import { icon } from '../../elements/icons.js';
import { iconButton } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { openTool } from '../tools/open-tool.js';
import type { ToolInput, ToolPlace } from '../tools/tool.js';

/** The buttons of the tools that stand in a place. */
export const toolButtons = (store: WorkshopStore, place: ToolPlace, input?: ToolInput): unknown[] =>
  store.tools
    .filter(({ places }) => places.includes(place))
    .map((row) => {
      const label = row.label[store.language];
      const open = (): unknown => openTool(store, row, input);
      if (row.look === 'round') return iconButton(row.icon, label, open);
      if (row.look === 'primary') return html`<button class="primary" @click=${open}>${label}</button>`;
      return html`<button @click=${open}>${icon(row.icon)}${label}</button>`;
    });
