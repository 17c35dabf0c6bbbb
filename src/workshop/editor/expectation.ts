import { backgroundFor, thingFor } from '../../art/names/scenery.js';
import { splitArguments } from '../../authoring/arguments.js';
import type { ArgumentKind, Slot } from '../../model/argument.js';
import type { Inspection } from '../../model/inspection.js';
import { nameKey } from '../../model/names.js';
import type { Term, Vocabulary } from '../../model/vocabulary.js';

/** An argument's kind, or a place in one of the kinds of line. */
export type Kind =
  | ArgumentKind
  | 'directive'
  | 'action'
  /** An actor that opens a line of speech, or an action. */
  | 'speaker'
  | 'doer'
  /** A speaker's mood, in brackets. */
  | 'manner'
  /** A heading's two parts. */
  | 'heading'
  | 'background'
  /** A picture that may be a built-in thing. */
  | 'prop';

/** What may be typed at the cursor, and how much of it is there already. */
export interface Expectation {
  kinds: Kind[];
  typed: string;
}

const expect = (typed: string, ...kinds: Kind[]): Expectation => ({ kinds, typed: typed.trimStart() });

const afterLast = (text: string, mark: string): string => text.slice(text.lastIndexOf(mark) + 1);

export const kindsOf = (slot?: Slot): ArgumentKind[] =>
  typeof slot === 'string' ? [slot] : (slot?.kinds ?? []);

/** What a word of the language takes after it, as `tiene` takes a thing. Nothing if it is no such word. */
function takenBy(word: string, kinds: ArgumentKind[], { words }: Vocabulary): ArgumentKind[] | undefined {
  const term = kinds.map((kind) => words.get(kind)?.get(nameKey(word))).find(Boolean);
  return term && kindsOf(term.arguments[0]);
}

function inCondition(text: string, vocabulary: Vocabulary): Expectation {
  const typed = /[\p{L}\d_]*$/u.exec(text)![0];
  const previous = afterLast(text.slice(0, text.length - typed.length).trim(), ' ');
  const kinds = takenBy(previous, ['expression'], vocabulary);
  return kinds?.length ? expect(typed, ...kinds) : expect(typed, 'variable', 'expression');
}

function inArguments(written: string, slots: Slot[], vocabulary: Vocabulary): Expectation | undefined {
  const { kinds, text } = splitArguments(written, slots).at(-1)!;
  const isVerb = kinds.includes('verb');
  if (kinds.includes('expression') || (isVerb && / si /.test(text))) return inCondition(text, vocabulary);
  const [, word, rest] = /^\s*(\S+) (.*)/.exec(text) ?? [];
  const taken = word ? takenBy(word, kinds, vocabulary) : undefined;
  // A story's own verb takes what most do.
  if (isVerb && word) return expect(afterLast(text, ' '), ...(taken ?? ['thing', 'actor']));
  return taken ? expect(rest!, ...taken) : expect(text, ...kinds);
}

/** A word whose example ends in a built-in drawing, as `@fondo noche` does, takes others of that sort. */
function inTerm(
  written: string,
  { arguments: slots, example }: Term,
  vocabulary: Vocabulary,
): Expectation | undefined {
  const expected = inArguments(written, slots, vocabulary);
  const shown = afterLast(example, ' ').replace(')', '');
  if (!expected?.kinds.includes('image') || shown.includes('.')) return expected;
  return backgroundFor(shown)
    ? expect(expected.typed, 'background')
    : thingFor(shown)
      ? expect(expected.typed, 'prop')
      : expected;
}

function inAction(text: string, { ownActions, vocabulary }: Inspection): Expectation | undefined {
  const [who, action, ...args] = text.split(',');
  if (action === undefined) return expect(who!, 'doer');
  if (!args.length) return expect(action, 'action');
  const term = vocabulary.actions.get(nameKey(action));
  return term && !ownActions.has(nameKey(action)) ? inTerm(args.join(), term, vocabulary) : undefined;
}

/** `before` is the line up to the cursor. */
export function expectationAt(
  before: string,
  isDecision: boolean,
  inspection: Inspection,
): Expectation | undefined {
  const { vocabulary } = inspection;
  const text = before.trimStart();
  if (text.startsWith('#')) return;
  const variable = /\$\{?(\p{L}*)$/u.exec(text);
  if (variable) return expect(variable[1]!, 'variable');
  if (/.\[si [^\]]*$/.test(text)) return inCondition(text, vocabulary);
  if (/^@\S*$/.test(text)) return expect(text, 'directive');
  const [, directive, rest] = /^@(\S+)(.*)/.exec(text) ?? [];
  const tag = (directive || isDecision) && /\[([^\]]*)$/.exec(text);
  if (tag) return expect(tag[1]!, 'tag');
  const term = vocabulary.directives.get(nameKey(directive ?? ''));
  if (directive) return term && inTerm(rest!, term, vocabulary);
  if (text.startsWith('(')) return text.includes(')') ? undefined : inAction(text.slice(1), inspection);
  if (text.startsWith('[')) {
    if (text.includes(']')) return;
    return text.includes(',') ? expect(afterLast(text, ','), 'background') : expect(text.slice(1), 'heading');
  }
  if (isDecision) return /=[^;}[]*$/.test(text) ? expect(afterLast(text, '='), 'scene') : undefined;
  const [, speaker, manner] = /^([^:(]+)\(([^:()]*)$/.exec(text) ?? [];
  if (speaker) return inspection.story.actors.has(nameKey(speaker)) ? expect(manner!, 'manner') : undefined;
  return text.includes(':') ? undefined : expect(text, 'speaker');
}
