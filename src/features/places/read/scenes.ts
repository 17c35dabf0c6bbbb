// The directives that make a scene a place.
import { refuse } from '../../../guion/directives.js';
import { plain, withoutComment } from '../../../guion/source.js';
import type { Directive } from '../../../model/feature.js';
import type { Parser } from '../../../model/parser.js';
import type { Line } from '../../../model/story.js';
import { keyOf } from '../../bag/declarations.js';
import { splitCondition } from '../../logic/expression.js';
import { expectBare } from '../../logic/toolkit.js';
import { declarationsOf, type Exit, type Fixture } from '../model.js';
import { partsOf, placeBeingRead, readPoint, readWay, takeExitName } from './names.js';

export interface FixtureLine extends Line {
  id?: string;
}

/** Adds a fixture to its list, and gives the line that makes it hold. */
export function declare<Own extends Fixture>(
  parser: Parser,
  list: Own[],
  own: Omit<Own, 'source'>,
  outline?: Partial<Line>,
): FixtureLine {
  const { source, isNested } = parser;
  const twins = list.filter((other) => other.source.text === source.text).length;
  // What a reaction brings about lasts, and the mark in front says so.
  const id = isNested ? `${declarationsOf(parser).reaction ? '!' : ''}${twins}${source.text}` : undefined;
  list.push({ ...own, source, id } as Own);
  return { kind: 'fixture', line: source.line, id, ...outline };
}

/** A directive that is about its own scene, and so means nothing in a reaction for all of them. */
export const inScene =
  (read: Directive): Directive =>
  (rest, parser) => {
    const line = read(rest, parser);
    return parser.scene ? line : parser.report('bad-directive.no-scene', [parser.source.text]);
  };

export const readTitle: Directive = (rest, parser) => {
  const [, title, description] = /^([^,]+),?(.*)/.exec(rest) ?? [];
  if (!title) return refuse(parser);
  return declare(parser, placeBeingRead(parser).titles, {
    title: parser.text(title),
    description: description && parser.text(description),
  });
};

export const readDarkness: Directive = (_, parser) => {
  expectBare(parser);
  return declare(parser, placeBeingRead(parser).darkness, {});
};

export function declareExit(parser: Parser, exit: Omit<Exit, 'source'>, label: string): Line {
  exit.link.label = label;
  return declare(parser, placeBeingRead(parser).exits, exit, { links: [exit.link] });
}

export const readExit: Directive = (rest, parser) => {
  const [text, condition] = splitCondition(rest, parser);
  const [, word, after = text] = /^([^=]+)=([^=]+)$/.exec(text) ?? [];
  // A scene's own name may hold a comma or a #.
  const isWhole = [after, withoutComment(after)].some((name) => parser.isScene(keyOf(name)));
  const [head = after, ...details] = isWhole ? [after] : partsOf(after);
  const [numbers, name] = takeExitName(details, parser);
  const point = readPoint(numbers, parser);
  if (!point && (details.length || !word)) return refuse(parser);
  const exit = { ...readWay(word ?? head, parser), point, name, condition };
  if (word) return declareExit(parser, { ...exit, link: parser.link(head) }, plain(word));
  const placesOne = !exit.label && !condition;
  return placesOne ? declare(parser, placeBeingRead(parser).signs, exit) : refuse(parser);
};

export const readExplore: Directive = (_, parser) => {
  expectBare(parser);
  if (declarationsOf(parser).reaction) return parser.report('bad-directive.explorar');
  const line = { kind: 'explore', line: parser.source.line, stops: true, explores: true };
  placeBeingRead(parser).explores.push(line);
  return line;
};

export const readReturn: Directive = (_, parser) => {
  expectBare(parser);
  return { kind: 'return', line: parser.source.line, stops: true };
};
