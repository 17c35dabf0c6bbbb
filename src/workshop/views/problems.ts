import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { nameKey } from '../../model/names.js';
import { kindOfLine } from '../editor/colours.js';
import { fixActions } from '../editor/fix-actions.js';
import { CHECK } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { ACTIONS, BASICS, DIRECTIVES, helpText, wordOf, type Help } from '../words/help.js';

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

function helpAtCursor({ story }: WorkshopStore): Help | undefined {
  const { doc } = story.state;
  const text = doc.line(story.line).text.trim();
  const kind = kindOfLine(doc, story.line);
  const about = (table: Help[], word = ''): Help | undefined =>
    table.find((row) => nameKey(wordOf(row)) === nameKey(word));
  if (kind === 'row') return about(DIRECTIVES, '@mapa');
  if (kind === 'directive') return about(DIRECTIVES, text.split(' ')[0]);
  const own = kind === 'action' ? about(ACTIONS, text.split(/[,)]/)[1]) : undefined;
  return own ?? BASICS[{ scene: 0, speech: 1, narration: 1, action: 2, decision: 3, note: 4 }[kind]];
}

/** Under the editor: a line of help for the cursor's line, and what the checker found. */
export function problemsView(store: WorkshopStore): unknown {
  const { say, language } = store;
  const all = store.story.analysis?.diagnostics ?? [];
  const help = helpAtCursor(store);
  const listed = [...all].sort((a, b) => a.severity.localeCompare(b.severity)).slice(0, MOST_LISTED);
  return html`<div class="findings ${all.length ? 'faulty' : ''}">
    <p class="tip">${help ? html`<code>${help[0]}</code> ${helpText(help, language)}` : nothing}</p>
    <p class="verdict ${all.length ? 'unseen' : ''}" role="status">
      ${all.length ? say('problems', all.length) : store.story.analysis && html`${icon(CHECK)}${say('allWell')}`}
    </p>
    <ul class="problems" ?hidden=${!all.length}>
      ${listed.map((diagnostic) => problemRow(store, diagnostic))}
      ${all.length > listed.length ? html`<li>${say('moreProblems', all.length - listed.length)}</li>` : nothing}
    </ul>
  </div>`;
}
