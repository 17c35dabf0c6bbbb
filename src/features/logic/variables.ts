import { refuse } from '../../guion/directives.js';
import { withoutComment } from '../../guion/source.js';
import { nameKey } from '../../model/names.js';
import type { Parser } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { EndStep } from '../../model/step.js';
import type { Line } from '../../model/story.js';
import { readExpression, scanAll, scanOperand, scanWhole } from './expression.js';
import { logicOf, memoryOf, type Expression, type LogicState, type Value } from './model.js';
import { settle, combine } from './operators.js';
import { quizScore } from './quiz.js';
import { WORD } from './scanner.js';
import { listIn } from './toolkit.js';

export interface SetLine extends Line {
  assigned: Expression;
  formula: Expression;
}

export function declareVariable(rest: string, parser: Parser): void {
  const { variables } = logicOf(parser);
  const [, name = '', value] = /^(.*?) *=(.*)/.exec(rest) ?? [];
  const key = nameKey(name);
  if (WORD.exec(name)?.[0] !== name) return refuse(parser);
  if (/^(si|no|y|o|azar)$/.test(key)) return parser.report('bad-directive.reserved', [name]);
  if (variables.has(key)) return parser.report('bad-directive.twice', [name]);
  const firstValue = readExpression(value!, parser);
  const index = variables.size;
  variables.set(key, {
    name,
    line: parser.source.line,
    firstValue,
    type: firstValue.type,
    value: (run) => (memoryOf(run).variables[index]![1] ??= firstValue.value(run)),
    set: (run, changed) => (memoryOf(run).variables[index]![1] = changed),
  });
}

/** Keeps each saved value whose variable is still there with the same type. */
export function start(run: Run): void {
  const { variables } = logicOf(run);
  const saved: Partial<LogicState> = memoryOf(run) ?? {};
  const values = new Map(listIn(saved.variables).filter(Array.isArray) as [string, Value][]);
  run.state.features.logic = {
    variables: [...variables].map(([key, { type }]) => {
      const value = values.get(key);
      const fits = type === 'number' ? Number.isSafeInteger(value) : typeof value === type;
      return [key, fits ? value : undefined];
    }),
    visited: listIn(saved.visited),
    here: saved.here,
    ...(saved.taken && { taken: listIn(saved.taken) }),
    ...(saved.wasRight !== undefined && { wasRight: saved.wasRight }),
  } satisfies LogicState;
  try {
    for (const variable of variables.values()) variable.value(run);
  } catch {
    // A first value that divides by zero stops the story where it is used, as there is no step yet to say so.
  }
}

export function readSet(rest: string, parser: Parser): SetLine | undefined {
  if (!rest.includes('=')) return refuse(parser);
  return scanAll(rest, parser, (scanner) => {
    const assigned = scanOperand(scanner);
    const sign = scanner.take(/^[-+–−]? *=/);
    if (!assigned.set || !sign) return scanner.fail('bad-directive.poner', []);
    const value = scanWhole(scanner, assigned.type);
    const formula = sign === '=' ? value : combine(assigned, sign[0] === '+' ? '+' : '-', value, scanner);
    return { kind: 'set', line: parser.source.line, assigned, formula };
  });
}

// eslint-disable-next-line require-yield -- it has no step
export function* runSet({ assigned, formula }: SetLine, run: Run): Flow {
  assigned.set!(run, settle(formula, run));
}

export function readScore(rest: string, parser: Parser): void {
  const logic = logicOf(parser);
  const [, percent] = /^aprueba +(100|\d\d?) *%$/i.exec(withoutComment(rest)) ?? [];
  if (percent && !logic.score) return void (logic.passPercent = +percent);
  const [, name, max, pass] =
    /^([^,]+?)(?:, *de +(\d{1,9}))? *(?:, *aprueba +(\d{1,9}))?$/i.exec(withoutComment(rest)) ?? [];
  if (!name || logic.score || +max! < 1 || +pass! > +max!) return refuse(parser);
  const variable = readExpression(name, parser, 'number');
  logic.score = { variable, max: max ? +max : undefined, pass: pass ? +pass : undefined };
  parser.story.noGoingBack = parser.story.isScored = true;
}

export function end(run: Run): Partial<EndStep> {
  const { variables, score } = logicOf(run);
  const values = Object.fromEntries([...variables.values()].map(({ name, value }) => [name, value(run)]));
  const ofQuiz = quizScore(run);
  if (!score) return { variables: values, ...(ofQuiz && { score: ofQuiz }) };
  const raw = +score.variable.value(run);
  return { variables: values, score: { raw, max: score.max ?? 100, passed: raw >= (score.pass ?? raw) } };
}
