import { strToU8 } from 'fflate';
import { quote } from '../../authoring/strings.js';
import { decodeText } from '../../guion/decode.js';
import { splitLines } from '../../guion/source.js';
import { readEntries } from '../../guion/translation.js';

export type Pair = [original: string, translation: string];

/**
 * A translation or a list of voices with some pairs changed, or nothing if none is. `change` gives what takes a
 * pair's place. Notes and the other pairs stay as they were written.
 */
export function rewritePairs(bytes: Uint8Array, change: (pair: Pair) => Pair[]): Uint8Array | undefined {
  const before = decodeText(bytes);
  const lines: (string | undefined)[] = splitLines(before);
  const lineEnd = before.includes('\r\n') ? '\r\n' : '\n';
  const { entries, problems } = readEntries(bytes);
  if (problems.some(({ reason }) => reason.endsWith('not-text'))) return;
  const byLine = new Map<number, Pair[]>();
  for (const { line, original, translation } of entries)
    byLine.set(line, [...(byLine.get(line) ?? []), [original, translation]]);

  let isChanged = false;
  for (const [line, pairs] of byLine) {
    const changed = pairs.flatMap(change);
    if (JSON.stringify(changed) === JSON.stringify(pairs)) continue;
    isChanged = true;
    const own = lines[line - 1]!;
    // A pair that was broken at its equals sign takes two lines.
    const isBroken = readEntries(own).entries.length < pairs.length && /=\s*$|^[^=]*$/.test(own);
    const note = /[;"”»]\s*((?:\/\/|#|\/\*)[^"]*)$/.exec(isBroken ? (lines[line] ?? '') : own)?.[1];
    const written = changed.map(([original, translation]) => `${quote(original)} = ${quote(translation)};`);
    lines[line - 1] = written.join(lineEnd) + (note ? ` ${note}` : '');
    if (isBroken) lines[line] = undefined;
  }
  return isChanged ? strToU8(lines.filter((line) => line !== undefined).join(lineEnd)) : undefined;
}
