import type { AnsweredQuestion } from '../model/quiz.js';
import type { Score } from '../model/step.js';

/** One answer, as a teacher gets it. Without `isRight` it is only a choice, and scores nothing. */
export type AnswerRecord = Pick<AnsweredQuestion, 'id' | 'question' | 'answer' | 'isRight' | 'rightAnswers'>;

/** All that one pupil answered in one story. The scored answers are in the order asked, and so are the others. */
export interface AnswerSheet {
  name: string;
  answers: AnswerRecord[];
  /** How many scored questions the pupil was asked in class and left unanswered. */
  skipped?: number;
  /** The story's own, if it counts points. Without it, the mark is the share of right answers. */
  score?: Score;
}

/** What makes two answers be to the same question. */
export const questionKey = ({ id, question }: Pick<AnswerRecord, 'id' | 'question'>): string =>
  id === undefined ? `text:${question}` : `id:${id}`;
