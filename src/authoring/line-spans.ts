// Where in each line of a guion a name may stand. It goes by the text, so it sees an action that nothing calls.
import { bracketedParts } from '../guion/action-line.js';
import { CONDITION, setAside } from '../guion/decision.js';
import { plain, withoutComment } from '../guion/source.js';
import { splitSpeech } from '../guion/speech.js';
import type { ArgumentKind, Slot } from '../model/argument.js';
import type { Inspection } from '../model/inspection.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';
import { slotOf, splitArguments, type Span } from './arguments.js';

export type LineSpan = Span & { source: Source };

const conditionsIn = (text: string): Span[] =>
  [...text.matchAll(CONDITION)].map(({ 0: whole, 1: inside, index }) => ({
    kinds: ['expression'],
    text: inside!,
    start: index + whole.length - 1 - inside!.length,
  }));

/** It keeps the spaces in front, by which columns are counted. */
const beforeComment = (text: string): string => /^ */.exec(text)![0] + withoutComment(text);

function inDirective({ text, directive, rest }: Source, { vocabulary }: Inspection): Span[] {
  const slots = vocabulary.directives.get(directive!)?.arguments ?? [];
  const bare = beforeComment(rest.replace(CONDITION, (all) => ' '.repeat(all.length)));
  return [...splitArguments(bare, slots, text.length - rest.length), ...conditionsIn(text)];
}

function inHeading(text: string): Span[] {
  const [inside = ''] = text.slice(1).split(']', 1);
  const comma = inside.indexOf(',');
  if (comma < 0) return [{ kinds: ['scene'], text: inside, start: 1 }];
  return [
    { kinds: ['scene'], text: inside.slice(0, comma), start: 1 },
    { kinds: ['image'], text: inside.slice(comma + 1), start: comma + 2 },
  ];
}

function inDecision(text: string): Span[] {
  const [body = ''] = setAside(text).split('}', 1);
  const targets = [...body.matchAll(/[^;]+/g)].flatMap(({ 0: option, index }): Span[] => {
    const after = option.lastIndexOf(option.includes('=') ? '=' : ':') + 1;
    return after
      ? [{ kinds: ['scene'], text: beforeComment(option.slice(after)), start: index + after }]
      : [];
  });
  return [...targets, ...conditionsIn(text)];
}

export class LineSpans {
  private readonly ownSlots = new Map<string, Slot[]>();

  constructor(private readonly inspection: Inspection) {}

  /** Of a run of lines that starts outside any block. Above the first scene, only those in a block are lines of the story. */
  *of(sources: Source[], hasStarted = false): Generator<LineSpan> {
    const closers: string[] = [];
    let verbatimUntil: string | undefined;
    let isDecision = false;
    for (const source of sources) {
      const { text, directive } = source;
      if (verbatimUntil && directive !== verbatimUntil) continue;
      const { closer, isVerbatim } = this.inspection.vocabulary.directives.get(directive!) ?? {};
      verbatimUntil = isVerbatim ? closer : undefined;
      if (closer) closers.push(closer);
      else if (directive && directive === closers.at(-1)) closers.pop();

      const shape = setAside(text);
      isDecision = shape[0] === '{' || (isDecision && shape[0] !== '[');
      hasStarted ||= text[0] === '[';
      let spans: Span[] = [];
      if (isDecision) spans = inDecision(text);
      else if (directive !== undefined) spans = inDirective(source, this.inspection);
      else if (text[0] === '[') spans = inHeading(text);
      else if (hasStarted || closers.length) spans = this.inAction(text) ?? this.inSpeech(text);
      isDecision &&= !shape.includes('}');
      for (const span of spans) yield { ...span, source };
    }
  }

  private inAction(text: string): Span[] | undefined {
    const [who, what, ...args] = (text[0] === '(' && bracketedParts(text)) || [];
    const key = nameKey(what ?? '');
    const action = this.inspection.story.actions.get(key);
    if (!action) return;
    const slots = this.slotsOfOwn(key) ?? action.parameters.map(slotOf);
    return [
      { kinds: ['actor'], text: who!, start: 1 },
      ...splitArguments(args.join(), slots, who!.length + what!.length + 3),
    ];
  }

  private inSpeech(text: string): Span[] {
    const { actors } = this.inspection.story;
    const { speaker } = splitSpeech(text, { acts: (key) => !!actors.get(key)?.acts });
    return speaker ? [{ kinds: ['actor'], text: speaker, start: text.indexOf(speaker) }] : [];
  }

  /** An own action's argument is whatever its lines use it as. An actor's name is that actor anywhere. */
  private slotsOfOwn(key: string): Slot[] | undefined {
    const action = this.inspection.ownActions.get(key);
    if (action && !this.ownSlots.has(key)) {
      // It may call itself.
      this.ownSlots.set(key, []);
      const spans = [...this.of(action.body, true)];
      const kindsOf = (parameter: string): ArgumentKind[] =>
        spans
          .filter(({ text }) => nameKey(plain(text).replace(/[{}]/g, '')) === `$${parameter}`)
          .flatMap(({ kinds }) => kinds.filter((kind) => kind !== 'text'));
      const slots = action.parameters.slice(1).map((it): Slot => ({ kinds: [...kindsOf(it), 'actor'] }));
      this.ownSlots.set(key, slots);
    }
    return this.ownSlots.get(key);
  }
}
