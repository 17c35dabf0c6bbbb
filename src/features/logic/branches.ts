import { refuse } from '../../guion/directives.js';
import { isIdleTail } from '../../guion/source.js';
import type { Parser, Source } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Line, TextLine } from '../../model/story.js';
import { readCondition, splitCondition } from './expression.js';
import { scratchOf, type Cost, type Expression } from './model.js';
import { holds, settle } from './operators.js';
import { expectBare } from './toolkit.js';

interface Branch {
  condition?: Expression;
  lines: Line[];
}

interface IfLine extends Line {
  branches: Branch[];
}

interface ChooseLine extends TextLine {
  branches: (Branch & { text: string })[];
}

/** A line that takes one of its branches, outlined for the tools that follow a story. */
const fork = (kind: string, { line }: Source, branches: Branch[]): IfLine => ({
  kind,
  line,
  branches,
  blocks: branches.map(({ lines }) => lines),
  exhaustive: branches.some(({ condition }) => !condition),
});

export function readIf(rest: string, parser: Parser): IfLine {
  const opener = parser.source;
  const branches: Branch[] = [];
  let condition: Expression | undefined = readCondition(rest, parser);
  for (;;) {
    const { lines, closer } = parser.block(opener, ['sino', 'finsi']);
    branches.push({ condition, lines });
    if (closer?.directive !== 'sino') {
      if (closer) expectBare(parser);
      return fork('if', opener, branches);
    }
    const next = /^s[ií](?=[ (])(.*)/i.exec(closer.rest);
    if (!condition || !(next || isIdleTail(closer.rest))) refuse(parser);
    condition = next ? readCondition(next[1]!, parser) : undefined;
  }
}

export function* runIf({ branches }: IfLine, run: Run): Flow {
  const branch = branches.find(({ condition }) => !condition || settle(condition, run));
  return yield* run.lines(branch?.lines ?? []);
}

export function readChoose(rest: string, parser: Parser): ChooseLine {
  const opener = parser.source;
  const text = parser.text(rest);
  const branches: ChooseLine['branches'] = [];
  const readBlock = () => parser.block(opener, ['opcion', 'finelegir']);
  let { lines, closer } = readBlock();
  if (!text || lines.length || closer?.directive === 'finelegir')
    parser.report('bad-directive.elegir', [], undefined, opener);
  while (closer?.directive === 'opcion') {
    const [label, condition] = splitCondition(closer.rest, parser);
    if (!label) refuse(parser);
    const option = parser.text(label);
    ({ lines, closer } = readBlock());
    branches.push({ text: option, condition, lines });
  }
  if (closer) expectBare(parser);
  return { ...fork('choose', opener, branches), text } as ChooseLine;
}

/** Whether an option shows. Its cost is noted now, so that taking it throws no dice a second time. */
export function isOffered(condition: Expression | undefined, run: Run): boolean {
  if (!condition) return true;
  const costs: Cost[] = [];
  scratchOf(run).costs.set(condition, costs);
  return holds(condition, run, costs);
}

/** Pays for an option that `isOffered`. */
export function take(condition: Expression | undefined, run: Run): void {
  for (const cost of scratchOf(run).costs.get(condition!) ?? []) cost.pay();
}

export function* runChoose({ text, branches }: ChooseLine, run: Run): Flow {
  const answer = yield* run.choose(() => ({
    question: text,
    choices: branches.filter(({ condition }) => isOffered(condition, run)),
  }));
  take(answer?.choice.condition, run);
  return yield* run.lines(answer?.choice.lines ?? []);
}
