// A pupil's answers as a code that travels in a link, a file or a chat. docs/answers.md has the format.
import { isFinishedReading, type FinishedReading } from '../answers/finished-reading.js';
import type { AnswerRecord } from '../answers/sheet.js';
import { BadLink, readFragment, writeFragment, type FragmentFormat } from './fragment.js';

export interface HandIn extends FinishedReading {
  name: string;
}

const HAND_IN: FragmentFormat = { kind: 'entrega', version: 1, limit: 250_000 };

export const MAX_NAME_LENGTH = 60;
const MAX_TEXT_LENGTH = 300;

/** Never between the halves of an emoji. */
function clip(text: string, most = MAX_TEXT_LENGTH): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** On one line, and with no mark that would turn the text beside it round. */
export const tidyName = (name: string): string =>
  clip(name.replace(/[\s\p{Cc}\u200B\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim(), MAX_NAME_LENGTH);

// Lists, and not objects, keep the link short.
type Row = [id: string, question: string, answer: string, isRight?: boolean, ...rightAnswers: string[]];

const rowOf = ({ id = '', question, answer, isRight, rightAnswers = [] }: AnswerRecord): Row =>
  isRight === undefined
    ? [id, clip(question), clip(answer)]
    : [id, clip(question), clip(answer), isRight, ...rightAnswers.map((right) => clip(right))];

const recordOf = ([id, question, answer, isRight, ...rightAnswers]: Row): AnswerRecord => ({
  ...(id !== '' && { id }),
  question,
  answer,
  ...(isRight !== undefined && { isRight, rightAnswers }),
});

/** Throws a `BadLink` if it is too big. */
export function writeHandIn({ name, story, title, reading, endedAt, score, answers }: HandIn): string {
  const marks = score ? [score.raw, score.max, score.passed] : null;
  const fields = [tidyName(name), story, clip(title), reading, endedAt, marks, answers.map(rowOf)];
  return writeFragment(JSON.stringify(fields), HAND_IN);
}

function parse(json: string): HandIn | undefined {
  try {
    const [name, story, title, reading, endedAt, marks, rows] = JSON.parse(json);
    const score = marks === null ? {} : { score: { raw: marks[0], max: marks[1], passed: marks[2] } };
    const finished = { story, title, reading, endedAt, ...score, answers: rows.map(recordOf) };
    if (isFinishedReading(finished) && tidyName(name)) return { name: tidyName(name), ...finished };
  } catch {
    // It is no JSON, or a list or a text is missing.
  }
}

/** The hand-in of a code, or of a link that ends in one. Throws a `BadLink`. */
export function readHandIn(code: string): HandIn {
  const handIn = parse(readFragment(code, HAND_IN));
  if (!handIn) throw new BadLink('damaged');
  return handIn;
}
