// What this feature shares with those that are built on it.
import { isIdleTail } from '../../guion/source.js';
import type { Parser } from '../../model/parser.js';

/** Reads every line of one directive ahead of the rest, so that a name may be used above its declaration. */
export function readAhead(
  parser: Parser,
  directive: string,
  read: (rest: string, index: number) => void,
): void {
  parser.sources.forEach((source, index) => {
    if (source.directive === directive) read((parser.source = source).rest, index);
  });
}

/** Reports whatever follows a closer's name. */
export function expectBare(parser: Parser): void {
  const { rest, directive } = parser.source;
  if (!isIdleTail(rest)) parser.report('bad-directive.tail', [rest, directive!]);
}

/** A saved list, or an empty one if the save holds something else there. */
export const listIn = <Item>(saved: Item[] | undefined): Item[] => (Array.isArray(saved) ? saved : []);

export function remember(list: string[], key: string): void {
  if (!list.includes(key)) list.push(key);
}
