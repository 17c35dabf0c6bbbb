// A question's life: asked, answered, closed and left behind.
import { meansTheSame } from '../../../src/features/logic/typed-answer.js';
import type { ClassQuestion, ClassQuiz, Vote } from '../../../src/online/class-protocol.js';
import { Refusal } from '../refusal.js';
import type { ClassData, Round } from './data.js';
import { keepRound } from './results.js';

/** As JSON. It is some 500 questions for a class of 35, and every vote stores it anew. */
const MAX_RESULTS_LENGTH = 250_000;

function roundNumbered({ round }: ClassData, number: number): Round {
  if (round?.number !== number) throw new Refusal('too-late');
  return round;
}

/** One that nobody closed shows pupils no outcome, and the teacher still gets its answers. */
function leaveRound(data: ClassData, chosen?: number): ClassData {
  const { round } = data;
  if (round?.state === 'open') return { ...keepRound(data, false), round: undefined };
  if (round?.state === 'closed')
    return { ...keepRound(data, true), round: { ...round, state: 'over', chosen } };
  return data;
}

export function ask(data: ClassData, question: ClassQuestion): ClassData {
  if (data.round?.question.place === question.place && data.round.state !== 'over') return data;
  if (JSON.stringify(data.stories).length > MAX_RESULTS_LENGTH) throw new Refusal('table-full');
  const number = data.lastRound + 1;
  const round: Round = { number, state: 'open', question, votes: [] };
  return { ...leaveRound(data), lastRound: number, round, finished: undefined };
}

const judge = ({ accepted }: ClassQuiz, value: Vote): boolean =>
  accepted.some((right) => (typeof value === 'number' ? value === right : meansTheSame(value, `${right}`)));

/** A pupil may change their answer until the round closes. */
export function answer(data: ClassData, pupil: number, number: number, given: Vote): ClassData {
  const round = roundNumbered(data, number);
  if (round.state !== 'open') throw new Refusal('too-late');
  const { options, quiz } = round.question;
  const value = typeof given === 'string' ? given.trim() : given;
  const fits = typeof value === 'number' ? value < (options?.length ?? 0) : !options && value;
  if (!fits) throw new Refusal('bad-request', 400, { message: 'value: no answer to this question' });
  const others = round.votes.filter((vote) => vote.pupil !== pupil);
  const votes = [...others, { pupil, value, isRight: quiz && judge(quiz, value) }];
  return { ...data, round: { ...round, votes } };
}

export function close(data: ClassData, number: number): ClassData {
  const open = roundNumbered(data, number);
  if (open.state !== 'open') return data;
  const round: Round = { ...open, state: 'closed', askedUpTo: data.lastPupil };
  // A vote may open again, so it is not final until the story follows it.
  return keepRound({ ...data, round }, !!open.question.quiz);
}

/** For a tie, or a vote closed too soon. Not for a quiz whose pupils have been told whether they were right. */
export function reopen(data: ClassData, number: number): ClassData {
  const round = roundNumbered(data, number);
  if (round.state === 'open') return data;
  if (round.state === 'over' || (round.question.quiz && round.votes.length)) throw new Refusal('too-late');
  return { ...data, round: { ...round, state: 'open' } };
}

/** Pupils keep the last outcome in sight while the story goes on, up to its ending. */
export function moveOn(data: ClassData, chosen?: number, finished?: string): ClassData {
  const left = leaveRound(data, chosen);
  return { ...left, round: finished ? undefined : left.round, finished };
}

/** Another story's last outcome would only puzzle the pupils. */
export function read(data: ClassData, story: string): ClassData {
  const left = moveOn(data);
  return left.round?.question.story.id === story ? left : { ...left, round: undefined };
}
