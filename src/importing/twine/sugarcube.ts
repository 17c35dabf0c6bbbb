import { readExpression, splitArguments, STRING } from './expression.js';
import { MarkupReader, printed, readAssignments, splitLink } from './markup.js';
import {
  binary,
  constant,
  jump,
  linkTo,
  mapNodes,
  skipped,
  stringIn,
  text,
  UNKNOWN,
  withoutNewlines,
} from './nodes.js';
import type { Branch, Expression, Node } from './nodes.js';

interface Macro {
  name: string;
  inside: string;
  source: string;
}

const MACRO_START = /<<(\/?[a-z][\w-]*|[=-])/iy;
const MACRO_PIECE = new RegExp(`\\[\\[.{0,2000}?\\]\\]|${STRING.source}|>>|[^]`, 'y');
const LINK = /\[\[((?:(?!\]\[|\[\[).){1,2000}?)(?:\]\[(.{1,2000}?))?\]\]/y;
const PICTURE = /\[[<>]?img\[([^[\]\n]+)\](?:\[([^[\]\n]+)\])?(?:\[([^\n]{1,2000}?)\])?\]/iy;
/** Headings, lists, quotations and rules. */
const LINE_MARK = /-{4,}|!{1,6}|[*#]+(?=\s)|>+/y;
const STYLE_MARK = /__|==|@@(?:(?:[.#][\w-]+)+;|[\w-]+:[^;\n@]{1,100};)*/y;
const VERBATIM = new Map([
  ['"""', /"""/g],
  ['{{{', /\}\}\}/g],
  ['<nowiki>', /<\/nowiki>/g],
]);
/** What they hold makes no sense when it is shown once, where it stands. */
const CODE_HOLDERS = /^(script|widget|for|listbox|cycle|createplaylist|createaudiogroup)$/;

const closerOf = (name: string, ...others: string[]): RegExp =>
  new RegExp(`<<(?:${[`/${name}`, `end${name}`, ...others].join('|')})(?![\\w-])`, 'y');

/** A bare word is a text, and backquotes hold an expression. */
function readArgument(written = ''): Expression {
  if (/^[$_"'`\d-]|^(true|false)$|\(/.test(written)) return readExpression(written.replace(/^`|`$/g, ''));
  return written ? constant(written) : UNKNOWN;
}

class SugarCubeReader extends MarkupReader {
  private closed?: Set<string | undefined>;

  protected readInner(source: string): Node[] {
    return new SugarCubeReader(source, this.nesting).read();
  }

  protected readOwn(nodes: Node[]): boolean {
    if ((this.isAtLineStart && this.take(LINE_MARK)) || this.take(STYLE_MARK)) return true;
    const found = this.sees(MACRO_START)
      ? this.readMacro(this.takeMacro())
      : (this.readLink() ?? this.readPicture() ?? this.readPlain());
    for (const node of found ?? []) nodes.push(node);
    return !!found;
  }

  /** A box leads on only when Enter is pressed in it, so the rest of its passage shows first. */
  private wayOnEnter(passage: string): Node[] {
    const isLinkedToo = [`${passage}]`, `"${passage}"`].some((link) => this.source.includes(link, this.at));
    return isLinkedToo ? [] : [linkTo(passage, [text(passage)])];
  }

  private readPlain(): Node[] | undefined {
    const start = this.at;
    const opener = this.take(/"""|\{\{\{|<nowiki>|\/[*%]|\$\$/y)?.[0];
    if (opener === '$$') return [text('$')];
    if (opener && VERBATIM.has(opener)) return [text(this.takeThrough(VERBATIM.get(opener)!))];
    if (opener) {
      this.takeThrough(opener === '/*' ? /\*\//g : /%\//g);
      return [];
    }
    const value = this.takeVariable();
    if (!value) return;
    const index = this.take(/(?:\[[^[\]\n]{1,80}\])+/y);
    return printed(index ? UNKNOWN : value, this.source.slice(start, this.at));
  }

  private link(label: Node[], target: string, before: Node[], source: string): Node[] {
    if (/^\s*previous\(\)/.test(target)) return [{ kind: 'back', label }];
    if (/^\s*https?:/.test(target)) return [...label, skipped(source)];
    if (!/^\s*(\$\p{L}|either\(|(["']).*\2\s*$)/u.test(target)) return [linkTo(target, label, before)];
    return [{ kind: 'link', label, body: [...before, ...jump(readExpression(target), source)] }];
  }

  private readLink(): Node[] | undefined {
    const [source, inside, setter = ''] = this.take(LINK) ?? [];
    if (!source) return;
    const [label, target] = splitLink(inside!);
    return this.link(this.readInner(label), target, readAssignments(setter, source), source);
  }

  private readPicture(): Node[] | undefined {
    const [source, inside, target, setter = ''] = this.take(PICTURE) ?? [];
    if (!source) return;
    const [title, address] = splitLink(inside!);
    const description = title === address ? undefined : title;
    const picture: Node = /^[$_]/.test(address) ? skipped(source) : { kind: 'picture', address, description };
    if (!target) return [picture];
    return [
      picture,
      ...this.link([text(description ?? target)], target, readAssignments(setter, source), source),
    ];
  }

  private takeMacro(): Macro {
    const start = this.at;
    const [opening, name] = this.take(MACRO_START)!;
    let piece;
    do piece = this.take(MACRO_PIECE)?.[0];
    while (piece && piece !== '>>');
    const source = this.source.slice(start, this.at);
    return { name: piece ? name! : '', inside: source.slice(opening.length, -2).trim(), source };
  }

  /** What a macro holds, if this passage closes any of its name. */
  private readBody(name: string): Node[] {
    this.closed ??= new Set([...this.source.matchAll(/<<(?:\/|end)([\w-]+)/g)].map((match) => match[1]));
    if (!this.closed.has(name)) return [];
    const body = this.read(closerOf(name));
    if (this.sees(MACRO_START)) this.takeMacro();
    return body;
  }

  private readBranches(opener: Macro, conditionOf: (macro: Macro) => Expression | undefined): Node[] {
    const closer = closerOf(
      opener.name,
      ...(opener.name === 'if' ? ['else', 'elseif'] : ['case', 'default']),
    );
    const branches: Branch[] = [];
    for (let macro: Macro | undefined = opener; macro && !/^(\/|end|$)/.test(macro.name);) {
      const branch = { condition: conditionOf(macro), source: macro.source, body: this.read(closer) };
      const isAfterElse = branches.length && !branches.at(-1)!.condition;
      if (macro.name !== 'switch' && !isAfterElse) branches.push(branch);
      macro = this.sees(MACRO_START) ? this.takeMacro() : undefined;
    }
    return branches[0]?.condition ? [{ kind: 'if', branches }] : (branches[0]?.body ?? []);
  }

  private readSwitch(opener: Macro): Node[] {
    const subject = readExpression(opener.inside);
    return this.readBranches(opener, ({ name, inside }) => {
      const cases = splitArguments(inside, ' ,').map((part) => binary(subject, '=', readArgument(part)));
      if (name !== 'case') return;
      return cases.length && cases.length < 20 ? cases.reduce((all, one) => binary(all, 'o', one)) : UNKNOWN;
    });
  }

  /** `<<link "label" "passage">>` or `<<link [[label|passage]]>>`, with what it does. */
  private readButton({ name, source }: Macro, [first = '', second]: string[]): Node[] {
    const body = this.readBody(name);
    if (first[0] === '[') {
      return this.readInner(first).map((node) =>
        node.kind === 'link' ? { ...node, body: [...body, ...node.body] } : node,
      );
    }
    const label = this.print(readArgument(first), source);
    if (/^`?previous\(\)/.test(second ?? '')) return [{ kind: 'back', label }];
    const leaves = second && /^(link|button|click)$/.test(name) ? jump(readArgument(second), source) : [];
    return [{ kind: 'link', label, body: [...body, ...leaves] }];
  }

  private readMacro(macro: Macro): Node[] {
    const { name, inside, source } = macro;
    const args = splitArguments(inside, ' \n');
    const [first, second] = args.map(readArgument);
    const passage = /^\[\[(.*?)\]/.exec(inside)?.[1];
    const target = passage ? constant(splitLink(passage)[1]) : (first ?? UNKNOWN);
    switch (name) {
      case 'set':
      case 'run':
        return readAssignments(inside, source);
      case 'print':
      case '=':
      case '-':
        return this.print(readExpression(inside), source);
      case 'if':
        return this.readBranches(macro, (one) =>
          one.inside
            ? readExpression(one.inside.replace(/^if\b/, ''))
            : one.name === 'else'
              ? undefined
              : UNKNOWN,
        );
      case 'switch':
        return this.readSwitch(macro);
      case 'goto':
        return jump(target, source);
      case 'include':
      case 'display':
        return [{ kind: 'include', passage: stringIn(target) ?? '', source }];
      case 'back':
      case 'return':
        return passage
          ? this.readInner(inside)
          : [{ kind: 'back', label: first ? this.print(first, source) : [] }];
      case 'choice':
        if (passage) return this.readInner(inside);
        return [{ kind: 'link', label: this.print(second ?? target, source), body: jump(target, source) }];
      case 'actions':
        return args.flatMap((arg) =>
          this.readInner(arg[0] === '[' ? arg : `[[${stringIn(readArgument(arg))}]]`),
        );
      case 'textbox':
      case 'textarea':
      case 'numberbox': {
        const initial = second?.kind === 'constant' ? second.value : '';
        const next = args[2] === 'autofocus' ? undefined : stringIn(readArgument(args[2]));
        const asked = stringIn(first);
        if (!asked) return [skipped(source)];
        return [
          { kind: 'ask', name: asked, initial: name === 'numberbox' ? Math.trunc(+initial) || 0 : initial },
          ...(next ? this.wayOnEnter(next) : []),
        ];
      }
      case 'nobr':
        return withoutNewlines(this.readBody(name));
      case 'silently':
      case 'silent':
        return mapNodes(this.readBody(name), (node) =>
          /^(text|print|link|picture)$/.test(node.kind) ? [] : node,
        );
    }
    if (/^(link(append|prepend|replace)?|button|click)$/.test(name)) return this.readButton(macro, args);
    const start = this.at;
    const body = this.readBody(name);
    return CODE_HOLDERS.test(name)
      ? [skipped(source + this.source.slice(start, this.at))]
      : [skipped(source), ...body];
  }
}

export const readSugarCube = (source: string): Node[] => new SugarCubeReader(source).read();
