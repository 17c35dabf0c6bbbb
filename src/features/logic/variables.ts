import { readNumber } from '../../actions/arguments.js';
import { refuse } from '../../guion/directives.js';
import { withoutComment } from '../../guion/source.js';
import { nameKey } from '../../model/names.js';
import type { Parser } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { EndStep, Step } from '../../model/step.js';
import type { Line, TextLine } from '../../model/story.js';
import { readExpression, scanAll, scanOperand, scanWhole } from './expression.js';
import { logicOf, memoryOf, type Expression, type LogicState, type Value, type Variable } from './model.js';
import { settle } from './operators.js';
import { WORD } from './scanner.js';
import { bounded } from './texts.js';
import { listIn } from './toolkit.js';

export interface SetLine extends Line {
  assigned: Expression;
  formula: Expression;
}

interface AskLine extends TextLine {
  variable: Variable;
}

export interface AskStep extends Step {
  type: 'ask';
  numeric: boolean;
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
    if (!assigned.set || !scanner.take(/^=/)) scanner.fail('bad-directive.poner', []);
    const formula = scanWhole(scanner, assigned.type);
    return { kind: 'set', line: parser.source.line, assigned, formula };
  });
}

// eslint-disable-next-line require-yield -- it has no step
export function* runSet({ assigned, formula }: SetLine, run: Run): Flow {
  assigned.set!(run, settle(formula, run));
}

export function readAsk(rest: string, parser: Parser): AskLine | undefined {
  const [, name, question] = /^([^,]+),(.+)/.exec(rest) ?? [];
  if (!question) return refuse(parser);
  const variable = scanAll(name!, parser, scanOperand) as Variable | undefined;
  if (!variable) return;
  if (!variable.firstValue) return refuse(parser);
  variable.isTyped = true;
  return { kind: 'ask', line: parser.source.line, text: parser.text(question), variable };
}

export function* runAsk({ text, variable, line }: AskLine, run: Run): Flow {
  if (variable.type === 'boolean') {
    const choices = [true, false].map((value) => ({
      value,
      text: `${value}`,
      label: run.word(`logic.${value}`),
    }));
    const answer = yield* run.choose(() => ({ question: text, choices }));
    return void variable.set(run, answer!.choice.value);
  }
  const numeric = variable.type === 'number';
  const asked = run.text(text);
  for (let question = asked; ; question = run.word('logic.again', asked)) {
    const typed = `${yield* run.ask(text, { type: 'ask', question, numeric } as AskStep)}`.trim();
    const value = numeric ? readNumber(typed) : typed || variable.firstValue.value(run);
    if (value !== undefined) return void variable.set(run, bounded(value, line));
  }
}

export function readScore(rest: string, parser: Parser): void {
  const logic = logicOf(parser);
  const [, name, max, pass] =
    /^([^,]+?)(?:, *de +(\d{1,9}))? *(?:, *aprueba +(\d{1,9}))?$/i.exec(withoutComment(rest)) ?? [];
  if (!name || logic.score || +max! < 1 || +pass! > +max!) return refuse(parser);
  const variable = readExpression(name, parser, 'number');
  logic.score = { variable, max: max ? +max : undefined, pass: pass ? +pass : undefined };
  parser.story.noGoingBack = true;
}

export function end(run: Run): Partial<EndStep> {
  const { variables, score } = logicOf(run);
  const values = Object.fromEntries([...variables.values()].map(({ name, value }) => [name, value(run)]));
  if (!score) return { variables: values };
  const raw = +score.variable.value(run);
  return { variables: values, score: { raw, max: score.max ?? 100, passed: raw >= (score.pass ?? raw) } };
}
