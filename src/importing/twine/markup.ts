// The markup that Harlowe and SugarCube share: text, links, assignments and HTML.
import { decode } from 'html-entities';
import { readExpression, splitArguments, VARIABLE, variableName } from './expression.js';
import {
  assignment,
  binary,
  BREAK,
  constant,
  NEWLINE,
  skipped,
  text,
  variable,
  withEither,
} from './nodes.js';
import type { Expression, Node } from './nodes.js';

/** Leaves room, under the guion's own limit, for the blocks that the conversion adds. */
export const MAX_NESTING = 20;

const TAG = /<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^<>"']){0,500})>/iy;
const ATTRIBUTE = /([@\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;
const BLOCKS = /^(br|hr|p|div|li|tr|h\d|blockquote|center|section|figcaption)$/;
const WITH_CODE = /^(script|style|svg|audio|video|iframe|select|textarea|canvas|object)$/;
const NAKED_VARIABLE = new RegExp(VARIABLE.source.replace("(?:\\.|'s )", '\\.'), 'uy');
const ASSIGNMENT = new RegExp(
  `^(${VARIABLE.source})\\s*(?:(\\+\\+|--)$|(?:to\\b|([-+*/%])?=(?!=))(.+))`,
  'su',
);

export const printed = (value: Expression, source: string): Node[] =>
  withEither(value, source, (one) => [{ kind: 'print', value: one, source }]);

/** `$a to 1, $b += 2; $c++` */
export const readAssignments = (written: string, source: string): Node[] =>
  splitArguments(written, ',;').flatMap((part) => {
    const [, target, step, sign = step?.[0], formula] = ASSIGNMENT.exec(part) ?? [];
    const called = target ? undefined : readExpression(part);
    if (called?.kind === 'call' && called.args[0]?.kind === 'variable')
      return { kind: 'set', name: called.args[0].name, value: called, source };
    if (!target) return skipped(source);
    const name = variableName(target);
    const value = formula ? readExpression(formula, variable(name)) : constant(1);
    return assignment(name, sign ? binary(variable(name), sign, value) : value, source);
  });

/** The two parts of `[[label->target]]`, `[[target<-label]]`, `[[label|target]]` or `[[target]]`. */
export function splitLink(inside: string): [label: string, target: string] {
  const [right, left, bar] = [inside.lastIndexOf('->'), inside.indexOf('<-'), inside.lastIndexOf('|')];
  if (right >= 0) return [inside.slice(0, right), inside.slice(right + 2)];
  if (left >= 0) return [inside.slice(left + 2), inside.slice(0, left)];
  return bar >= 0 ? [inside.slice(0, bar), inside.slice(bar + 1)] : [inside, inside];
}

export abstract class MarkupReader {
  protected at = 0;

  constructor(
    protected readonly source: string,
    protected nesting = 0,
  ) {}

  /** One piece of the format's own markup, added to `nodes`. False if none starts here. */
  protected abstract readOwn(nodes: Node[]): boolean;
  /** A text that is markup itself, such as a link's label. */
  protected abstract readInner(source: string): Node[];

  /** Reads up to what `closer` matches, and leaves that unread. */
  read(closer?: RegExp): Node[] {
    if (this.nesting > MAX_NESTING) return [skipped(this.takeThrough(/$/g))];
    const nodes: Node[] = [];
    this.nesting++;
    while (this.at < this.source.length && !(closer && this.sees(closer))) {
      if (!this.readOwn(nodes) && !this.readHtml(nodes)) this.readText(nodes);
    }
    this.nesting--;
    return nodes;
  }

  protected get isAtLineStart(): boolean {
    return !this.at || this.source[this.at - 1] === '\n';
  }

  /** The pattern must be sticky. */
  protected sees(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source);
  }

  protected take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** What stands before the next match of a global pattern. What is never closed runs to the end. */
  protected takeThrough(closer: RegExp): string {
    const { at, source } = this;
    const match = this.sees(closer);
    this.at = match ? match.index + match[0].length : source.length;
    return source.slice(at, match?.index);
  }

  /** A string that is printed is markup too. */
  protected print(value: Expression, source: string): Node[] {
    return withEither(value, source, (one) =>
      one.kind === 'constant' ? this.readInner(`${one.value}`) : printed(one, source),
    );
  }

  protected takeVariable(): Expression | undefined {
    const isInWord = this.source[this.at] === '_' && /[\p{L}\d_]/u.test(this.source[this.at - 1] ?? '');
    const name = isInWord ? undefined : this.take(NAKED_VARIABLE)?.[0];
    return name ? variable(name) : undefined;
  }

  private readHtml(nodes: Node[]): boolean {
    if (this.take(/<!--/y)) {
      this.takeThrough(/-->/g);
      return true;
    }
    const [tag, closes, written = '', rest = ''] = this.take(TAG) ?? [];
    if (!tag) return false;
    const name = written.toLowerCase();
    const attributes = new Map(
      [...rest.matchAll(ATTRIBUTE)].map(([, key, ...values]) => [
        key!.toLowerCase(),
        decode(values.join('')),
      ]),
    );
    const [passage, address, description] = ['data-passage', 'src', 'alt'].map((key) => attributes.get(key));
    const closer = new RegExp(`</${name}\\s*>`, 'iy');
    if (BLOCKS.test(name)) nodes.push(BREAK);
    else if (/^t[dh]$/.test(name)) nodes.push(text(' '));
    else if (closes) return true;
    else if (WITH_CODE.test(name)) nodes.push(skipped(tag + this.takeThrough(new RegExp(closer, 'gi'))));
    else if (name === 'img' && address) nodes.push({ kind: 'picture', address, description });
    else if (/^(img|input|embed)$/.test(name) || attributes.has('href')) nodes.push(skipped(tag));
    if (passage === undefined) return true;
    const label = name === 'img' ? [text(description || passage)] : this.read(closer);
    const setters = readAssignments(attributes.get('data-setter') ?? '', tag);
    nodes.push({ kind: 'link', label, body: [...setters, { kind: 'goto', passage }] });
    return true;
  }

  private readText(nodes: Node[]): void {
    if (this.take(/\\[ \t]*\n|\n[ \t]*\\|''|\/\/|~~|\^\^/y)) return;
    if (this.take(/\n/y)) return void nodes.push(NEWLINE);
    const [piece] = this.take(/https?:\/\/[^\s<>[\]]*|&#?\w{1,30};|[\p{L}\d]+|[^]/uy)!;
    const last = nodes.at(-1);
    const plain = piece[0] === '&' ? decode(piece) : piece;
    if (last?.kind === 'text') last.text += plain;
    else nodes.push(text(plain));
  }
}
