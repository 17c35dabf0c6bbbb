import type { Text } from '@codemirror/state';
import type { Message } from '../../model/diagnostic.js';
import { nameKey } from '../../model/names.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { kindOfLine, verbatimBlockAt } from './line-kinds.js';

/** The mark that the example of each kind of line starts with. Speech has none. */
const MARKS: Record<string, string> = { scene: '[', action: '(', decision: '{', note: '#' };

/** The help of the directive or the action on a line, or else of its kind of line. */
export function helpForLine(
  doc: Text,
  line: number,
  vocabulary: Vocabulary,
): { example: string; help: Message } | undefined {
  const text = doc.line(line).text.trim();
  const kind = kindOfLine(doc, line, vocabulary);
  if (kind === 'row') return verbatimBlockAt(doc, line, vocabulary);
  if (kind === 'directive') return vocabulary.directives.get(nameKey(text.slice(1).split(' ')[0]!));
  const action = kind === 'action' ? vocabulary.actions.get(nameKey(text.split(/[,)]/)[1] ?? '')) : undefined;
  const basic = vocabulary.lines.find(({ example }) =>
    MARKS[kind] ? example.startsWith(MARKS[kind]) : /^\p{L}/u.test(example),
  );
  return action ?? (basic && { example: basic.example, help: basic });
}
