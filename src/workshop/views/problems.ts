import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { fixActions } from '../editor/fix-actions.js';
import { helpForLine } from '../editor/line-help.js';
import { CHECK } from '../icons.js';
import type { WorkshopStore } from '../store.js';

const MOST_LISTED = 30;

export function problemRow(store: WorkshopStore, diagnostic: Diagnostic): unknown {
  const { say } = store;
  const { severity, line, message } = diagnostic;
  return html`<li class=${severity}>
    <p>
      <button class="where" @click=${() => store.edit(line)}>${say(severity)} · ${say('line', line)}</button>
      ${message}
    </p>
    ${fixActions(store, diagnostic).map(({ label, run }) => html`<button class="primary" @click=${run}>${label}</button>`)}
  </li>`;
}

/** Under the editor: a line of help for the cursor's line, and what the checker found. */
export function problemsView(store: WorkshopStore): unknown {
  const { say, language } = store;
  const { analysis, state, line } = store.story;
  const tip = analysis && helpForLine(state.doc, line, analysis.vocabulary);
  const all = analysis?.diagnostics ?? [];
  const listed = [...all].sort((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_LISTED);
  return html`<div class="findings ${all.length ? 'faulty' : ''}">
    <p class="tip">${tip ? html`<code>${tip.example}</code> ${tip.help[language]}` : nothing}</p>
    <p class="verdict ${all.length ? 'unseen' : ''}" role="status">
      ${all.length ? say('problems', all.length) : analysis && html`${icon(CHECK)}${say('allWell')}`}
    </p>
    <ul class="problems" ?hidden=${!all.length}>
      ${listed.map((diagnostic) => problemRow(store, diagnostic))}
      ${all.length > listed.length ? html`<li>${say('moreProblems', all.length - listed.length)}</li>` : nothing}
    </ul>
  </div>`;
}
