import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BLANK } from '../../words/rules/model.js';
import { nameBlank } from '../arrange.js';
import { unnamedBlank } from '../state.js';
import type { TableContext, TableDialog } from './context.js';
import { tileView } from './tile.js';

function blankDialog({ word, state, store }: TableContext, id: number): TableDialog {
  const { rules } = state.view;
  const letters = rules.tiles.map(({ letter }) => letter).filter((letter) => letter !== BLANK);
  const choice = (letter: string): unknown =>
    html`<button class="slot" aria-label=${letter} @click=${() => store.arrange(nameBlank, id, letter)}>
      ${tileView(rules, { letter, blank: true })}
    </button>`;
  return {
    title: word('chooseLetter'),
    body: html`<div class="letters">${letters.sort(new Intl.Collator('es').compare).map(choice)}</div>
      <div class="row">
        <button part="button" @click=${() => store.arrange(nameBlank, id)}>${word('cancel')}</button>
      </div>`,
  };
}

const passDialog = ({ word, store }: TableContext): TableDialog => ({
  title: word('confirmPass'),
  body: html`<div class="row">
    <button part="button" @click=${() => store.openDialog()}>${word('cancel')}</button>
    <button class="primary" part="button" data-first @click=${() => store.send({ type: 'pass' })}>
      ${word('pass')}
    </button>
  </div>`,
});

export function dialogOf(context: TableContext): TableDialog | undefined {
  const blank = unnamedBlank(context.state);
  if (blank) return blankDialog(context, blank.id);
  return context.state.dialog === 'pass' ? passDialog(context) : context.dialog;
}

/** It covers the table alone, and leaves the rest of the page in use. */
export const dialogView = ({ title, body }: TableDialog): TemplateResult =>
  html`<div class="table-shade">
    ${keyed(
      title,
      html`<div class="table-dialog" part="dialog" role="dialog" aria-labelledby="table-title" tabindex="-1">
        <h2 id="table-title">${title}</h2>
        ${body}
      </div>`,
    )}
  </div>`;
