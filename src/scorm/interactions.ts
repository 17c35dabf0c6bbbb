// A scored answer in SCORM 1.2's terms.
import { slugOf } from '../authoring/slug.js';
import type { AnsweredQuestion } from '../model/quiz.js';
import { timespan } from './timespan.js';

export type TimedAnswer = AnsweredQuestion & { seconds?: number };

const MAX_LENGTH = 255;
/** The only answers that a `choice` may have. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** On one line, and never cut between the halves of an emoji, which Moodle could not send. */
const fitted = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_LENGTH)
    .replace(/\p{Cs}/gu, '');

const slugIfAny = (text: string): string => (/[a-z\d]/i.test(text.normalize('NFKD')) ? slugOf(text) : '');

/** 1.2 has no place for a question's text, and reports show the id. So it spells out the question and its letters. */
function idOf({ id, question }: TimedAnswer, options: string[] = []): string {
  const legend = options.map((option, at) => `${LETTERS[at]}-${slugIfAny(option)}`);
  const words = [slugIfAny(question), ...legend].filter(Boolean).join('_');
  return `${words.slice(0, MAX_LENGTH - id!.length - 1)}_${id}`;
}

function rightLetters({ answer, isRight, rightAnswers = [] }: TimedAnswer, options: string[]): string[] {
  const lettersOf = (isOne: (option: string) => boolean): string[] =>
    options.flatMap((option, at) => (isOne(option) ? LETTERS[at]! : []));
  const listed = lettersOf((option) => rightAnswers.includes(option));
  // The buttons of a yes-or-no question are in the reader's language, and its right answer in the author's.
  return listed.length ? listed : lettersOf((option) => (option === answer) === isRight);
}

/** The values of one `cmi.interactions.N`, by element, in an order that every LMS takes. */
export function interactionOf(answered: TimedAnswer, now = new Date()): [element: string, value: string][] {
  const { answer, isRight, rightAnswers = [], seconds } = answered;
  const options =
    answered.options && answered.options.length <= LETTERS.length ? answered.options : undefined;
  const patterns = options ? rightLetters(answered, options) : rightAnswers.map(fitted);
  return [
    ['id', idOf(answered, options)],
    ['type', options ? 'choice' : 'fill-in'],
    ['time', now.toTimeString().slice(0, 8)],
    ...patterns.map((pattern, at): [string, string] => [`correct_responses.${at}.pattern`, pattern]),
    ['student_response', options ? LETTERS[options.indexOf(answer)]! : fitted(answer)],
    ['result', isRight ? 'correct' : 'wrong'],
    ['latency', timespan((seconds ?? 0) * 1000)],
  ];
}

/** Valid values that say nothing. See `LmsRecord`. */
export const blankOf = (element: string): string =>
  ({ id: 'unsent', type: 'performance', time: '00:00:00', result: 'neutral', latency: '00:00:00' })[
    element
  ] ?? '-';
