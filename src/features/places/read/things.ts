// Where things start, how a story moves them, and what it may ask about them.
import { refuse } from '../../../guion/directives.js';
import { plain } from '../../../guion/source.js';
import type { Directive } from '../../../model/feature.js';
import type { Parser } from '../../../model/parser.js';
import { findItem, itemByKey, keyOf } from '../../bag/declarations.js';
import { scanItem } from '../../bag/phrases.js';
import type { Phrase } from '../../logic/model.js';
import { declarationsOf, sceneOf, worldOf, type PutLine } from '../model.js';
import { wouldNest } from '../things.js';
import { hasLid, holdsThings, isLit, isOpen } from '../world.js';
import { findSubject, partsOf, placeBeingRead, readPoint, subjectKey, thingNames } from './names.js';

/** A name with a capital that is no object is a character, even one who never speaks. */
export function noteCharacter(rest: string, parser: Parser): void {
  const [name = ''] = partsOf(rest);
  if (/^\p{Lu}/u.test(name)) declarationsOf(parser).characters.add(keyOf(name));
}

function once(parser: Parser, own: Pick<PutLine, 'key' | 'holder' | 'point'>): PutLine {
  const { puts } = placeBeingRead(parser);
  const twins = puts.filter(({ key }) => key === own.key).length;
  puts.push({ kind: 'put', line: parser.source.line, once: `${own.key} ${twins}`, ...own });
  return puts.at(-1)!;
}

export const readHere: Directive = (rest, parser) => {
  const [name, ...numbers] = partsOf(rest);
  const point = readPoint(numbers, parser);
  if (!name || (numbers.length && !point)) return refuse(parser);
  const key = findSubject(name, parser);
  return key ? once(parser, { key, point }) : undefined;
};

/** The container's key, if the thing can go in it. */
function findHolder(name: string, key: string, parser: Parser): string | undefined {
  const holder = findItem(name, parser);
  if (holder && !holdsThings(holder)) return parser.report('bad-directive.no-container', [plain(name)]);
  return holder?.key === key ? parser.report('bad-directive.inside-itself', [plain(name)]) : holder?.key;
}

export const readInside: Directive = (rest, parser) => {
  const [name, container, extra] = partsOf(rest);
  if (!container || extra) return refuse(parser);
  const key = findItem(name!, parser)?.key;
  const holder = key && findHolder(container, key, parser);
  if (!holder) return;
  const nestings = [...declarationsOf(parser).places.values()].flatMap(({ puts }) => puts);
  if (wouldNest(nestings, key, holder)) return parser.report('bad-directive.inside-itself', [plain(name!)]);
  if (parser.isNested && !parser.scene) return { kind: 'put', line: parser.source.line, key, holder };
  const line = once(parser, { key, holder });
  return parser.scene && line;
};

export const readMove: Directive = (rest, parser) => {
  const [name, where, ...numbers] = partsOf(rest);
  const point = readPoint(numbers, parser);
  if (!where || (numbers.length && !point)) return refuse(parser);
  const key = findSubject(name!, parser);
  if (!key) return;
  const line: PutLine = { kind: 'put', line: parser.source.line, key, point };
  const to = keyOf(where);
  const item = itemByKey(parser, key) && itemByKey(parser, to);
  if (item && (holdsThings(item) || !parser.isScene(to))) line.holder = findHolder(where, key, parser);
  else if (parser.isScene(to)) line.scene = to;
  else if (to !== 'nada') parser.report('unknown-name.where', [plain(where)], thingNames(parser));
  return line;
};

/** `abierto cofre`, `encendido farol` */
const condition: Phrase = (scanner) => {
  const word = scanner.take(/^(abiert|cerrad|encendid|apagad)[oa]s?(?= +[^ =!<>)])/i)?.toLowerCase();
  if (!word) return;
  const item = scanItem(scanner);
  const isLid = /^(ab|c)/.test(word);
  if (isLid ? !hasLid(item) : !item.flags.has('luz'))
    scanner.fail('bad-expression.attribute', [item.name, isLid ? 'cerrado' : 'luz']);
  return { type: 'boolean', value: (run) => (isLid ? isOpen : isLit)(run, item) === /^(ab|e)/.test(word) };
};

/** `farol en cofre`, `farol en patio` */
const whereabouts: Phrase = (scanner) => {
  const { parser } = scanner;
  if (!/ en /i.test(scanner.rest)) return;
  const name = scanner.tryName((key) => subjectKey(parser, key));
  if (!name || !scanner.word('en')) return;
  const key = subjectKey(parser, name);
  const isKnown = (where: string): unknown => itemByKey(parser, where) ?? parser.isScene(where);
  const where = scanner.name(isKnown, 'unknown-name.where', thingNames(parser));
  const container = itemByKey(parser, where)?.key;
  return {
    type: 'boolean',
    value: (run) =>
      worldOf(run).spots.some(
        (spot) => spot.key === key && (spot.room ? sceneOf(spot.room) === where : spot.holder === container),
      ),
  };
};

export const PHRASES = [condition, whereabouts];
