import { html, type TemplateResult } from 'lit';
import { icon } from '../../../stage/icon.js';
import type { Table } from '../../../word-table/table.js';
import type { TableParts } from '../../../word-table/views/context.js';
import { anotherGame, dialogOf, historyView, rulesView } from './dialogs.js';
import { withRoom } from './online-table.js';
import { portrait } from './portraits.js';
import type { View } from './view.js';

const MORE = 'M4 6h16M4 12h16M4 18h16';

export function gameView(view: View, table: Table): TemplateResult {
  const { word } = view;
  const { store } = table;
  const { players, history, wantToEnd, result } = store.state.view;
  const leavers = wantToEnd.map((seat) => players[seat]!.name).join(', ');
  const parts: TableParts = {
    word,
    portrait: (seat) => portrait(players[seat]!, seat),
    tools: html`<button
      part="button"
      aria-label=${word('more')}
      title=${word('more')}
      @click=${() => store.openDialog('more')}
    >
      ${icon(MORE)}
    </button>`,
    aside: html`<div
      class="notes"
      role="group"
      aria-label=${word(history.length ? 'history' : 'howTo')}
      tabindex="0"
    >
      ${history.length ? historyView(view, store) : rulesView(view, store)}
    </div>`,
    prompt: leavers && !result ? word('wantToEnd', leavers) : undefined,
    ending: html`<button part="button" @click=${() => store.openDialog('result')}>
        ${word('seeResult')}
      </button>
      <button class="finish primary" part="button" @click=${() => anotherGame(view, store)}>
        ${word('again')}
      </button>`,
    dialog: dialogOf(view, store),
  };
  const { room } = view.state;
  return table.render(room?.view.game ? withRoom(parts, view, room) : parts);
}
