import Papa from 'papaparse';
import type { AnswerRecord } from './sheet.js';
import { hasPoints, type AnswerTable } from './table.js';
import { answerWords, isEnglish } from './words.js';

/** Without it, Excel reads UTF-8 as its own old encoding. */
const BOM = '\uFEFF';
/** What a spreadsheet would work out, or turn into a date or a time. Papa puts an apostrophe before it. */
const NOT_PLAIN_TEXT = /^("*[=+\-@＝＋－＠]|\d+ ?[-/:] ?\d)/;

/** A spreadsheet that expects the other separator cuts a text there, so no piece may start as a formula does. */
const cellOf = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\u200B]+/gu, ' ')
    .trim()
    .replace(/[,;](?="*[=+\-@])/g, '$& ');

/** The mark also keeps an answer such as 1/2 or -3 as it was written. */
function answerOf(record?: AnswerRecord): string {
  if (record?.isRight === undefined) return record?.answer ?? '';
  return `${record.isRight ? '✓' : '✗'} ${record.answer}`;
}

/** A row for each pupil. In Spanish and Portuguese, Excel parts cells with semicolons and decimals with commas. */
export function toCsv(table: AnswerTable, language = 'es'): string {
  const say = answerWords(language);
  const [delimiter, point] = isEnglish(language) ? [',', '.'] : [';', ','];
  const figure = (value?: number): number | string =>
    value === undefined || Number.isInteger(value) ? (value ?? '') : value.toFixed(2).replace('.', point);
  const withPoints = hasPoints(table);

  const head = [
    ...[say('name'), say('right'), say('asked')],
    ...(withPoints ? [say('points'), say('most')] : []),
    say('percent'),
    ...table.questions.map(({ text }, at) => cellOf(`${at + 1}. ${text}`)),
  ];
  const rows = table.pupils.map(({ name, right, asked, percent, answers, sheet: { score } }) => [
    ...[cellOf(name), right, asked],
    ...(withPoints ? [figure(score?.raw), figure(score?.max)] : []),
    figure(percent),
    ...answers.map((answer) => cellOf(answerOf(answer))),
  ]);
  return `${BOM}${Papa.unparse([head, ...rows], { delimiter, escapeFormulae: NOT_PLAIN_TEXT })}\r\n`;
}
