import {
  writeDecision,
  writeDirective,
  writeNarration,
  writeProseDirective,
  writeScene,
} from '../../guion/write.js';
import type { Piece } from '../../guion/write.js';
import type { GuionLines } from '../guion-lines.js';
import type { StoryWords } from './language.js';
import { everyNode, holds, type Branch, type Expression, type LinkNode, type Node } from './nodes.js';
import { extractOptions, withKnownConditions, type Option } from './options.js';
import { clean, isWorded, joined, Sentence } from './sentence.js';
import { writeExpression, type Scope } from './write-expression.js';

export interface PassageContext extends Scope {
  lines: GuionLines;
  words: StoryWords;
  /** The name under which the story has a picture, if it can have it. */
  pictureAt(address: string): string | undefined;
}

/** A sentence with more conditions than this is written in pieces, not once for each outcome. */
const MAX_CONDITIONS_IN_SENTENCE = 3;
const LONGEST_LABEL = 200;

class PassageWriter {
  private sentence = new Sentence();
  private readonly lines: GuionLines;

  constructor(private readonly context: PassageContext) {
    this.lines = context.lines;
  }

  scene(nodes: Node[], needsBackground: boolean): void {
    const { context, lines } = this;
    const { body, options } = extractOptions(withKnownConditions(nodes, context), context);
    const name = context.scenes.get(context.passage)!;
    const first = body.find((node) => node.kind === 'picture' && context.pictureAt(node.address));
    const background = first?.kind === 'picture' ? context.pictureAt(first.address) : undefined;
    lines.add('', writeScene(name, background ?? (needsBackground ? name : undefined)));
    const question = options.length ? this.takeQuestion(body) : undefined;
    this.write(body.filter((node) => node !== first));
    this.endLine();
    if (options.length) this.decision(question ?? [context.words.question], options);
  }

  /** Takes the passage's last line of prose out of it, if that asks something. */
  private takeQuestion(body: Node[]): Piece[] | undefined {
    const last = body.findLastIndex((node) => node.kind === 'text' && isWorded(node.text));
    const node = body[last];
    if (node?.kind !== 'text' || !/\?\s*$/.test(node.text)) return;
    const start = body.slice(0, last).findLastIndex(({ kind }) => kind !== 'text' && kind !== 'print') + 1;
    const isAlone = !start || body[start - 1]!.kind === 'break';
    const isLast =
      !holds(body.slice(last + 1), 'print', 'ask', 'goto', 'set') && !this.saysMore(body.slice(last + 1));
    if (isAlone && isLast && node.text.length < LONGEST_LABEL)
      return this.label(body.splice(start, last + 1 - start));
  }

  private saysMore(nodes: Node[]): boolean {
    return nodes.some((node) =>
      node.kind === 'if'
        ? node.branches.some(({ body }) => this.saysMore(body))
        : (node.kind === 'text' && isWorded(node.text)) || (node.kind === 'link' && !('isOption' in node)),
    );
  }

  private decision(question: Piece[], options: Option[]): void {
    const { scenes } = this.context;
    const plain = options.flatMap(({ label, body: [only, ...others], condition }) =>
      only?.kind === 'goto' && !others.length
        ? {
            text: this.label(label),
            scene: scenes.get(only.passage)!,
            tags: condition ? [`si ${condition}`] : [],
          }
        : [],
    );
    if (plain.length === options.length) this.lines.add(...writeDecision(question, plain).split('\n'));
    else this.choice(question, options);
  }

