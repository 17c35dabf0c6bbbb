import type { Text } from '@codemirror/state';
import { splitSpeech } from '../../guion/speech.js';
import { nameKey } from '../../model/names.js';
import type { Term, Vocabulary } from '../../model/vocabulary.js';

/** How far up a line's block or decision is looked for. */
const LONGEST_BLOCK = 20;

export type LineKind =
  'row' | 'note' | 'scene' | 'action' | 'decision' | 'directive' | 'speech' | 'narration';

const OPENERS: Record<string, LineKind> = { '#': 'note', '[': 'scene', '(': 'action', '@': 'directive' };

/** Whether a line is part of a decision, which may have opened some lines above. */
export function isInDecision(doc: Text, line: number): boolean {
  for (let at = line; at > 0 && at > line - LONGEST_BLOCK; at--) {
    const { text } = doc.line(at);
    if ((at < line && text.includes('}')) || /^\s*\[(?!si )/.test(text)) return false;
    if (/^\s*\{/.test(text)) return true;
  }
  return false;
}

/** The directive whose block holds a line, if it takes its lines literally, as a map does its rows. */
export function verbatimBlockAt(doc: Text, line: number, vocabulary?: Vocabulary): Term | undefined {
  for (let at = line; at > 0 && at >= line - LONGEST_BLOCK; at--) {
    const name = /^\s*@(\S*)/.exec(doc.line(at).text)?.[1];
    if (name === undefined) continue;
    const term = vocabulary?.directives.get(nameKey(name));
    return at < line && term?.isVerbatim ? term : undefined;
  }
}

/** By its look alone, so that it is right while the line is half typed. */
export function kindOfLine(doc: Text, line: number, vocabulary?: Vocabulary): LineKind {
  if (verbatimBlockAt(doc, line, vocabulary)) return 'row';
  const text = doc.line(line).text.trim();
  const opened = OPENERS[text.charAt(0)];
  if (opened) return opened;
  if (isInDecision(doc, line)) return 'decision';
  return splitSpeech(text, { acts: () => false }).speaker ? 'speech' : 'narration';
}
