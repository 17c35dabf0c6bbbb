import type { AnsweredQuestion } from '../model/quiz.js';
import type { Score } from '../model/step.js';

/** One answer, as a teacher gets it. Without `isRight` it is only a choice, and scores nothing. */
export type AnswerRecord = Pick<AnsweredQuestion, 'id' | 'question' | 'answer' | 'isRight' | 'rightAnswers'>;

/** All that one pupil answered in one story, in the order asked. */
export interface AnswerSheet {
  name: string;
  answers: AnswerRecord[];
  /** The story's own, if it counts points. Without it, the mark is the share of right answers. */
  score?: Score;
}

/** What makes two answers be to the same question. */
export const questionKey = ({ id, question }: AnswerRecord): string =>
  id === undefined ? `text:${question}` : `id:${id}`;
