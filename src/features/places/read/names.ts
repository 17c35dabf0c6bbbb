import { isActor } from '../../../guion/speakers.js';
import { plain, withoutComment } from '../../../guion/source.js';
import { nameKey } from '../../../model/names.js';
import type { Parser } from '../../../model/parser.js';
import type { Point } from '../../../model/state.js';
import { itemByKey, keyOf, namesOf, splitParts, unquote } from '../../bag/declarations.js';
import { catalogueOf } from '../../bag/model.js';
import { declarationsOf, DIRECTIONS, placeOf, type Place } from '../model.js';

export const placeBeingRead = (parser: Parser): Place => placeOf(parser, nameKey(parser.scene?.name ?? ''));

export const partsOf = (rest: string): string[] => splitParts(withoutComment(rest));

/** The key of the thing or character that a key stands for. */
export const subjectKey = (parser: Parser, key: string): string | undefined =>
  itemByKey(parser, key)?.key ??
  (isActor(key, parser) || declarationsOf(parser).characters.has(key) || catalogueOf(parser).people.has(key)
    ? key
    : undefined);

export const thingNames = (parser: Parser): (() => string[]) => namesOf(catalogueOf(parser).items);

export function findSubject(masked: string, parser: Parser): string | undefined {
  const key = subjectKey(parser, keyOf(masked));
  if (!key) return parser.report('unknown-name.thing', [plain(masked)], thingNames(parser));
  if (!itemByKey(parser, key)) parser.actor(masked);
  return key;
}

export function readPoint(parts: string[], parser: Parser): Point | undefined {
  const [x, y] = (parser.arguments(parts, { parameters: ['x', 'y'] }) ?? []) as number[];
  return typeof y === 'number' ? { x: x!, y } : undefined;
}

/** Parts that end in an exit's name, and that name if they do. */
export function takeExitName(parts: string[], parser: Parser): [before: string[], name?: string] {
  const last = parts.at(-1) ?? '';
  return /\p{L}/u.test(last) && parts.length % 2 ? [parts.slice(0, -1), parser.text(unquote(last))] : [parts];
}

/** A direction's key, and its text if it is the author's own word. */
export function readWay(masked: string, parser: Parser): { way: string; label?: string } {
  const way = keyOf(masked)
    .replace(/^sud(?=o?este$)/, 'sur')
    .replace(/^nordeste$/, 'noreste');
  return { way, label: DIRECTIONS.includes(way) ? undefined : parser.text(masked) };
}
