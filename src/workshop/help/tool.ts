import { html } from 'lit';
import type { WorkshopStore } from '../store.js';
import * as HELP from '../words/help.js';
import type { Word } from '../words/say.js';

const CHAPTERS: [Word, HELP.Help[]][] = [
  ['helpActions', HELP.ACTIONS],
  ['helpStaging', HELP.STAGING],
  ['helpMemory', HELP.MEMORY],
  ['helpConditions', HELP.CONDITIONS],
  ['helpTraits', [...HELP.TRAITS, ...HELP.STATS]],
  ['helpPlaces', HELP.PLACES],
];

export function open(store: WorkshopStore): void {
  const { say, language } = store;
  const list = (rows: HELP.Help[]): unknown =>
    html`<dl>
      ${rows.map(
        (row) =>
          html`<dt><code>${row[0]}</code></dt>
            <dd>${HELP.helpText(row, language)}</dd>`,
      )}
    </dl>`;
  store.showDialog({
    title: say('helpTitle'),
    body: () =>
      html`${list(HELP.BASICS)}
        <p class="hint">${say('helpKeys')}</p>
        ${CHAPTERS.map(
          ([title, rows]) =>
            html`<details>
              <summary>${say(title)}</summary>
              ${list(rows)}
            </details>`,
        )}`,
  });
}
