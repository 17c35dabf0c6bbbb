// What a teacher is told of a reader's answers.
import type { AnsweredQuestion } from '../model/quiz.js';
import type { PlainReading } from './plain-reading.js';

/** Battles and places ask too, but those are moves in a game. So is a feature's question that starts with `@`. */
const AUTHORS_QUESTIONS = ['decision', 'ask'];

/**
 * What it would be to answer the question that waits with this value: call it just before `next`.
 * Nothing if that answers no question of the author's, as using the bag or a text that is asked for again.
 */
export function describeAnswer(reading: PlainReading, value: number | string): AnsweredQuestion | undefined {
  const { asked, step, checkpoints, state, firstTries } = reading;
  if (
    !asked ||
    asked.question[0] === '@' ||
    !AUTHORS_QUESTIONS.includes(step!.type) ||
    !reading.accepts(value)
  )
    return;
  const { options } = step!;
  const answer = options ? options[value as number] : `${value}`.trim();
  if (answer === undefined || asked.takes?.(answer) === false) return;

  const told = { question: reading.text(asked.question), answer, ...(options && { options }) };
  if (asked.quiz) {
    const { id, rightAnswers, judge } = asked.quiz;
    const isFirstTry = !firstTries.some((tried) => tried.id === id);
    return { id, ...told, isRight: judge(value), rightAnswers, isFirstTry };
  }
  const isAgain = checkpoints
    .filter((checkpoint) => checkpoint.state.scene === state.scene)
    .flatMap(({ answers }) => answers)
    // The bag's own choices start with an @.
    .some(
      ({ question, text }) => question === asked.question && text[0] !== '@' && asked.takes?.(text) !== false,
    );
  return { ...told, isFirstTry: !isAgain };
}
