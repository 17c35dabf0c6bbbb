// Questions with right answers, which score a story by themselves.
import { hash } from '../../engine/random.js';
import type { Parser } from '../../model/parser.js';
import type { Quiz } from '../../model/quiz.js';
import type { Flow, Run } from '../../model/run.js';
import type { Score } from '../../model/step.js';
import type { OptionsLine, Tagged } from '../../model/story.js';
import { resolve } from './arguments.js';
import { logicOf, memoryOf, type Phrase, neededOf } from './model.js';
import { identify, offersOption, takeOption } from './options.js';
import { MENTION, mentionKey } from './scanner.js';

/** It goes by the right answers, so that rewording a question leaves it the same one. */
export function quizIdFor(rightAnswers: string[], parser: Parser): string | undefined {
  if (!rightAnswers.length) return;
  parser.story.isScored = true;
  return identify(parser, ...rightAnswers);
}

export function readOptions(line: OptionsLine, parser: Parser): void {
  const rightAnswers = line.options.filter(({ isRight }) => isRight).map(({ text }) => text);
  const quizId = quizIdFor(rightAnswers, parser);
  if (quizId) line.quizId = quizId;
}

/** Such as the reader's name. */
function isTypedText(mention: string, run: Run): boolean {
  const variable = logicOf(run).variables.get(mentionKey(mention));
  return !!variable?.isTyped && variable.type === 'string';
}

/** With other values in its text, as in a drill of sums, a question is another one. With another reader's name it is not. */
export function quizOf(
  { quizId, text }: Pick<OptionsLine, 'quizId' | 'text'>,
  rightAnswers: string[],
  judge: Quiz['judge'],
  run: Run,
): Quiz | undefined {
  if (!quizId) return;
  const isFixed = !rightAnswers.some((right) => right.includes('$'));
  const mentions = text.match(MENTION)?.filter((mention) => !(isFixed && isTypedText(mention, run)));
  const values = resolve(mentions?.join() ?? '', run);
  return {
    id: hash(quizId + values).toString(36),
    rightAnswers: rightAnswers.map((it) => run.text(it)),
    judge,
  };
}

/** Asks for one of the options that show. Nothing if none does. */
export function* chooseOption<Own extends Tagged>(line: OptionsLine<Own>, run: Run): Flow<Own | undefined> {
  const rightAnswers = line.options.filter(({ isRight }) => isRight).map(({ text }) => text);
  const answer = yield* run.choose(() => {
    const choices = line.options.filter((option) => offersOption(option, run));
    const judge = (index: number | string): boolean => !!choices[+index]?.isRight;
    // With no right answer on offer, the reader could only fail.
    const quiz = choices.some(({ isRight }) => isRight) ? quizOf(line, rightAnswers, judge, run) : undefined;
    return { question: line.text, choices, quiz };
  });
  if (!answer) return;
  if (line.quizId) memoryOf(run).wasRight = !!answer.choice.isRight;
  takeOption(answer.choice, run);
  return answer.choice;
}

/** `@si correcta`: the last answer to a question with right ones was one of them. A variable of that name wins. */
export const wasRight: Phrase = (scanner) =>
  !logicOf(scanner.parser).variables.has(scanner.peek()) &&
  !!scanner.word('correcta', 'correcto') && { type: 'boolean', value: (run) => !!memoryOf(run).wasRight };

/** Nothing if no question was asked. */
export function quizScore(run: Run): Score | undefined {
  const { length: max } = run.firstTries;
  const raw = run.firstTries.filter(({ isRight }) => isRight).length;
  return max ? { raw, max, passed: raw >= (neededOf(max, logicOf(run).passPercent) ?? 0) } : undefined;
}
