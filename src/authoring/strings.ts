import { decodeText, type Input } from '../guion/decode.js';
import { readEntries } from '../guion/translation.js';
import type { Problem } from '../model/diagnostic.js';
import type { Inspection } from './inspect.js';
import { textsOf } from './texts.js';

export interface UpdatedStrings {
  text: string;
  added: number;
  /** Texts of the story that still have no translation. */
  pending: number;
  /** Translations of texts that the story no longer has. They stay, for whoever reworded a line. */
  unused: number;
  /** What could not be read in the file as it was. */
  problems: Problem[];
  /** The file was a translation, to which pairs can be added. If not, `text` must not replace it. */
  isSound: boolean;
}

export const quote = (text: string): string => `"${text.replace(/\\(?!\$)|"/g, '\\$&')}"`;

/** Adds an empty pair for each text that a translation file lacks. All that it held stays as written. */
export function updateStrings(inspection: Inspection, existing: Input = ''): UpdatedStrings {
  const { entries, problems } = readEntries(existing);
  const texts = textsOf(inspection);
  const wanted = new Set(texts.map(({ text }) => text));
  const listed = new Set(entries.map(({ original }) => original));
  const done = new Set(entries.flatMap(({ original, translation }) => (translation ? original : [])));
  const fresh = texts.filter(({ text }) => !listed.has(text));

  const scenes = [...inspection.story.scenes.values()];
  const lines: string[] = [];
  let next = 0;
  for (const { text, line } of fresh) {
    const from = next;
    while ((scenes[next]?.line ?? Infinity) <= line) next++;
    if (next > from) lines.push('', `// ${scenes[next - 1]!.name}`);
    lines.push(`${quote(text)} = "";`);
  }

  const before = decodeText(existing);
  const lineEnd = before.includes('\r\n') ? '\r\n' : '\n';
  const parts = [before.trimEnd(), lines.join(lineEnd).trim()].filter(Boolean);
  return {
    text: fresh.length ? parts.join(lineEnd + lineEnd) + lineEnd : before,
    added: fresh.length,
    pending: texts.filter(({ text }) => !done.has(text)).length,
    unused: [...done].filter((text) => !wanted.has(text)).length,
    problems,
    isSound: problems.every(({ reason }) => entries.length && reason.endsWith('bad-line')),
  };
}
