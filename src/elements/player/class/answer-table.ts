import { questionKey, type AnswerSheet } from '../../../answers/sheet.js';
import { tabulate, type AnswerTable } from '../../../answers/table.js';
import { groupOf, type StoryResults, type TeacherView } from '../../../online/class-protocol.js';

type Pupils = TeacherView['pupils'];

/** As the pupil would have handed it in. */
const sheetOf = ({ id: pupil, name }: Pupils[number], { questions }: StoryResults): AnswerSheet => ({
  name,
  answers: questions.flatMap((results) => {
    const { id, question, rightAnswers } = results;
    const group = groupOf(pupil, results);
    return group ? { id, question, rightAnswers, answer: group.answer, isRight: group.isRight } : [];
  }),
  skipped: questions.filter(({ skippedBy }) => skippedBy?.includes(pupil)).length,
});

/** A class's answers to one story. */
export const tableOf = (pupils: Pupils, story: StoryResults): AnswerTable =>
  tabulate(
    pupils.map((pupil) => sheetOf(pupil, story)),
    story.questions.map(questionKey),
  );
