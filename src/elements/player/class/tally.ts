import type { ClassQuestion, TeacherView, Vote } from '../../../online/class-protocol.js';

type Votes = NonNullable<TeacherView['round']>['votes'];

/** One way for the story to go. */
export interface Candidate {
  /** What the story is told. */
  value: Vote;
  count: number;
  isRight: boolean;
  /** No other has more votes. */
  isLeading: boolean;
}

function commonest(votes: Votes): Vote {
  const countOf = (value: Vote): number => votes.filter((vote) => vote.value === value).length;
  return votes.map(({ value }) => value).sort((a, b) => countOf(b) - countOf(a))[0] ?? '';
}

/** Typed answers are two candidates, the right and the rest, so that the projector shows nothing that a pupil wrote. */
function typedCandidates({ quiz }: ClassQuestion, votes: Votes): Omit<Candidate, 'isLeading'>[] {
  const wrong = votes.filter(({ isRight }) => !isRight);
  return [
    { value: quiz!.rightAnswers[0]!, count: votes.length - wrong.length, isRight: true },
    { value: commonest(wrong), count: wrong.length, isRight: false },
  ];
}

export function tally(question: ClassQuestion, votes: Votes): Candidate[] {
  const candidates =
    question.options?.map((_, index) => ({
      value: index,
      count: votes.filter(({ value }) => value === index).length,
      isRight: !!question.quiz?.accepted.includes(index),
    })) ?? typedCandidates(question, votes);
  const most = Math.max(...candidates.map(({ count }) => count));
  return candidates.map((candidate) => ({ ...candidate, isLeading: candidate.count === most }));
}

/** Nothing for a tie, or with no votes. */
export function winnerOf(candidates: Candidate[]): Candidate | undefined {
  const leading = candidates.filter(({ isLeading }) => isLeading);
  return leading.length === 1 ? leading[0] : undefined;
}
