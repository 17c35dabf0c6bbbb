// Names the bracket that a line lacks, with a fix that keeps the rest of it.
import { setAside } from '../guion/decision.js';
import { asWritten, plain, withoutComment } from '../guion/source.js';
import type { Fix, Problem } from '../model/diagnostic.js';
import { hasImageExtension } from '../model/image-types.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';

/** A line's own text, without a comment after it. */
export const bodyOf = ({ text }: Source): string => withoutComment(text);

/** What a line has between its brackets, or where they should be. */
export function insideOf(source: Source, pair: string): string {
  const inside = bodyOf(source).replace(/^[[({]/, '');
  // A thought may end in a bracket of its own.
  const isOwn = pair === '()' && inside.endsWith(')') && inside.includes('(');
  return (isOwn ? inside : inside.replace(/[\])}]\.?$/, '')).trim();
}

export const enclosing = (source: Source, pair: string, inside = insideOf(source, pair)): Fix => ({
  word: asWritten(bodyOf(source)),
  replacement: asWritten(pair[0] + inside + pair[1]),
});

/** The scene's name in `cueva, cueva.svg]` or `(cueva, cueva.svg)`. Without a picture, only if it `isWanted`. */
export function brokenHeadingIn(source: Source, isWanted?: (key: string) => boolean): string | undefined {
  if (/^[[@\\\u{100000}-\u{10ffff}]/u.test(source.text)) return;
  const [name = '', background = '', extra] = insideOf(source, '[]').split(',').map(plain);
  if (!name || extra !== undefined || /[:[\]()]/.test(name)) return;
  const isMeant = isWanted?.(nameKey(name)) && /^[({]|\]$/.test(bodyOf(source));
  return isMeant || hasImageExtension(background) ? name : undefined;
}

/** A scene that something leads to, and whose heading lacks its brackets, is reported there and not as missing. */
function withBrokenHeadings(problems: Problem[], sources: Source[]): Problem[] {
  const keyOf = ({ reason, values }: Problem): string =>
    reason === 'unknown-scene' ? nameKey(`${values![0]}`) : '';
  const wanted = new Set(problems.map(keyOf).filter(Boolean));
  const hasNoScenes = problems.some(({ reason }) => reason === 'no-scenes');
  if (!wanted.size && !hasNoScenes) return problems;

  const broken = sources.flatMap((source): Problem[] => {
    const name = brokenHeadingIn(source, (key) => wanted.has(key));
    if (!name || !(hasNoScenes || wanted.has(nameKey(name)))) return [];
    const reason = /^[^({].*\]$/.test(bodyOf(source)) ? 'bad-scene.unopened' : 'bad-scene.brackets';
    const fix = enclosing(source, '[]');
    return [{ reason, line: source.line, column: source.column, values: [name, fix.replacement], fix }];
  });
  const names = new Set(broken.map(({ values }) => nameKey(`${values![0]}`)));
  const lines = new Set(broken.map(({ line }) => line));
  const isExplained = (problem: Problem): boolean =>
    names.has(keyOf(problem)) ||
    lines.has(problem.line) ||
    (hasNoScenes && lines.size > 0 && /^(no-scenes|before-first)/.test(problem.reason));
  return [...problems.filter((problem) => !isExplained(problem)), ...broken].sort((a, b) => a.line - b.line);
}

/** After the last of the options that follow the line at `index`. */
function closingDecision(sources: Source[], index: number): Fix {
  const isOption = (source?: Source): boolean => !!source && /^[^[{@].*=/.test(setAside(source.text));
  while (isOption(sources[index + 1])) index++;
  const last = sources[index]!;
  const body = bodyOf(last);
  const hasWrongCloser = /=[^=([]*[)\]]$/.test(body);
  const replacement = asWritten(`${hasWrongCloser ? body.slice(0, -1) : body}}`);
  return { word: asWritten(body), replacement, line: last.line };
}

function withFix(problem: Problem, sources: Source[], index: number): Problem {
  const source = sources[index]!;
  const { reason, values } = problem;
  if (reason === 'bad-scene.unclosed') return { ...problem, fix: enclosing(source, '[]') };
  if (reason === 'bad-scene.action') return { ...problem, fix: enclosing(source, '()') };
  if (reason === 'bad-decision.unclosed') return { ...problem, fix: closingDecision(sources, index) };
  const opened = bodyOf(source).split('(').length - bodyOf(source).split(')').length;
  if (reason === 'bad-action' && opened > 0)
    return { ...problem, reason: 'bad-action.unclosed', fix: enclosing(source, '()') };
  const word = `${values?.[0]}`;
  if (reason === 'unknown-scene' && /\[[^\]]*$/.test(word) && word[0] !== '[')
    return {
      ...problem,
      reason: 'bad-decision.open-tag',
      among: undefined,
      fix: { word, replacement: `${word}]` },
    };
  return problem;
}

/** The parser's problems, with the likely cause of those that come of a missing bracket. */
export function explainBrackets(problems: Problem[], sources: Source[]): Problem[] {
  if (!problems.length) return problems;
  const indexes = new Map(sources.map(({ line }, index) => [line, index]));
  return withBrokenHeadings(problems, sources).map((problem) =>
    indexes.has(problem.line) ? withFix(problem, sources, indexes.get(problem.line)!) : problem,
  );
}
