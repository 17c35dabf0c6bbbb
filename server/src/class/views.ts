// What the teacher is sent, and the little that a pupil is.
import type { PupilRound, PupilView, TeacherView } from '../../../src/online/class-protocol.js';
import type { ClassData, Pupil, Round } from './data.js';
import { marksOf } from './results.js';

export function teacherView(
  { isLocked, pupils, round, stories }: ClassData,
  connected: ReadonlySet<string>,
  idleSeconds: number,
): TeacherView {
  return {
    idleSeconds,
    isLocked,
    pupils: pupils.map(({ id, name, member }) => ({ id, name, isConnected: connected.has(member) })),
    round: round && {
      number: round.number,
      place: round.question.place,
      state: round.state,
      votes: round.votes,
    },
    stories,
  };
}

/** A quiz closed with no answers may open again, so it keeps its secret until the story moves on. */
const showsSolution = ({ state, votes }: Round): boolean =>
  state === 'over' || (state === 'closed' && votes.length > 0);

function roundFor({ id }: Pupil, round: Round): PupilRound {
  const { number, state, question, votes, chosen } = round;
  const { language, text, options, quiz } = question;
  const own = votes.find(({ pupil }) => pupil === id);
  const shown = { number, state, language, text, options, isQuiz: !!quiz, vote: own?.value, chosen };
  if (!quiz || !showsSolution(round)) return shown;
  const rightOptions = quiz.accepted.filter((right) => typeof right === 'number');
  return { ...shown, solution: { rightAnswers: quiz.rightAnswers, rightOptions, isRight: own?.isRight } };
}

/** It has nothing of other pupils, so one's vote sends nothing to the rest. */
export function pupilView(data: ClassData, pupil: Pupil, idleSeconds: number): PupilView {
  const { language, round, finished, stories } = data;
  return {
    idleSeconds,
    language,
    name: pupil.name,
    round: round && roundFor(pupil, round),
    marks: finished ? marksOf(pupil.id, finished, stories) : undefined,
  };
}
