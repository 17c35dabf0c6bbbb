import { macroName, readExpression, splitArguments, STRING, VARIABLE, variableName } from './expression.js';
import { MarkupReader, printed, readAssignments, splitLink } from './markup.js';
import {
  binary,
  BREAK,
  holds,
  jump,
  linkTo,
  not,
  skipped,
  stringIn,
  text,
  UNKNOWN,
  withoutNewlines,
} from './nodes.js';
import type { Branch, Expression, Node } from './nodes.js';

interface Macro {
  name: string;
  /** What follows the colon. */
  inside: string;
  source: string;
}

const MACRO_START = /\([a-z][\w-]*:(?!\/)/iy;
const MACRO_PIECE = new RegExp(`${VARIABLE.source}|\\w+'s\\b|${STRING.source}|[^]`, 'suy');
const LINK = /\[\[([^[\]]{1,2000})\]\]/y;
const HOOK_START = /(?:\|[\w-]+[>)])?\[(=+)?/y;
/** Headings, bullets, rules, aligners and columns. */
const LINE_MARK =
  /[ \t]*(?:(?:-{3,}|=*<=+>?|=+>(?:<=+)?|=*\|+=*)[ \t]*(?=\n|$)|#{1,6}|\*+[ \t]|(?:0\.)+[ \t])/y;
const BOUND_VARIABLE = new RegExp(`bind\\s+(${VARIABLE.source})`, 'u');
const FARTHEST_ELSE = 200;
const REVEALS = /^link(replace|reveal|repeat|rerun)?$/;
/** Their hooks show later or elsewhere, and so are no part of the sentence around them. */
const LATER = /^(live|after|event|more|dialog|replace|append|prepend|click|mouse)/;

class HarloweReader extends MarkupReader {
  protected readInner(source: string): Node[] {
    return new HarloweReader(source, this.nesting).read();
  }

  protected readOwn(nodes: Node[]): boolean {
    if (this.isAtLineStart && this.take(LINE_MARK)) return true;
    if (this.sees(MACRO_START)) this.readMacros(nodes);
    else {
      const found = this.readLink() ?? this.readHook() ?? this.readVariable() ?? this.readStyle();
      if (!found) return false;
      for (const node of found) nodes.push(node);
    }
    return true;
  }

  private readStyle(): Node[] | undefined {
    const ticks = this.take(/`{1,20}/y)?.[0];
    if (ticks) return [text(this.takeThrough(new RegExp(ticks, 'g')))];
    if (this.take(/ \* /y)) return [text(' * ')];
    if (this.take(/\*+|[\]}]/y)) return [];
    if (!this.take(/\{/y)) return;
    const inside = this.read(/\}/y);
    this.take(/\}/y);
    return withoutNewlines(inside);
  }

  private readVariable(): Node[] | undefined {
    const start = this.at;
    const value = this.takeVariable();
    if (!value) return;
    const source = this.source.slice(start, this.at);
    const body = this.sees(/\[(?!\[[^[])/y) && this.readHook();
    return body ? [{ kind: 'if', branches: [{ condition: value, source, body }] }] : printed(value, source);
  }

  private readLink(): Node[] | undefined {
    const [source, inside] = this.take(LINK) ?? [];
    if (!source) return;
    const [label, target] = splitLink(inside!);
    if (/^\s*(\$\p{L}|https?:)/u.test(target)) return [...this.readInner(label), skipped(source)];
    return [linkTo(target, this.readInner(label))];
  }

  private readHook(): Node[] | undefined {
    const [start, isUnclosed] = this.take(HOOK_START) ?? [];
    if (!start) return;
    const body = this.read(/\]/y);
    const end = isUnclosed ? '' : (this.take(/\](?:[<(][\w-]+\|)?/y)?.[0] ?? '');
    // A hidden hook waits for a macro that is not carried over, so it shows from the start.
    return /[()]/.test(start + end) ? [skipped(`${start}…${end}`), ...body] : body;
  }

  private takeMacro(): Macro {
    const start = this.at;
    const opening = this.take(MACRO_START)![0];
    let depth = 1;
    for (let piece; depth && (piece = this.take(MACRO_PIECE)?.[0]);) {
      depth += piece === '(' ? 1 : piece === ')' ? -1 : 0;
    }
    const source = this.source.slice(start, this.at);
    return { name: depth ? '' : macroName(opening), inside: source.slice(opening.length, -1), source };
  }

  /** Macros joined by `+`, and the hook that they change. */
  private readMacros(nodes: Node[]): void {
    const macros = [this.takeMacro()];
    const command = this.command(macros[0]!);
    if (command) return void nodes.push(...command);
    while (macros.length < 5 && this.take(/\s*\+\s*(?=\([\w-]+:)/y) && this.sees(MACRO_START))
      macros.push(this.takeMacro());
    const takesLink = macros.some(({ name }) => /^(if|unless|else|elseif)$/.test(name));
    if (takesLink || !this.sees(/\s*\[\[[^[]/y)) this.take(/\s*(?=(\|[\w-]+[>)])?\[)/y);
    let body = this.readLink() ?? this.readHook() ?? [];

    const alternative = macros.find(({ name }) => name === 'else' || name === 'elseif');
    for (const macro of macros) if (macro !== alternative) body = this.changer(macro, body);
    if (!alternative) return body.forEach((node) => nodes.push(node));
    const { name, inside, source } = alternative;
    addAlternative(nodes, { condition: name === 'else' ? undefined : conditionOf(inside), source, body });
  }

  private command({ name, inside, source }: Macro): Node[] | undefined {
    const [first = UNKNOWN, second] = splitArguments(inside).map((part) => readExpression(part));
    switch (name) {
      case 'set':
        return readAssignments(inside, source);
      case 'put':
        return readAssignments(inside.replace(/^(.*)\binto\b(.*)$/s, '$2 to $1'), source);
      case 'goto':
      case 'redirect':
        return jump(first, source);
      case 'linkgoto':
      case 'clickgoto':
        return [{ kind: 'link', label: this.print(first, source), body: jump(second ?? first, source) }];
      case 'linkundo':
        return [{ kind: 'back', label: this.print(first, source) }];
      case 'display':
        return [{ kind: 'include', passage: stringIn(first) ?? '', source }];
      case 'print':
        return this.print(first, source);
      case 'either':
      case 'random':
        return this.print(readExpression(source), source);
      case 'input':
      case 'inputbox': {
        const bound = BOUND_VARIABLE.exec(inside)?.[1];
        return [bound ? { kind: 'ask', name: variableName(bound), initial: '' } : skipped(source)];
      }
    }
  }

  private changer({ name, inside, source }: Macro, body: Node[]): Node[] {
    if (name === 'if' || name === 'unless') {
      const condition = name === 'if' ? conditionOf(inside) : not(conditionOf(inside));
      return [{ kind: 'if', branches: [{ condition, source, body }] }];
    }
    const [first = UNKNOWN, second] = splitArguments(inside).map((part) => readExpression(part));
    const label = (): Node[] => this.print(first, source);
    if (name === 'linkrevealgoto')
      return [{ kind: 'link', label: label(), body: [...body, ...jump(second ?? first, source)] }];
    if (REVEALS.test(name) || (name === 'click' && stringIn(first) && holds(body, 'goto')))
      return [{ kind: 'link', label: label(), body }];
    return LATER.test(name) ? [BREAK, skipped(source), ...body, BREAK] : [skipped(source), ...body];
  }
}

/** `(if: a, b)` is not valid, but `a and b` is what its author meant. */
const conditionOf = (inside: string): Expression => {
  const [first = UNKNOWN, ...others] = splitArguments(inside).map((part) => readExpression(part));
  return others.length > 5 ? UNKNOWN : others.reduce((all, one) => binary(all, 'y', one), first);
};

/** An `else` belongs to the last `if`, whatever stands between them. */
function addAlternative(nodes: Node[], branch: Branch): void {
  const from = Math.max(0, nodes.length - FARTHEST_ELSE);
  const at = from + nodes.slice(from).findLastIndex(({ kind }) => kind === 'if');
  const last = nodes[at];
  if (last?.kind !== 'if' || !last.branches.at(-1)!.condition)
    return [skipped(branch.source), ...branch.body].forEach((node) => nodes.push(node));
  last.branches.push(branch);
  const isBlank = (node: Node): boolean =>
    node.kind === 'break' || (node.kind === 'text' && !node.text.trim());
  if (nodes.slice(at + 1).every(isBlank)) nodes.length = at + 1;
}

export const readHarlowe = (source: string): Node[] => new HarloweReader(source).read();
