// What every directive's record is made with, a feature's too.
import type { Directive, DirectiveRecord } from '../model/feature.js';
import type { Parser } from '../model/parser.js';
import { withoutComment } from './source.js';

/** Reports the line as miswritten, with the message `bad-directive.NAME` if there is one. */
export const refuse = (parser: Parser): undefined =>
  parser.report(`bad-directive.${parser.source.directive}`);

/** A directive that needs something after its name. */
export const withValue =
  (read: Directive): Directive =>
  (rest, parser) =>
    rest ? read(rest, parser) : refuse(parser);

/** A directive that takes no prose, so that a `#` can only start a comment. */
export const commented =
  (read: Directive): Directive =>
  (rest, parser) =>
    read(withoutComment(rest), parser);

/** A directive that belongs to a block, where no block has taken it. */
export const stray =
  (opener: string): Directive =>
  (_, parser) =>
    parser.report('bad-directive.stray', [parser.source.text, opener]);

/** Each record by its name, which is its key, and one more for its closer. */
export const directiveEntries = (records: DirectiveRecord[]): [string, DirectiveRecord][] =>
  records
    .flatMap((record) => {
      const { name, closer } = record;
      return closer ? [record, { name: closer, read: stray(`@${name}`) }] : record;
    })
    .map((record) => [record.name, record]);
