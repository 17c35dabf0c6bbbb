import { html, nothing } from 'lit';
import { toCsv } from './csv.js';
import type { AnswerRecord, AnswerSheet } from './sheet.js';
import { hasPoints, missesOf, type AnswerTable, type PupilRow, type QuestionColumn } from './table.js';
import { answerWords, type SayAnswers } from './words.js';

export interface AnswersOptions<Sheet> {
  language: string;
  /** The story's, which names the file. */
  title: string;
  save(contents: string, fileName: string, type: string): void;
  /** A note or a button of the caller's own, after a pupil's name. */
  besideName?(sheet: Sheet): unknown;
}

const quoted = (text: string): string => `«${text}»`;

function missedView(question: QuestionColumn, number: number, say: SayAnswers): unknown {
  const { text, asked, rightAnswers, commonMistake } = question;
  return html`<li>
    <b>${number}. ${text}</b>
    <span class="misses" aria-hidden="true"
      >${Array.from({ length: asked }, (_, at) => html`<i class=${at < missesOf(question) ? 'is-wrong' : ''}></i>`)}</span
    >
    <span>
      ${say('missed', missesOf(question), asked)}
      ${rightAnswers.length ? say('rightAnswer', rightAnswers.map(quoted).join(', ')) : nothing}
      ${commonMistake && commonMistake.count > 1 ? say('mistake', quoted(commonMistake.answer)) : nothing}
    </span>
  </li>`;
}

function mostMissedView({ questions, mostMissed }: AnswerTable, say: SayAnswers): unknown {
  if (!questions.some(({ isScored }) => isScored)) return nothing;
  if (!mostMissed.length) return html`<p>${say('noneMissed')}</p>`;
  return html`<h3>${say('mostMissed')}</h3>
    <ul class="most-missed">
      ${mostMissed.map((question) => missedView(question, questions.indexOf(question) + 1, say))}
    </ul>`;
}

function cellView(record: AnswerRecord | undefined, say: SayAnswers): unknown {
  if (!record) return html`<td><span role="img" aria-label=${say('notAsked')}>–</span></td>`;
  const { isRight, answer } = record;
  if (isRight === undefined) return html`<td>${answer}</td>`;
  return html`<td class=${isRight ? 'is-right' : 'is-wrong'}>
    <b role="img" aria-label=${say(isRight ? 'isRight' : 'isWrong')}>${isRight ? '✓' : '✗'}</b> ${answer}
  </td>`;
}

function tableView<Sheet extends AnswerSheet>(
  table: AnswerTable<Sheet>,
  { language, besideName }: AnswersOptions<Sheet>,
): unknown {
  const say = answerWords(language);
  const [isScored, withPoints] = [table.questions.some((it) => it.isScored), hasPoints(table)];
  const outOf = (part: number, whole?: number): unknown =>
    html`<td class="mark">
      ${whole === undefined ? '' : say('of', part.toLocaleString(language), whole.toLocaleString(language))}
    </td>`;
  const rowView = ({ sheet, name, right, asked, answers }: PupilRow<Sheet>): unknown =>
    html`<tr>
      <th scope="row">
        <div><bdi>${name}</bdi>${besideName?.(sheet)}</div>
      </th>
      ${isScored ? outOf(right, asked) : nothing}
      ${withPoints ? outOf(sheet.score?.raw ?? 0, sheet.score?.max) : nothing}
      ${answers.map((record) => cellView(record, say))}
    </tr>`;
  const totals = (): unknown =>
    html`<tfoot>
      <tr>
        <th scope="row">${say('right')}</th>
        <td colspan=${withPoints ? 2 : 1}></td>
        ${table.questions.map((it) => outOf(it.right, it.isScored ? it.asked : undefined))}
      </tr>
    </tfoot>`;

  return html`<div class="answer-grid" role="region" aria-label=${say('table')} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">${say('name')}</th>
          ${isScored ? html`<th scope="col">${say('right')}</th>` : nothing}
          ${withPoints ? html`<th scope="col">${say('points')}</th>` : nothing}
          ${table.questions.map(
            ({ text }, at) =>
              html`<th scope="col" title=${text}><span class="wording">${at + 1}. ${text}</span></th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${table.pupils.map(rowView)}
      </tbody>
      ${isScored ? totals() : nothing}
    </table>
  </div>`;
}

/** The class's average, its CSV, the table and the most missed questions. It needs `answerStyles`. */
export function answersView<Sheet extends AnswerSheet>(
  table: AnswerTable<Sheet>,
  options: AnswersOptions<Sheet>,
): unknown {
  const { language, title, save } = options;
  const say = answerWords(language);
  if (!table.pupils.length) return html`<p>${say('empty')}</p>`;
  const marks = table.pupils.flatMap(({ percent }) => percent ?? []);
  const average = Math.round(marks.reduce((sum, mark) => sum + mark, 0) / marks.length);
  const fileName = [
    say('file'),
    ...(title
      .slice(0, 60)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []),
  ].join('-');
  const download = (): void => save(toCsv(table, language), `${fileName}.csv`, 'text/csv;charset=utf-8');
  return html`<div class="answer-report">
    <div class="answer-summary">
      <p>${marks.length ? say('average', average) : nothing}</p>
      <button class="primary" @click=${download}>${say('download')}</button>
    </div>
    ${tableView(table, options)}${mostMissedView(table, say)}
  </div>`;
}
