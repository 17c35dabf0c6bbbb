// Which of a save's answers belongs to the question that waits, in a story that may have been edited.
import { withoutStars } from '../model/stars.js';
import { linesOf } from '../model/endings.js';
import { nameKey } from '../model/names.js';
import type { Answer } from '../model/state.js';
import type { PlainReading } from './plain-reading.js';

const areSame = (a: string, b: string): boolean => withoutStars(a) === withoutStars(b);

/** The reply that gives a saved answer again, if its option still reads the same. */
export function replyFor({ asked }: PlainReading, { text, target }: Answer): number | string | undefined {
  if (!asked!.choices) return text;
  const index = asked!.choices.findIndex((choice) => areSame(choice.text, text) && choice.target === target);
  return index < 0 ? undefined : index;
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+/gu)?.map(nameKey) ?? [];

/** The story no longer has the saved question, and this one keeps half of its words or more, and its figures. */
function isReworded({ asked, story }: PlainReading, { question }: Answer): boolean {
  const [before, now] = [wordsOf(question), wordsOf(asked!.question)];
  const lost = before.filter((word) => !now.includes(word));
  const keepsEnough = 2 * lost.length <= before.length && !lost.some((word) => /\d/.test(word));
  return keepsEnough && question[0] !== '@' && ![...linesOf(story)].some(({ text }) => text === question);
}

/** Its index among the answers that are left, or -1. */
export function findAnswer(reading: PlainReading, answers: Answer[]): number {
  const fits = (answer: Answer): boolean => replyFor(reading, answer) !== undefined;
  const index = answers.findIndex(
    (answer) => areSame(answer.question, reading.asked!.question) && fits(answer),
  );
  return index < 0 && answers[0] && fits(answers[0]) && isReworded(reading, answers[0]) ? 0 : index;
}
