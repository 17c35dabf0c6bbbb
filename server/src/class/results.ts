// The answers that a class keeps for the teacher's table.
import type { AnswerGroup } from '../../../src/online/class-protocol.js';
import type { ClassData, KeptResults, Round } from './data.js';

type Stories = ClassData['stories'];

/** Puts an item in place of the one found, or else last. */
const put = <Item>(items: Item[], found: Item | undefined, item: Item): Item[] =>
  found ? items.map((other) => (other === found ? item : other)) : [...items, item];

function groupsOf({ question: { options }, votes }: Round): AnswerGroup[] {
  const groups: AnswerGroup[] = [];
  for (const { pupil, value, isRight } of votes) {
    const answer = typeof value === 'number' ? options![value]! : value;
    const group = groups.find((other) => other.answer === answer && other.isRight === isRight);
    if (group) group.pupils.push(pupil);
    else groups.push({ answer, isRight, pupils: [pupil] });
  }
  return groups;
}

/**
 * Keeps a round's answers. Those of one that was left open stand until the question is asked again. Once it has
 * closed they are final, since the class has seen the outcome.
 */
export function withRound(stories: Stories, round: Round): Stories {
  if (!round.votes.length) return stories;
  const { story, text, quiz } = round.question;
  const kept = stories.find(({ id }) => id === story.id);
  const questions = kept?.questions ?? [];
  const former = questions.find(({ id, question }) => id === quiz?.id && (quiz || question === text));
  if ((former?.finalRound ?? round.number) !== round.number) return stories;
  const results: KeptResults = {
    id: quiz?.id,
    question: text,
    rightAnswers: quiz?.rightAnswers,
    groups: groupsOf(round),
    finalRound: round.state === 'open' ? undefined : round.number,
  };
  return put(stories, kept, { ...story, questions: put(questions, former, results) });
}

export const withoutAnswersOf = (pupil: number, stories: Stories): Stories =>
  stories.map((story) => ({
    ...story,
    questions: story.questions.map((results) => ({
      ...results,
      groups: results.groups
        .map((group) => ({ ...group, pupils: group.pupils.filter((id) => id !== pupil) }))
        .filter(({ pupils }) => pupils.length),
    })),
  }));

/** Only questions that have closed count, or the mark would tell the right answer to one that may come again. */
export function marksOf(pupil: number, storyId: string, stories: Stories): { right: number; asked: number } {
  const own = (stories.find(({ id }) => id === storyId)?.questions ?? [])
    .filter(({ id, finalRound }) => id && finalRound)
    .flatMap(({ groups }) => groups.filter(({ pupils }) => pupils.includes(pupil)));
  return { right: own.filter(({ isRight }) => isRight).length, asked: own.length };
}
