import { refuse } from '../../guion/directives.js';
import type { Parser } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Step } from '../../model/step.js';
import type { TextLine } from '../../model/story.js';
import { resolve } from './arguments.js';
import { scanAll, scanOperand } from './expression.js';
import { logicOf, memoryOf, type Variable } from './model.js';
import { quizIdFor, quizOf } from './quiz.js';
import { mentionKey } from './scanner.js';
import { bounded } from './texts.js';
import { meansTheSame } from './typed-answer.js';
import { readTypedNumber } from './typed-number.js';

interface AskLine extends TextLine {
  /** A question with right answers needs none. */
  variable?: Variable;
  rightAnswers: string[];
  quizId?: string;
}

export interface AskStep extends Step {
  type: 'ask';
  numeric: boolean;
}

/** `[correcta: Lima; Ciudad de Lima]` */
const RIGHT_ANSWERS = /\[ *correct[ao]s?(?=[ :=\]])[ :=]*([^[\]]*)\]/gi;

export function readAsk(written: string, parser: Parser): AskLine | undefined {
  const tags = [...written.matchAll(RIGHT_ANSWERS)];
  const rest = written.replace(RIGHT_ANSWERS, '').trim();
  const rightAnswers = tags
    // A comma between figures is a number's own.
    .flatMap(([, list]) => list!.split(/;|,(?!\d)/))
    .filter((answer) => answer.trim())
    .map((answer) => parser.text(answer));
  if (tags.length && !rightAnswers.length) return parser.report('bad-directive.correcta');

  const [, name = '', question] = /^([^,]+),(.+)/.exec(rest) ?? [];
  const own = {
    kind: 'ask',
    line: parser.source.line,
    rightAnswers,
    quizId: quizIdFor(rightAnswers, parser),
  };
  const hasVariable = !own.quizId || logicOf(parser).variables.has(mentionKey(name));
  if (!hasVariable) return rest ? { ...own, text: parser.text(rest) } : refuse(parser);
  if (!question) return refuse(parser);
  const variable = scanAll(name, parser, scanOperand) as Variable | undefined;
  if (!variable) return;
  if (!variable.firstValue) return refuse(parser);
  variable.isTyped = true;
  return { ...own, text: parser.text(question), variable };
}

/** An answer in the author's language and its translation are both right. */
const acceptedBy = ({ rightAnswers }: AskLine, run: Run): string[] =>
  rightAnswers.flatMap((right) => [run.text(right), resolve(right, run)]);

const isRight = (typed: string, line: AskLine, run: Run): boolean =>
  acceptedBy(line, run).some((it) => meansTheSame(typed, it));

function* askYesOrNo(line: AskLine, run: Run): Flow<void> {
  const choices = [true, false].map((value) => ({
    value,
    text: `${value}`,
    label: run.word(`logic.${value}`),
  }));
  const judge = (index: number | string): boolean => isRight(index ? 'no' : 'sí', line, run);
  const quiz = quizOf(line, line.rightAnswers, judge, run);
  const { choice } = (yield* run.choose(() => ({ question: line.text, choices, quiz })))!;
  if (quiz) memoryOf(run).wasRight = judge(choices.indexOf(choice));
  line.variable!.set(run, choice.value);
}

function wholeNumberIn(typed: string): number | undefined {
  const value = readTypedNumber(typed)?.value;
  return Number.isInteger(value) && Math.abs(value!) < 1e9 ? value : undefined;
}

export function* runAsk(line: AskLine, run: Run): Flow {
  const { text, variable, quizId } = line;
  if (variable?.type === 'boolean') return yield* askYesOrNo(line, run);
  const numeric = variable?.type === 'number';
  // What is asked for again is no try: words for a number, or an Enter with nothing typed.
  const valueOf = (typed: string) =>
    numeric ? wholeNumberIn(typed) : typed.trim() || (quizId ? undefined : variable!.firstValue.value(run));
  const judge = (typed: number | string): boolean => isRight(`${typed}`, line, run);
  const quiz = quizOf(line, line.rightAnswers, judge, run);
  if (quiz) quiz.accepted = () => acceptedBy(line, run);

  const { text: asked, emphasis } = run.shown(text);
  for (let question = asked; ; question = numeric ? run.word('logic.again', asked) : asked) {
    const step: AskStep = {
      type: 'ask',
      question,
      numeric,
      ...(emphasis && question === asked && { emphasis }),
    };
    const typed = yield* run.askToType(text, step, { quiz, takes: (it) => valueOf(it) !== undefined });
    const value = valueOf(typed);
    if (value === undefined) continue;
    if (quiz) memoryOf(run).wasRight = judge(typed);
    return void variable?.set(run, bounded(value, line.line));
  }
}
