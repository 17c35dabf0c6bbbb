import {
  pickedCompletion,
  startCompletion,
  type Completion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { writeName } from '../../guion/write.js';
import { nameKey } from '../../model/names.js';
import { indentOf } from '../story/edits.js';
import { isInDecision } from './line-kinds.js';
import { expectationAt, type Kind } from './expectation.js';
import { suggestionsOf, type Knowledge, type Suggestion } from './suggestions.js';

const MOST_OPTIONS = 80;

/** What a heading or an action still lacks, once a name ends it. */
const closerFor = (line: string): string =>
  /^\s*\[[^\]]*$/.test(line) ? ']' : /^\s*\([^)]*$/.test(line) ? ')' : '';

const applying =
  ({ label, text, goesOn }: Suggestion): Completion['apply'] =>
  (view, completion, from, cursor) => {
    const line = view.state.doc.lineAt(from);
    const after = line.text.slice(cursor - line.from);
    const word = /^[\p{L}\d_.-]*/u.exec(after)![0];
    const rest = after.slice(word.length).trim();
    const isClosed = rest.startsWith(')') && text.endsWith(')');
    // In the middle of a line, what the suggestion would add after its name is there already.
    const isBare =
      rest &&
      !isClosed &&
      !(text.endsWith(']') && !rest.startsWith(']')) &&
      !(rest === ')' && text.endsWith(', ')) &&
      text.startsWith(label);
    const closer = rest || goesOn || text !== writeName(label) ? '' : closerFor(line.text);
    const whole = (isBare ? label : text + closer).replaceAll('\n', `\n${indentOf(line.text)}`);
    const stop = whole.includes('|') && !label.includes('|') ? whole.indexOf('|') : whole.length;
    const to = cursor + (isClosed ? after.indexOf(')') + 1 : word.length);
    view.dispatch({
      changes: { from, to, insert: whole.slice(0, stop) + whole.slice(stop + 1) },
      selection: { anchor: from + stop },
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete',
      scrollIntoView: true,
    });
    if (goesOn && !isBare) startCompletion(view);
  };

/**
 * Once a name is whole, Enter must start a new line. A scene may be named before it is written, so `casa` is whole
 * too where there is only a `casa vieja`.
 */
function isWhole(typed: string, kinds: Kind[], suggestions: Suggestion[]): boolean {
  const key = nameKey(typed);
  const isNamedBy = (label: string): boolean => {
    const parts = label.split(' ');
    const starts = parts.map((_, at) => parts.slice(0, at + 1).join(' '));
    return [...parts, ...starts].some((part) => nameKey(part) === key);
  };
  if (kinds.includes('scene')) return /\S$/.test(typed) && suggestions.some(({ label }) => isNamedBy(label));
  return suggestions.some(({ label, text }) => label === typed.trim() && text === label);
}

/** Matches as names do, whatever the case and accents. */
export const completionFrom =
  (know: () => Knowledge | undefined): CompletionSource =>
  ({ state: { doc }, pos, explicit }) => {
    const knowledge = know();
    const line = doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from);
    const expected = knowledge && expectationAt(before, isInDecision(doc, line.number), knowledge.inspection);
    if (!expected) return null;
    const { kinds, typed } = expected;
    const key = nameKey(typed);
    // Any line of narration might be a speaker's name, so those are offered shyly.
    const isShy = kinds[0] === 'speaker' || kinds.includes('expression');
    if (isShy && !explicit && (key.length < 2 || typed.endsWith(' '))) return null;

    const all = kinds.flatMap((kind) => suggestionsOf(kind, knowledge));
    if (!explicit && isWhole(typed, kinds, all)) return null;
    const rank = ({ label }: Suggestion): number =>
      nameKey(label) === key ? -1 : nameKey(label).indexOf(key);
    const options = all
      .filter(({ label, isBuiltIn }) =>
        isShy || isBuiltIn ? nameKey(label).startsWith(key) : nameKey(label).includes(key),
      )
      .sort((a, b) => +!!a.isBuiltIn - +!!b.isBuiltIn || rank(a) - rank(b))
      .slice(0, MOST_OPTIONS)
      .map((it) => ({ label: it.label, detail: it.help, apply: applying(it) }));
    return { from: pos - typed.length, options, filter: false };
  };
