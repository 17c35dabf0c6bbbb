import { describeAnswer } from '../../../engine/answered.js';
import { hash } from '../../../engine/random.js';
import type { Quiz } from '../../../model/quiz.js';
import { CLASS_LIMITS, type ClassQuestion, type ClassQuiz } from '../../../online/class-protocol.js';
import type { Session } from '../store/session.js';

const keyOf = (value: unknown): string => hash(JSON.stringify(value)).toString(36);

const clip = (text: string, length = CLASS_LIMITS.answer): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;

const clipAll = (texts: string[], count: number): string[] => texts.slice(0, count).map((text) => clip(text));

/** A story's own id may be a long address. */
export const storyKey = ({ loaded }: Session): string => keyOf(loaded.id);

const quizFor = ({ id, rightAnswers, judge, accepted }: Quiz, options?: string[]): ClassQuiz => ({
  id,
  rightAnswers: clipAll(rightAnswers, CLASS_LIMITS.options),
  accepted: options
    ? [...options.keys()].filter(judge)
    : clipAll([...new Set(accepted!())], CLASS_LIMITS.options),
});

/**
 * The question on show, if it is one for the class: an author's, with options to choose between or a right answer
 * to type. The rest, such as a battle's moves, a walk or a hero's name, are the teacher's.
 */
export function classQuestionOf(session: Session): ClassQuestion | undefined {
  const { playback, loaded, language, text } = session;
  const { reading } = playback!;
  const { asked, step, checkpoints } = reading;
  if (!asked) return;
  const { question, options } = step!;
  const isForClass = options
    ? options.length > 1 && options.length <= CLASS_LIMITS.options && describeAnswer(reading, 0)
    : asked.quiz?.accepted;
  if (!isForClass) return;
  const id = storyKey(session);
  return {
    place: keyOf([id, checkpoints.length, checkpoints.at(-1), asked.question]),
    story: { id, title: clip(text(loaded.title)) },
    language: language.slice(0, 35),
    text: clip(question!, CLASS_LIMITS.question),
    options: options && clipAll(options, CLASS_LIMITS.options),
    quiz: asked.quiz && quizFor(asked.quiz, options),
  };
}
