import { readNumber } from '../../actions/arguments.js';
import { refuse } from '../../guion/directives.js';
import { plain } from '../../guion/source.js';
import { hasImageExtension } from '../../model/image-types.js';
import { isWebAddress, nameKey } from '../../model/names.js';
import type { Parser } from '../../model/parser.js';
import type { Story } from '../../model/story.js';
import { QUOTED } from '../logic/scanner.js';
import { readAhead } from '../logic/toolkit.js';
import {
  catalogueOf,
  FIGHTER_STATS,
  WEAPON_STATS,
  type Catalogue,
  type Fighter,
  type Item,
  type Subject,
} from './model.js';

export const ARTICLES = ['el', 'la', 'los', 'las', 'un', 'una', 'unos', 'unas'];
const ARTICLE = new RegExp(`^(${ARTICLES.join('|')}) +(?=\\S)`, 'i');

/** Splits at the commas that are not inside quotes, and drops a comment. */
export const splitParts = (rest: string): string[] =>
  [...rest.matchAll(/ #.*|((?:["“”][^"“”]*["“”]|«[^»]*»| #\d+\.[a-z]|(?! #)[^,])+)/gi)]
    .map(([, part = '']) => part.trim())
    .filter(Boolean);

/** As in `@compañero no`. */
export const isNobody = (masked: string): boolean => /^no\.?$/.test(keyOf(masked));

/** A name, less any quotes around it. */
export const unquote = (masked: string): string => {
  const name = masked.trim();
  return QUOTED.exec(name)?.[0] === name ? name.slice(1, -1) : name;
};

export const keyOf = (masked: string): string => nameKey(plain(unquote(masked)));

/** The object with this key, which may begin with an article. */
export function itemByKey(holder: { story: Story }, key: string): Item | undefined {
  const { items } = catalogueOf(holder);
  return (
    items.get(key) ??
    ARTICLES.map((article) =>
      key.startsWith(article) ? items.get(key.slice(article.length)) : undefined,
    ).find(Boolean)
  );
}

export const namesOf = (subjects: Map<string, Subject>) => (): string[] =>
  [...subjects.values()].map(({ name }) => name);

/** Nothing if there is no such object, which is reported. */
export const findItem = (masked: string, parser: Parser): Item | undefined =>
  itemByKey(parser, keyOf(masked)) ??
  parser.report('unknown-name.item', [plain(masked)], namesOf(catalogueOf(parser).items));

/** Notes a fighter, protagonist or companion, and gives its key. */
export function notePerson(masked: string, parser: Parser): string {
  const key = keyOf(masked);
  const { people } = catalogueOf(parser);
  if (!people.has(key)) people.set(key, plain(unquote(masked)));
  return key;
}

/** Reads what objects and fighters share: a new name and each `word N`. Other parts are given back. */
function readSubject(name: string, parts: string[], parser: Parser): [Subject, string[]] | undefined {
  const { items, fighters } = catalogueOf(parser);
  const key = keyOf(name);
  if (!key || parser.source.rest[0] === ',') return refuse(parser);
  if (items.has(key) || fighters.has(key)) return parser.report('bad-directive.twice', [plain(name)]);
  const stats = new Map<string, number>();
  const others = parts.filter((part) => {
    const [, word, number] = /^([\p{L}_]+) +([-+–−]? *\d+) *%?$/u.exec(part) ?? [];
    const value = readNumber(number ?? '');
    if (value !== undefined) stats.set(nameKey(word!), value);
    return value === undefined;
  });
  return [{ key, name: parser.text(unquote(name)), source: parser.source, stats }, others];
}

export const OPEN = /^abiert[oa]s?$/;

const isPicture = (text: string): boolean => hasImageExtension(text) || isWebAddress(text);

function declareItem(rest: string, parser: Parser): void {
  const [name = '', ...parts] = splitParts(rest);
  const [subject, others = []] = readSubject(name.replace(ARTICLE, ''), parts, parser) ?? [];
  if (!subject) return;
  const item: Item = {
    ...subject,
    article: ARTICLE.exec(name)?.[1]!.toLowerCase(),
    image: '',
    flags: new Set(),
    texts: new Map(),
    references: new Map(),
    weapon: WEAPON_STATS.some((word) => subject.stats.has(word)),
  };
  for (const part of others) {
    const [, word = '', equals, value] = /^([\p{L}_]+) *(=?) *(.*)/u.exec(part) ?? [];
    const key = nameKey(word);
    if (equals && OPEN.test(key) && isPicture(value!)) item.openImage = parser.file(value!, 'image');
    else if (!item.image && isPicture(part)) item.image = parser.file(part, 'image');
    else if (!key || key === 'cura' || WEAPON_STATS.includes(key))
      parser.report('bad-directive.attribute', [plain(part)]);
    else if (equals && value) item.references.set(key, plain(unquote(value)));
    else if (value && unquote(value) !== value) item.texts.set(key, parser.text(unquote(value)));
    else if (part === word) item.flags.add(key);
    else parser.report('bad-directive.attribute', [plain(part)]);
  }
  item.image ||= item.name;
  catalogueOf(parser).items.set(item.key, item);
}

function declareFighter(rest: string, parser: Parser): void {
  const [name = '', ...parts] = splitParts(rest);
  const [subject, others = []] = readSubject(name, parts, parser) ?? [];
  if (!subject) return;
  const fighter: Fighter = subject;
  for (const word of FIGHTER_STATS) if (!fighter.stats.has(word)) fighter.stats.set(word, 0);
  const [, weapon] = /^arma[ =]+(.+)/i.exec(others[0] ?? '') ?? [];
  if (fighter.stats.get('vida')! < 1 || others.length > +!!weapon) refuse(parser);
  const item = weapon && findItem(weapon, parser);
  if (item) {
    item.weapon = true;
    fighter.weapon = item.key;
  }
  catalogueOf(parser).fighters.set(notePerson(name, parser), fighter);
}

export function readCatalogue(parser: Parser): void {
  const catalogue: Catalogue = { items: new Map(), fighters: new Map(), people: new Map(), protagonist: '' };
  parser.story.declared.bag = catalogue;
  readAhead(parser, 'objeto', (rest) => declareItem(rest, parser));
  readAhead(parser, 'luchador', (rest) => declareFighter(rest, parser));
  const noteNamed = (rest: string): unknown => {
    const [name = ''] = splitParts(rest);
    return name[0] !== '$' && !isNobody(name) && notePerson(name, parser);
  };
  readAhead(parser, 'protagonista', noteNamed);
  [catalogue.protagonist = ''] = catalogue.people.keys();
  readAhead(parser, 'compañero', noteNamed);
}
