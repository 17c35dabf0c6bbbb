// The answers that a class keeps for the teacher's table.
import { groupOf, type AnswerGroup } from '../../../src/online/class-protocol.js';
import type { ClassData, KeptResults, Round } from './data.js';

type Stories = ClassData['stories'];

/** Puts an item in place of the one found, or else last. */
const put = <Item>(items: Item[], found: Item | undefined, item: Item): Item[] =>
  found ? items.map((other) => (other === found ? item : other)) : [...items, item];

const onlyOf = (groups: AnswerGroup[], isKept: (pupil: number) => boolean): AnswerGroup[] =>
  groups
    .map((group) => ({ ...group, pupils: group.pupils.filter(isKept) }))
    .filter(({ pupils }) => pupils.length);

/** The answers that were final, and this round's of everybody else. */
function groupsAfter({ question: { options }, votes }: Round, former?: KeptResults): AnswerGroup[] {
  const isFinal = (pupil: number): boolean => pupil <= (former?.finalUpTo ?? 0);
  const groups = onlyOf(former?.groups ?? [], isFinal);
  for (const { pupil, value, isRight } of votes.filter((vote) => !isFinal(vote.pupil))) {
    const answer = typeof value === 'number' ? options![value]! : value;
    const group = groups.find((other) => other.answer === answer && other.isRight === isRight);
    if (group) group.pupils.push(pupil);
    else groups.push({ answer, isRight, pupils: [pupil] });
  }
  return groups;
}

/** Those for whom a quiz closes for the first time, with no answer. A pupil who came later was not asked. */
const skippersOf = ({ pupils }: ClassData, { votes, askedUpTo = 0 }: Round, former?: KeptResults): number[] =>
  pupils
    .map(({ id }) => id)
    .filter(
      (id) => id > (former?.finalUpTo ?? 0) && id <= askedUpTo && !votes.some(({ pupil }) => pupil === id),
    );

/**
 * Keeps the round's answers. They stand until the question is asked again, or for good if `isFinal`. Pupils who join
 * later, such as the next group, still have their first try.
 */
export function keepRound(data: ClassData, isFinal: boolean): ClassData {
  const { round, stories, lastPupil } = data;
  if (!round?.votes.length) return data;
  const { story, text, quiz } = round.question;
  const kept = stories.find(({ id }) => id === story.id);
  const questions = kept?.questions ?? [];
  const former = questions.find(({ id, question }) => id === quiz?.id && (quiz || question === text));
  const results: KeptResults = {
    id: quiz?.id,
    question: text,
    rightAnswers: quiz?.rightAnswers,
    groups: groupsAfter(round, former),
    skippedBy: quiz && [...(former?.skippedBy ?? []), ...(isFinal ? skippersOf(data, round, former) : [])],
    finalUpTo: isFinal ? lastPupil : (former?.finalUpTo ?? 0),
  };
  return { ...data, stories: put(stories, kept, { ...story, questions: put(questions, former, results) }) };
}

export const withoutAnswersOf = (pupil: number, stories: Stories): Stories =>
  stories.map((story) => ({
    ...story,
    questions: story.questions
      .map((results) => ({ ...results, groups: onlyOf(results.groups, (id) => id !== pupil) }))
      // With no answer left it has no column, so nobody has skipped it.
      .map((results) => (results.groups.length ? results : { ...results, skippedBy: [] })),
  }));

/** Only questions that have closed count, or the mark would tell the right answer to one that may come again. */
export function marksOf(pupil: number, storyId: string, stories: Stories): { right: number; asked: number } {
  const asked = (stories.find(({ id }) => id === storyId)?.questions ?? [])
    .filter(({ id, finalUpTo }) => id && pupil <= finalUpTo)
    .filter((results) => groupOf(pupil, results) ?? results.skippedBy?.includes(pupil));
  return { right: asked.filter((results) => groupOf(pupil, results)?.isRight).length, asked: asked.length };
}
