import type { AnsweredQuestion } from '../model/quiz.js';
import { describeAnswer } from './answered.js';
import type { PlainReading } from './plain-reading.js';
import { replayAll } from './transcript.js';

/**
 * The first try at each scored question, also those that the reader went back from, in the order answered.
 * Then the answers to the other questions on the way that the reader took.
 */
export function answersOf(reading: PlainReading): AnsweredQuestion[] {
  const unscored: AnsweredQuestion[] = [];
  replayAll(reading, (_, replayed, reply) => {
    const answered = reply !== undefined && describeAnswer(replayed, reply);
    if (!answered || answered.id) return;
    unscored.push({ ...answered, isFirstTry: !unscored.some((it) => it.question === answered.question) });
  });
  return [...reading.firstTries.map((tried) => ({ ...tried, isFirstTry: true })), ...unscored];
}
