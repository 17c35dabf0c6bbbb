import type { AnswerSheet } from '../../../answers/sheet.js';
import type { StoryResults, TeacherView } from '../../../online/class-protocol.js';

/** A class's answers to one story, as each pupil would have handed them in. */
export const sheetsOf = (pupils: TeacherView['pupils'], { questions }: StoryResults): AnswerSheet[] =>
  pupils.map(({ id: pupil, name }) => ({
    name,
    answers: questions.flatMap(({ id, question, rightAnswers, groups }) =>
      groups
        .filter((group) => group.pupils.includes(pupil))
        .map(({ answer, isRight }) => ({ id, question, answer, isRight, rightAnswers })),
    ),
  }));
