import { plain, tidy } from '../guion/source.js';
import type { ArgumentKind } from '../model/argument.js';
import type { Inspection } from '../model/inspection.js';
import { isMedia } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import type { Span } from './arguments.js';
import { LineSpans } from './line-spans.js';
import { spansInPhrase, withoutQuotes } from './phrase-spans.js';

const KINDS = ['scene', 'actor', 'image', 'sound', 'translation'] as const;

export interface Mention {
  kind: (typeof KINDS)[number];
  /** As written, without quotes or backslashes. Compare names by `nameKey`. */
  name: string;
  line: number;
  /** From 1, in the line as it is in the file. `endColumn` is just past the name. */
  column: number;
  endColumn: number;
}

const isMentionKind = (kind?: ArgumentKind): kind is Mention['kind'] => KINDS.some((it) => it === kind);

/** The parser counts columns in the tidied line, which lacks invisible marks and has its accents joined. */
function rawOffset(raw: string, offset: number): number {
  let [low, high] = [Math.min(offset, raw.length), raw.length];
  if (tidy(raw).length === high) return low;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (tidy(raw.slice(0, middle)).length <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Every place where a guion names one of its scenes or actors, or a file, in the order written. Prose is left out. */
export function mentionsOf(inspection: Inspection): Mention[] {
  const { story, sources, rawLines, vocabulary, declarations, files } = inspection;
  const known = new Set([...declarations, ...files].map(({ kind, name }) => `${kind} ${nameKey(name)}`));
  const isKnown = (kind: ArgumentKind, key: string): boolean =>
    kind === 'scene'
      ? story.scenes.has(key)
      : kind === 'actor'
        ? story.actors.has(key)
        : known.has(`${kind} ${key}`);
  const isFile = (kind: ArgumentKind, name: string): boolean =>
    isMentionKind(kind) && kind !== 'scene' && kind !== 'actor' && isMedia(name);
  const namesIn = (span: Span): Span[] =>
    span.kinds.some((kind) => kind === 'expression' || kind === 'variable' || kind === 'verb')
      ? spansInPhrase(span, vocabulary, isKnown)
      : [span];

  const mentions: Mention[] = [];
  for (const { source, ...span } of new LineSpans(inspection).of(sources)) {
    for (const { kinds, text, start } of namesIn(span)) {
      const written = withoutQuotes(text.trim());
      const name = plain(written);
      const kind = kinds.find((it) => isKnown(it, nameKey(name))) ?? kinds.find((it) => isFile(it, name));
      if (!name || !isMentionKind(kind)) continue;
      const from = source.column - 1 + start + text.indexOf(written);
      const [column, endColumn] = [from, from + written.length].map(
        (offset) => rawOffset(rawLines[source.line - 1]!, offset) + 1,
      );
      mentions.push({ kind, name, line: source.line, column: column!, endColumn: endColumn! });
    }
  }
  return mentions.sort((a, b) => a.line - b.line || a.column - b.column);
}
