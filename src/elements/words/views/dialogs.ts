// The dialogs that the element adds to the table's own.
import { html, type TemplateResult } from 'lit';
import type { TableStore } from '../../../word-table/store.js';
import type { TableDialog } from '../../../word-table/views/context.js';
import { resultText, turnText } from '../../../word-table/views/message.js';
import type { Turn } from '../../../words/game/model.js';
import { LocalConnection } from '../local-connection.js';
import { codeView } from './lobby.js';
import { portrait } from './portraits.js';
import type { View } from './view.js';

type DialogMaker = (view: View, table: TableStore) => TableDialog;

const button = (label: string, press: () => unknown, look = ''): TemplateResult =>
  html`<button class=${look} part="button" @click=${press}>${label}</button>`;

const closer = ({ word }: View, table: TableStore): unknown =>
  html`<div class="row">${button(word('close'), () => table.openDialog(), 'primary')}</div>`;

/** The same people sit down again, unless the game was judged elsewhere. */
export function anotherGame({ store }: View, table: TableStore): void {
  const { players } = table.state.view;
  const isLocal = table.connection instanceof LocalConnection;
  store.leave();
  if (isLocal) store.seat(players.map(({ name, level }) => ({ name: level ? '' : name, level })));
}

export function rulesView({ word }: View, table: TableStore): TemplateResult {
  const { bonus } = table.state.view.rules;
  const rules = ['ruleLine', 'ruleMove', 'ruleScore', 'ruleEnd'] as const;
  return html`<ul class="rules">
    ${rules.map((rule) => html`<li>${word(rule, bonus)}</li>`)}
  </ul>`;
}

/** The latest turn first. */
export function historyView({ word }: View, { state: { view } }: TableStore): TemplateResult {
  const turnView = (turn: Turn): unknown =>
    html`<li>
      ${portrait(view.players[turn.seat]!, turn.seat)}
      ${
        turn.type === 'play'
          ? html`<span
                ><span class="unseen">${view.players[turn.seat]!.name}:</span> ${turn.words.join(', ')}</span
              >
              <b>+${turn.score}</b>`
          : turnText(word, view, turn)
      }
    </li>`;
  return html`<ol class="history">
    ${view.history.map(turnView).reverse()}
  </ol>`;
}

const more: DialogMaker = (view, table) => {
  const { word, state, store } = view;
  const { history, result } = table.state.view;
  const toMenu = (): void => {
    table.openDialog();
    store.show('menu');
  };
  return {
    title: word('more'),
    body: html`${state.room ? codeView(view, state.room.invitation.code) : ''}
      <div class="choices">
        ${button(word('howTo'), () => table.openDialog('rules'))}
        ${history.length ? button(word('history'), () => table.openDialog('history')) : ''}
        ${result ? '' : button(word('endGame'), () => table.openDialog('end'))}
        ${button(word('toMenu'), toMenu)}
      </div>
      ${closer(view, table)}`,
  };
};

const rules: DialogMaker = (view, table) => ({
  title: view.word('howTo'),
  body: html`${rulesView(view, table)}
    <p class="keys">${view.word('keys')}</p>
    ${closer(view, table)}`,
});

const history: DialogMaker = (view, table) => ({
  title: view.word('history'),
  body: [historyView(view, table), closer(view, table)],
});

const end: DialogMaker = ({ word, state }, table) => ({
  title: word('confirmEnd'),
  body: html`<p>${word('endNote')} ${state.room ? word('endByAll') : ''}</p>
    <div class="row">
      ${button(word('cancel'), () => table.openDialog())}
      ${button(word('endGame'), () => table.send({ type: 'end' }), 'primary')}
    </div>`,
});

const expert: DialogMaker = ({ word }, { state, connection }) => ({
  title: word('expertTitle', state.view.pending!.unknown.join(', ')),
  body: html`<p>${word('expertNote')}</p>
    <div class="row">
      ${button(word('reject'), () => connection.decide!(false))}
      ${button(word('accept'), () => connection.decide!(true), 'primary')}
    </div>`,
});

const result: DialogMaker = (view, table) => {
  const { word } = view;
  const game = table.state.view;
  const { winners, subtracted } = game.result!;
  const rows = game.players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => b.score - a.score)
    .map(
      ({ seat, ...player }) =>
        html`<tr class=${winners.includes(seat) ? 'winner' : ''}>
          <th scope="row"><span>${portrait(player, seat)}${player.name}</span></th>
          <td>${subtracted[seat] ? `−${subtracted[seat]}` : 0}</td>
          <td><b>${player.score}</b></td>
        </tr>`,
    );
  return {
    title: resultText(word, game),
    body: html`<table class="result">
        <tr>
          ${(['player', 'leftOver', 'scores'] as const).map((key) => html`<th scope="col">${word(key)}</th>`)}
        </tr>
        ${rows}
      </table>
      <div class="row">
        ${button(word('seeBoard'), () => table.openDialog())}
        ${button(word('again'), () => anotherGame(view, table), 'primary')}
      </div>`,
  };
};

const DIALOGS = new Map(Object.entries({ more, rules, history, end, result }));

export function dialogOf(view: View, table: TableStore): TableDialog | undefined {
  const isAsked = table.state.view.pending && table.connection.decide;
  return (isAsked ? expert : DIALOGS.get(table.state.dialog ?? ''))?.(view, table);
}