  private choice(question: Piece[], options: Option[]): void {
    this.lines.add(writeProseDirective('elegir', question));
    for (const { label, body, condition } of options) {
      const text = writeProseDirective('opcion', this.label(label)).replace(/\[/g, '\\[');
      this.lines.add(condition ? `${text} [si ${condition}]` : text);
      this.block(body);
    }
    this.lines.add('@finelegir');
  }

  private label(nodes: Node[]): Piece[] {
    const pieces = [...everyNode(nodes)].slice(0, 20).flatMap((node) => {
      if (node.kind === 'picture') return clean(node.description ?? '').slice(0, LONGEST_LABEL);
      if (node.kind === 'print') return this.piecesOf(node.value) ?? [];
      return node.kind === 'text'
        ? clean(node.text.slice(0, LONGEST_LABEL))
        : node.kind === 'break'
          ? ' '
          : [];
    });
    return pieces.some((piece) => `${piece}`.trim()) ? joined(pieces) : [this.context.words.onward];
  }

  private piecesOf(value: Expression): Piece[] | undefined {
    const { variables } = this.context;
    if (value.kind === 'constant') return [clean(`${value.value}`.slice(0, LONGEST_LABEL))];
    const known = value.kind === 'variable' ? variables.all.get(value.name) : undefined;
    return known && [{ variable: known.name }];
  }

  private print(value: Expression, source: string): void {
    const { variables } = this.context;
    const type = variables.typeOf(value);
    if (type === 'string' && value.kind === 'binary')
      return [value.left, value.right].forEach((side) => this.print(side, source));
    const pieces = this.piecesOf(value);
    if (pieces) return this.say(pieces);
    if (/^_\S+$/.test(source)) return this.say([clean(source.replaceAll('_', ' '))]);
    if (!type || !writeExpression(value, type, this.context)) return this.lines.skip(source);
    // A text can only name a variable, so a sum is kept in one first.
    const name = `${type === 'number' ? 'cuenta' : 'valor'} ${this.sentence.pieces.length}`;
    variables.declare(name, type);
    this.set(name, value, source);
    this.say([{ variable: variables.all.get(name)!.name }]);
  }

  private say(pieces: Piece[], isProse?: boolean): void {
    if (this.sentence.isLong) this.endLine();
    this.sentence = this.sentence.extendedBy(pieces, isProse);
  }

  private endLine(): void {
    if (this.sentence.hasProse) this.lines.add(writeNarration(this.sentence.shown));
    this.sentence = new Sentence();
  }

  private set(key: string, value: Expression, source: string): void {
    const known = this.context.variables.all.get(key);
    const formula = known && writeExpression(value, known.type, this.context);
    if (!formula) return this.lines.skip(source);
    if (this.sentence.shows(known.name)) this.endLine();
    this.lines.add(`@poner ${known.name} = ${formula}`);
  }

  private block(nodes: Node[]): void {
    this.lines.depth++;
    this.write(nodes);
    this.endLine();
    this.lines.depth--;
  }

  /** `rest` is what follows on the same line. Each branch then says the whole sentence. */
  private branches(branches: Branch[], rest: Node[]): void {
    const { lines, sentence } = this;
    const isSpoken = sentence.pieces.length || rest.length;
    const all = isSpoken && branches.at(-1)!.condition ? [...branches, { source: '', body: [] }] : branches;
    const start = lines.length;
    all.forEach(({ condition, body }, at) => {
      const test = condition && writeExpression(condition, 'boolean', this.context);
      lines.add(test ? `${at ? '@sino si' : '@si'} ${test}` : '@sino');
      this.sentence = sentence;
      this.block([...body, ...rest]);
    });
    if (lines.length === start + all.length) lines.truncate(start);
    else lines.add('@finsi');
  }

  /** A link that stays in the passage. If it changes something, the reader may pass it by. */
  private reveal({ label, body }: LinkNode): void {
    const changes = [...everyNode(body)].some(
      (node) => node.kind === 'ask' || (node.kind === 'set' && node.source),
    );
    if (!changes) return this.write([...label, { kind: 'text', text: ' ' }, ...body]);
    this.endLine();
    this.choice(
      [this.context.words.question],
      [
        { label, body },
        { label: [], body: [] },
      ],
    );
  }

  private write(nodes: Node[]): void {
    const { lines, context } = this;
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at]!;
      if (node.kind === 'text')
        for (const [part] of clean(node.text).matchAll(/.{1,1000}(?:[.!?] |$)|.{1,1000}/gu)) this.say([part]);
      else if (node.kind === 'print') this.print(node.value, node.source);
      else if (node.kind === 'set') this.set(node.name, node.value, node.source);
      else if (node.kind === 'skipped' || node.kind === 'include') lines.skip(node.source);
      else if (node.kind === 'link' && 'isOption' in node) this.say(this.label(node.label), false);
      else if (node.kind === 'link') this.reveal(node);
      else if (node.kind === 'picture') {
        const file = context.pictureAt(node.address);
        if (file) lines.add(writeDirective('fondo', file));
        else lines.skip(node.address, 'picture');
      } else if (node.kind === 'if') {
        const rest = this.restOfSentence(nodes, at);
        if (!rest) this.endLine();
        this.branches(node.branches, rest ?? []);
        at += rest?.length ?? 0;
      } else if (node.kind === 'ask') {
        const asked = node.question ? [clean(node.question)] : this.sentence.hasProse && this.sentence.pieces;
        if (node.question || !asked) this.endLine();
        this.sentence = new Sentence();
        const question = asked && asked.some(isWorded) ? asked : [context.words.ask];
        lines.add(writeProseDirective('preguntar', question, context.variables.all.get(node.name)!.name));
      } else {
        this.endLine();
        if (node.kind === 'goto') lines.add(writeDirective('ir', context.scenes.get(node.passage)));
      }
    }
  }

  /** What follows a condition on its line, if the condition is a part of a sentence. */
  private restOfSentence(nodes: Node[], at: number): Node[] | undefined {
    const ahead = nodes.slice(at, at + 30);
    const end = ahead.findIndex(({ kind }) => kind === 'break');
    const line = end < 0 ? ahead : ahead.slice(0, end);
    const inside = [...everyNode(line)];
    const conditions = inside.filter((node) => node.kind === 'if');
    const isSimple =
      conditions.length <= MAX_CONDITIONS_IN_SENTENCE &&
      conditions.reduce((count, { branches }) => count * (branches.length + 1), 1) <= 30 &&
      !holds(line, 'break', 'goto', 'ask', 'picture');
    const isInProse = this.sentence.hasProse || line.some((node) => node.kind === 'text' && node.text.trim());
    const speaks = this.saysMore([nodes[at]!]) || holds([nodes[at]!], 'print', 'link');
    if (isSimple && isInProse && speaks) return line.slice(1);
  }
}

/** Adds a passage's scene. One that nothing leads to needs a background, or it would not be read as a scene. */
export const writePassage = (nodes: Node[], context: PassageContext, needsBackground: boolean): void =>
  new PassageWriter(context).scene(nodes, needsBackground);
