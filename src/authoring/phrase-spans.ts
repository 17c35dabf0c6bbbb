// The names inside a condition or after a verb, where no comma sets them apart.
import { plain } from '../guion/source.js';
import type { ArgumentKind, Slot } from '../model/argument.js';
import { nameKey } from '../model/names.js';
import type { Vocabulary } from '../model/vocabulary.js';
import type { Span } from './arguments.js';

const TOKEN = /["“”][^"“”]*["“”]|«[^»]*»|\$?[\p{L}\d_]+/gu;
const MOST_WORDS_IN_A_NAME = 12;
const SUBJECT: ArgumentKind[] = ['thing', 'actor'];

export const withoutQuotes = (text: string): string => text.replace(/^["“”«](.*)["“”»]$/, '$1');

const kindsOf = (slot: Slot | undefined): ArgumentKind[] | undefined =>
  typeof slot === 'string' ? [slot] : slot?.kinds;

/** Takes the longest name at each word, as the parser does, so that `capa de Luna` may be one thing. */
export function spansInPhrase(
  { kinds, text, start }: Span,
  { words }: Vocabulary,
  isKnown: (kind: ArgumentKind, key: string) => boolean,
): Span[] {
  const tokens = [...text.matchAll(TOKEN)];
  const isVerb = kinds.includes('verb');
  const termAt = (at: number) =>
    words.get(isVerb ? 'verb' : 'expression')?.get(nameKey(tokens[at]?.[0] ?? ''));
  const wantedAt = (first: number, last: number): ArgumentKind[] =>
    isVerb
      ? (kindsOf(termAt(0)?.arguments[0]) ?? SUBJECT)
      : (kindsOf(termAt(first - 1)?.arguments[0]) ?? termAt(last + 1)?.follows ?? ['thing']);

  const found: Span[] = [];
  for (let first = +isVerb; first < tokens.length; first++) {
    const from = tokens[first]!.index;
    for (let last = Math.min(tokens.length, first + MOST_WORDS_IN_A_NAME) - 1; last >= first; last--) {
      const name = text.slice(from, tokens[last]!.index + tokens[last]![0].length);
      const key = nameKey(plain(withoutQuotes(name)));
      const kind = wantedAt(first, last).find((wanted) => isKnown(wanted, key));
      if (!kind) continue;
      found.push({ kinds: [kind], text: name, start: start + from });
      first = last;
      break;
    }
  }
  return found;
}
