import { refuse } from '../../../guion/directives.js';
import { plain, withoutComment } from '../../../guion/source.js';
import type { Directive } from '../../../model/feature.js';
import { namesIn } from '../../../model/names.js';
import type { Parser } from '../../../model/parser.js';
import { keyOf } from '../../bag/declarations.js';
import { scanAll, splitCondition } from '../../logic/expression.js';
import type { Scanner } from '../../logic/scanner.js';
import { expectBare } from '../../logic/toolkit.js';
import { declarationsOf, VERBS, type Reaction } from '../model.js';
import { partsOf, placeBeingRead, readWay, subjectKey, thingNames } from './names.js';
import { declare } from './scenes.js';

const KNOWN = [...VERBS, 'mirar', 'ir', 'pulsar', 'turno'];

export function declareVerbs(rest: string, parser: Parser): void {
  const names = partsOf(rest);
  if (!names.length) refuse(parser);
  for (const name of names)
    if (!KNOWN.includes(keyOf(name)))
      declarationsOf(parser).verbs.set(keyOf(name), { name: parser.text(name), line: parser.source.line });
}

function scanTrigger(scanner: Scanner): Omit<Reaction, 'source' | 'lines'> {
  const { parser } = scanner;
  const { verbs } = declarationsOf(parser);
  const isSubject = (key: string): unknown => subjectKey(parser, key);
  const subject = (): string =>
    subjectKey(parser, scanner.name(isSubject, 'unknown-name.thing', thingNames(parser)))!;
  const takeJoint = (): string | undefined => scanner.word('con', 'a', 'al', 'en')?.replace('al', 'a');

  if (!scanner.rest) scanner.fail('bad-directive.cuando');
  let verb =
    scanner.tryName((key) => KNOWN.includes(key) || verbs.has(key)) ??
    scanner.fail('unknown-name.verb', [plain(scanner.rest.split(' ')[0]!)], () => [
      ...KNOWN,
      ...namesIn(verbs),
    ]);
  if (verb === 'turno') return { verb };
  if (!scanner.rest) scanner.fail('bad-directive.cuando');

  const { rest } = scanner;
  const bare = withoutComment(rest).replace(/^(al?|hacia|con) +/i, '');
  if (verb === 'mirar' && isSubject(keyOf(bare))) verb = 'examinar';
  if (verb === 'pulsar' || verb === 'mirar' || verb === 'ir') {
    scanner.rest = '';
    if (verb === 'pulsar') return { verb, first: keyOf(rest), label: parser.text(rest) };
    // An exit's own label may begin as `ir al norte` does.
    const isLabel = placeBeingRead(parser).exits.some(({ way }) => way === keyOf(rest));
    const { way, label } = readWay(isLabel ? rest : bare, parser);
    return { verb, first: way, label };
  }

  scanner.rest = bare;
  const first = subject();
  // What a thing is taken out of is wherever it is.
  if (verb === 'sacar' && scanner.word('de', 'del')) subject();
  const joint = takeJoint();
  return { verb, first, joint, second: joint && subject() };
}

export const readReaction: Directive = (rest, parser) => {
  const declarations = declarationsOf(parser);
  const { source: opener } = parser;
  const outer = declarations.reaction;
  const [text, condition] = splitCondition(rest, parser);
  const trigger = scanAll(text, parser, scanTrigger);
  // Most likely the one above lacks its closer, which is reported at its end.
  if (outer) parser.report('bad-directive.nested');
  declarations.reaction = opener;
  const { lines, closer } = parser.block(opener, ['fincuando']);
  declarations.reaction = outer;
  if (closer) expectBare(parser);
  parser.source = opener;
  if (!trigger) return;
  const { reactions } = placeBeingRead(parser);
  const line = declare(parser, reactions, { ...trigger, condition, lines }, { blocks: [lines] });
  return parser.scene && line;
};

export const readNormal: Directive = (_, parser) => {
  expectBare(parser);
  return declarationsOf(parser).reaction ? { kind: 'normal', line: parser.source.line } : refuse(parser);
};
