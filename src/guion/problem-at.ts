import type { Problem } from '../model/diagnostic.js';
import { tidy } from './source.js';

/** A problem at a word of a line, for what the story knows by its line alone. */
export function problemAt(
  { rawLines }: { rawLines: string[] },
  reason: string,
  line: number,
  ...values: (string | number)[]
): Problem {
  const text = tidy(rawLines[line - 1] ?? '');
  const word = values.length ? text.indexOf(`${values[0]}`) : -1;
  return { reason, line, column: 1 + (word < 0 ? Math.max(0, text.search(/\S/)) : word), values };
}
