import { html, nothing } from 'lit';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { WorkshopStore } from '../store.js';

const MOST_LISTED = 50;

/** Lists what an importer could not carry over, each with a way to its line. */
export function showImportWarnings(store: WorkshopStore, warnings: Diagnostic[]): void {
  const { say } = store;
  const more = warnings.length - MOST_LISTED;
  const row = ({ line, message }: Diagnostic): unknown =>
    html`<li class="warning">
      <p><button class="where" @click=${() => store.edit(line)}>${say('line', line)}</button> ${message}</p>
    </li>`;
  store.showDialog({
    title: say('imported'),
    body: () =>
      html`<p>${say('notCarried', warnings.length)}</p>
        <ul class="problems">
          ${warnings.slice(0, MOST_LISTED).map(row)}
          ${more > 0 ? html`<li>${say('moreProblems', more)}</li>` : nothing}
        </ul>
        <button class="primary" @click=${() => store.closeDialog()}>${say('understood')}</button>`,
  });
}
