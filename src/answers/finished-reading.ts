import { listOf, maybe, number, oneOf, shaped, text } from '../model/checks.js';
import type { AnswerSheet } from './sheet.js';

/** A reading that has reached an ending, before its reader puts a name to it. */
export interface FinishedReading extends Omit<AnswerSheet, 'name'> {
  /** With the title, what makes two readings be of one story, however it was shared. */
  story: string;
  title: string;
  reading: string;
  /** In seconds since 1970, by the reader's clock. */
  endedAt: number;
}

const LAST_SECOND = Date.UTC(9999, 0) / 1000;
const flag = oneOf([true, false]);

export const isFinishedReading = shaped({
  story: text,
  title: text,
  reading: text,
  endedAt: (value) => number(value) && (value as number) >= 0 && (value as number) < LAST_SECOND,
  score: maybe(shaped({ raw: number, max: number, passed: flag })),
  answers: listOf(
    shaped({
      id: maybe(text),
      question: text,
      answer: text,
      isRight: maybe(flag),
      rightAnswers: maybe(listOf(text)),
    }),
  ),
}) as (value: unknown) => value is FinishedReading;
