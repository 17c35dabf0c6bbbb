import { TAG } from '../../guion/decision.js';
import { refuse } from '../../guion/directives.js';
import { isIdleTail } from '../../guion/source.js';
import type { Parser, Source } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Line, DecisionLine, OptionsLine, Tagged } from '../../model/story.js';
import { readCondition } from './expression.js';
import type { Expression } from './model.js';
import { settle } from './operators.js';
import { readTag } from './options.js';
import { chooseOption, readOptions } from './quiz.js';
import { expectBare } from './toolkit.js';

interface Branch {
  condition?: Expression;
  lines: Line[];
}

interface IfLine extends Line {
  branches: Branch[];
}

type ChooseLine = OptionsLine<Tagged & { lines: Line[] }>;

/** Outlines a line that takes one of its branches, for the tools that follow a story. */
const fork = (kind: string, { line }: Source, branches: (Partial<Tagged> & { lines: Line[] })[]): Line => ({
  kind,
  line,
  blocks: branches.map(({ lines }) => lines),
  exhaustive: branches.some(({ condition, once }) => !condition && !once),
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
      return { ...fork('if', opener, branches), branches };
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
  const options: ChooseLine['options'] = [];
  const readBlock = () => parser.block(opener, ['opcion', 'finelegir']);
  let { lines, closer } = readBlock();
  if (!text || lines.length || closer?.directive === 'finelegir')
    parser.report('bad-directive.elegir', [], undefined, opener);
  while (closer?.directive === 'opcion') {
    const label = closer.rest.replace(TAG, '').trim();
    if (!label) refuse(parser);
    const option: Tagged = { text: parser.text(label) };
    for (const [, tag] of closer.rest.matchAll(TAG)) readTag(tag!, option, parser);
    ({ lines, closer } = readBlock());
    options.push({ ...option, lines });
  }
  if (closer) expectBare(parser);
  const line = { ...fork('choose', opener, options), text, options };
  readOptions(line, parser);
  return line;
}

export function* runChoose(line: ChooseLine, run: Run): Flow {
  return yield* run.lines((yield* chooseOption(line, run))?.lines ?? []);
}

/** The core's decision, with tags and asides. */
export function* runDecision(line: DecisionLine, run: Run): Flow {
  const option = yield* chooseOption(line, run);
  return option && { scene: option.target };
}
