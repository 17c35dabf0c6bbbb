import { readNumber } from '../../actions/arguments.js';
import { bracketedParts } from '../../guion/action-line.js';
import { refuse } from '../../guion/directives.js';
import { plain, withoutComment } from '../../guion/source.js';
import { fault } from '../../model/diagnostic.js';
import { MAX_DEPTH, MAX_LINE_LENGTH, MAX_SILENT_STEPS } from '../../model/limits.js';
import { nameKey } from '../../model/names.js';
import type { Parser, Source } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Line } from '../../model/story.js';
import { logicOf, scratchOf, type StoryAction } from './model.js';
import { MENTION, mentionKey, WORD } from './scanner.js';
import { readAhead } from './toolkit.js';

interface CallLine extends Line {
  args: [parameter: string, text: string][];
  body: { lines?: Line[] };
}

/**
 * The parts of a line that the reader never sees. There an argument goes in as the line is read, and is
 * checked like anything else. Texts keep their `$name` until they have been translated.
 */
const UNSEEN =
  /^@preguntar[^,]*|^@(?!elegir|opci).*|^\((.*?, *pensar *,|.*)|^\$[^ :(]+(?= *[:(])|\[ *s[ií].*?\]|= *\$[^ ;]+/gi;

/** The index of the line that ends the definition that opens at `index`: its closer, if it has one. */
function endOf({ sources }: Parser, index: number): number {
  while (
    sources[++index] &&
    !/^(fin)?accion$/.test(sources[index]!.directive!) &&
    sources[index]!.text[0] !== '['
  );
  return index;
}

/** Nothing if the line is no action. */
export const actionParts = (text: string): string[] | undefined =>
  text[0] === '(' ? bracketedParts(text) : undefined;

export function declareActions(parser: Parser): void {
  const { actions } = logicOf(parser);
  const { sources, story } = parser;
  readAhead(parser, 'accion', (rest, index) => {
    const [name = '', ...names] = withoutComment(rest)
      .split(',')
      .map((part) => plain(part).replace('$', ''));
    const key = nameKey(name);
    const parameters = ['actor', ...names.map(nameKey)];
    const body = sources.slice(index + 1, endOf(parser, index) + 1);
    if (body.at(-1)?.directive !== 'finaccion') {
      parser.report('unclosed-block', ['@accion', '@finaccion']);
      body.length = 0;
    }
    const clash = new Set(parameters).size < parameters.length;
    if (!key || clash || names.some((word) => WORD.exec(word)?.[0] !== word)) return refuse(parser);
    if (story.actions.has(key)) return parser.report('bad-directive.twice', [name]);
    story.actions.set(key, { name, parameters: names.map(() => 'text') });
    actions.set(key, { parameters, definedAt: parser.source, body, expansions: new Map() });
  });
  for (const { text } of actions.size ? sources : []) {
    const [who, what = ''] = actionParts(text) ?? [];
    if (actions.has(nameKey(what))) parser.acting.add(nameKey(plain(who!)));
  }
}

/** A definition's lines are read where it is called. */
export function skipDefinition(_: string, parser: Parser): void {
  const end = endOf(parser, parser.position - 1);
  parser.position = end + +(parser.sources[end]?.directive === 'finaccion');
}

function readBody({ definedAt, body, parameters }: StoryAction, args: string[], parser: Parser): Line[] {
  const { sources, position, source } = parser;
  if ((logicOf(parser).expanded += body.length) > MAX_SILENT_STEPS) throw fault('limit.actions', source.line);
  const bind = (part: string): string =>
    part.replace(MENTION, (name) => args[parameters.indexOf(mentionKey(name))] ?? name);

  const { length } = sources;
  // The lines of a `@cuando` run when the call is over, so its arguments go into their texts too.
  let isReaction = false;
  for (const own of body) {
    if (/cuando/.test(own.directive!)) isReaction = !isReaction;
    const text = own.text.replace(isReaction ? /.+/ : UNSEEN, bind);
    if (text.length > MAX_LINE_LENGTH) throw fault('limit.text', own.line);
    sources.push({ ...own, text, rest: own.rest && text.slice(text.indexOf(' ')).trim() });
  }
  parser.position = length;
  const lines = body.length ? parser.block(definedAt, ['finaccion']).lines : [];
  sources.length = length;
  parser.position = position;
  parser.source = source;
  return lines;
}

/** Reads `(Luna, festejar, Gerar)`. Nothing if it calls no action of the story's own. */
export function readCall(
  [who = '', what = '', ...given]: string[],
  { line }: Source,
  parser: Parser,
): CallLine | undefined {
  const action = logicOf(parser).actions.get(nameKey(what));
  if (!action) return;
  const { parameters, expansions } = action;
  // The last argument takes the rest of the line, commas and all.
  const last = parameters.length - 2;
  const args = [who, ...(last < 0 ? given : [...given.slice(0, last), given.slice(last).join()])].map((arg) =>
    arg.trim(),
  );
  // The core says what is wrong with it.
  if (args.length !== parameters.length || args.includes('')) return;

  const actor = parser.actor(who).name;
  const id = args.join('\n');
  let expansion = expansions.get(id);
  if (!expansion) {
    expansions.set(id, (expansion = {}));
    const logic = logicOf(parser);
    const outer = logic.call;
    logic.call = [nameKey(what), ...args].join();
    expansion.lines = readBody(action, args, parser);
    logic.call = outer;
  }
  const textOf = (arg: string): string => {
    const isText = readNumber(arg) === undefined && !/^\$\S+$|\.\w{3,4}$/.test(arg);
    return parser.story.actors.get(nameKey(arg))?.name ?? (isText ? parser.text(arg) : plain(arg));
  };
  return {
    kind: 'call',
    line,
    actor,
    args: args.map((arg, index) => [parameters[index]!, textOf(arg)]),
    body: expansion,
    // A call from inside itself has no lines yet, so tools never meet a cycle.
    blocks: [expansion.lines ?? []],
    exhaustive: true,
  };
}

export function* runCall({ args, body, line }: CallLine, run: Run): Flow {
  const { calls } = scratchOf(run);
  const values = new Map(args.map(([parameter, text]) => [parameter, run.text(text)]));
  if (calls.push(values) > MAX_DEPTH) throw fault('limit.depth', line);
  const jump = yield* run.lines(body.lines!);
  calls.pop();
  return jump;
}
