import { unscoredAnswersOf } from '../engine/answer-list.js';
import type { PlainReading } from '../engine/plain-reading.js';
import { hash } from '../engine/random.js';
import type { AnswerRecord } from './sheet.js';

/**
 * The first answer to each question of a reading, the scored ones first. The others get an id too, from their text as
 * written and the figures shown, so that a pupil's name or language does not make one another question.
 */
export function answerRecordsOf(reading: PlainReading): AnswerRecord[] {
  const unscored = new Map<string, AnswerRecord>();
  for (const { answered, written } of unscoredAnswersOf(reading)) {
    const { question, answer, isFirstTry } = answered;
    if (!isFirstTry) continue;
    const usual = hash(`${written}|${question.match(/-?\d+/g)}`).toString(36);
    const id = unscored.has(usual) ? hash(question).toString(36) : usual;
    unscored.set(id, { id, question, answer });
  }
  return [...reading.firstTries, ...unscored.values()];
}
