import { html, type TemplateResult } from 'lit';
import type { ViewContext } from '../../../../stage/feature-view.js';
import { icon } from '../../../../stage/icon.js';
import { TABLE_TEXTS, wordsIn } from '../../../../word-table/locales/index.js';
import type { Table } from '../../../../word-table/table.js';
import type { TableDialog } from '../../../../word-table/views/context.js';
import { READER, type WordsStep } from '../../model.js';
import type { StoryConnection } from './story-connection.js';

const FLAG = 'M6 21V4h12l-3 4 3 4H6';
const CLOSE = 'M6 6l12 12M18 6 6 18';

const picture = (url: string | undefined, look: string): unknown =>
  url ? html`<img class=${look} src=${url} alt="" draggable="false" />` : '';

const tool = (label: string, path: string, press: () => void): TemplateResult =>
  html`<button part="button" aria-label=${label} title=${label} @click=${press}>${icon(path)}</button>`;

const counter = (label: string, value: unknown): TemplateResult =>
  html`<span class="counter">${label} <b>${value}</b></span>`;

function quitDialog({ word }: ViewContext, { store }: Table): TableDialog {
  return {
    title: word('words.confirmQuit'),
    body: html`<div class="row">
      <button part="button" @click=${() => store.send({ type: 'end' })}>${word('words.quitOption')}</button>
      <button class="primary" part="button" data-first @click=${() => store.openDialog()}>
        ${word('words.keepPlaying')}
      </button>
    </div>`,
  };
}

function tools(context: ViewContext, { goal, turn, turns, outcome }: WordsStep, { store }: Table): unknown {
  const { word } = context;
  return [
    goal && counter(word('words.goal'), goal),
    counter(word('words.turnCount'), `${turn}/${turns}`),
    outcome ? '' : tool(word('words.quitOption'), FLAG, () => store.openDialog('quit')),
    tool(word('close'), CLOSE, () => context.openSheet()),
  ];
}

export function challengeView(
  context: ViewContext,
  connection: StoryConnection,
  table: Table,
): TemplateResult {
  const { step, isThinking } = connection;
  const rival = step.rival && context.picture(step.rival);
  const leave = (event: Event): void => context.answer(0, { event });
  return html`<div class="challenge">
    ${picture(context.background(), 'backdrop')}
    ${table.render({
      word: wordsIn(TABLE_TEXTS, context.language),
      portrait: (seat) => (seat === READER ? html`<span class="reader">★</span>` : picture(rival, '')),
      tools: tools(context, step, table),
      aside: picture(rival, `rival ${isThinking ? 'thinking' : ''}`),
      prompt: step.outcome && !isThinking ? step.question : undefined,
      ending: html`<button class="finish primary" part="option" @click=${leave}>${step.options![0]}</button>`,
      dialog: table.store.state.dialog === 'quit' ? quitDialog(context, table) : undefined,
    })}
  </div>`;
}
