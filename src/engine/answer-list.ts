import type { AnsweredQuestion } from '../model/quiz.js';
import { describeAnswer } from './answered.js';
import type { PlainReading } from './plain-reading.js';
import { replayAll } from './transcript.js';

interface UnscoredAnswer {
  answered: AnsweredQuestion;
  /** The question as the guion has it, with no name filled in and no translation. */
  written: string;
}

/** The answers to the questions with no right answer, on the way that the reader took. */
export function unscoredAnswersOf(reading: PlainReading): UnscoredAnswer[] {
  const all: UnscoredAnswer[] = [];
  const asked = new Set<string>();
  replayAll(reading, (_, replayed, reply) => {
    const answered = reply !== undefined && describeAnswer(replayed, reply);
    if (!answered || answered.id) return;
    const isFirstTry = !asked.has(answered.question);
    asked.add(answered.question);
    all.push({ answered: { ...answered, isFirstTry }, written: replayed.asked!.question });
  });
  return all;
}

/**
 * The first try at each scored question, also those that the reader went back from, in the order answered.
 * Then the answers to the other questions on the way that the reader took.
 */
export const answersOf = (reading: PlainReading): AnsweredQuestion[] => [
  ...reading.firstTries.map((tried) => ({ ...tried, isFirstTry: true })),
  ...unscoredAnswersOf(reading).map(({ answered }) => answered),
];
