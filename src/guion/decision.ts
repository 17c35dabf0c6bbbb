import { featuresOf } from '../model/feature.js';
import { nameKey } from '../model/names.js';
import type { Parser, Source } from '../model/parser.js';
import type { DecisionLine, Link, Option } from '../model/story.js';
import { isIdleTail, plain, withoutComment } from './source.js';

export const CONDITION = /\[ *s[ií](?=[ (])([^[\]]*)\]/gi;

/** What an option may have in square brackets: a condition, `una vez` or `correcta`. */
export const TAG = /\[ *(s[ií](?=[ (])[^[\]]*|(?:una +vez|correct[ao]) *)\]/gi;

/** Blanks out the tags and the braces of `${name}`, keeping every offset. */
export const setAside = (text: string): string =>
  /[[$]/.test(text)
    ? text.replace(TAG, (all) => ' '.repeat(all.length)).replace(/\$\{([^{}]*)\}/g, '$$<$1>')
    : text;

/** The lines of a decision, up to its `}` or to whatever shows that it was left open. */
function gather(parser: Parser): Source[] {
  const gathered = [parser.source];
  while (!setAside(gathered.at(-1)!.text).includes('}')) {
    const next = parser.sources[parser.position];
    if (!next || /^[[{]/.test(setAside(next.text))) break;
    gathered.push(next);
    parser.position++;
  }
  return gathered;
}

function questionEnd(body: string): number {
  const afterMark = /\? *:/.exec(body);
  if (afterMark) return afterMark.index + afterMark[0].length - 1;
  const beforeEquals = body.slice(0, body.indexOf('=') + 1).replace(/(\d):(?=\d)/g, '$1 ');
  return beforeEquals.includes(':') ? beforeEquals.lastIndexOf(':') : body.indexOf(':');
}

/** Reads a decision from the line that opens it. Nothing if it is faulty. */
export function readDecision(parser: Parser & { source: Source }): DecisionLine | undefined {
  const opener = parser.source;
  const sources = gather(parser);
  const written = sources.map(({ text }) => text).join('\n');
  const shape = setAside(written);
  const isScene = (name: string): boolean => parser.isScene(nameKey(plain(name)));
  const refuse = (why: string, value = ''): undefined => {
    // The scenes that it names are not also blamed for having nothing that leads to them.
    parser.source = { ...opener, text: '' };
    for (const name of shape.split(/[=:;,}\n]/)) if (isScene(name)) parser.link(name);
    return parser.report(`bad-decision.${why}`, [plain(value)], undefined, opener);
  };

  const close = shape.indexOf('}');
  const body = shape.slice(0, close);
  if (close < 0 || body.includes('{', 1)) return refuse('unclosed');
  if (!isIdleTail(written.slice(close + 1))) return refuse('tail', written.slice(close + 1));
  const colon = questionEnd(body);
  // With no colon of its own, the question would run on to one inside a later option.
  const above = [...body.slice(0, colon).matchAll(/=([^=;\n]+)[;\n]/g)];
  if (colon < 0 || above.some(([, target]) => isScene(withoutComment(target!)))) return refuse('no-colon');

  const question = written.slice(1, colon);
  if (question.search(TAG) >= 0) return refuse('condition');
  const text = parser.text(question.replaceAll('\n', ' '));
  const options: Option[] = [];
  const links: Link[] = [];
  let row = question.split('\n').length - 1;
  let rowStart = written.lastIndexOf('\n', colon) + 1;
  let start = colon + 1;

  for (const part of body.slice(start).split(/[;\n]/)) {
    if (written[start - 1] === '\n') [row, rowStart] = [row + 1, start];
    // Each option is a source of its own, so that a column is never sought in another.
    const { line, column } = sources[row]!;
    parser.source = { line, column: column + start - rowStart, text: part, rest: '' };
    const whole = written.slice(start, (start += part.length + 1) - 1);
    const option = whole.replace(TAG, '');
    if (option.trim()) {
      const mark = option.includes('=') ? '=' : ':';
      const split = option.lastIndexOf(mark);
      const [label, target] = [option.slice(0, split), option.slice(split + 1)];
      if (split < 0 || !label.trim() || !target.trim()) return refuse('option', option);
      const endsInComma = (piece: string, index: number): boolean =>
        index > 0 && piece.includes(',') && isScene(piece.split(',', 1)[0]!);
      if ((body.includes(mark, start) ? option : label).split(mark).some(endsInComma)) {
        return refuse('commas', option);
      }
      const link = parser.link(target);
      links.push(link);
      options.push({ text: parser.text(label), target: link.scene });
    }
    if (option === whole) continue;
    parser.source.text = whole;
    for (const [, tag] of whole.matchAll(TAG)) {
      if (!options.length) return refuse('condition');
      for (const feature of featuresOf(parser.story)) feature.readTag?.(tag!, options.at(-1)!, parser);
    }
  }
  if (!options.length) return refuse('no-options');
  const stops = options.some(({ condition, once }) => !condition && !once);
  const decision = { kind: 'decision', line: opener.line, text, options, links, stops };
  for (const feature of featuresOf(parser.story)) feature.readOptions?.(decision, parser);
  return decision;
}
