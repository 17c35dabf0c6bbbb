import { html } from 'lit';
import { answersView } from '../../../../answers/view.js';
import { answerWords } from '../../../../answers/words.js';
import type { TeacherView } from '../../../../online/class-protocol.js';
import { saveFile } from '../../../save-file.js';
import { tableOf } from '../answer-table.js';
import type { ClassContext } from './context.js';

/** A table for each story that the class has read, the latest first. */
export function resultsView({ player: { host } }: ClassContext, { pupils, stories }: TeacherView): unknown {
  const { language } = host;
  const reports = [...stories].reverse().map(
    (story) =>
      html`<section>
        <h3 dir="auto">${story.title}</h3>
        ${answersView(tableOf(pupils, story), { language, title: story.title, save: saveFile })}
      </section>`,
  );
  return html`<div class="class-results">
    ${reports.length ? reports : html`<p>${answerWords(language)('empty')}</p>`}
  </div>`;
}
