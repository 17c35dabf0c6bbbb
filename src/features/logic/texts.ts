import { fault } from '../../model/diagnostic.js';
import { MAX_TEXT_LENGTH } from '../../model/limits.js';
import { nameKey } from '../../model/names.js';
import type { Run } from '../../model/run.js';
import { logicOf, scratchOf, type Value } from './model.js';
import { MENTION, mentionKey } from './scanner.js';
import { meansTheSame } from './typed-answer.js';

/** `run.text` for a text whose outer spaces count. */
export const padded = (text: string, run: Run): string => text.replace(/\S(.*\S)?/, (core) => run.text(core));

/** Variables keep the author's own words, in any language. They are translated only to be seen. */
export const translated = (text: string, run: Run): string =>
  logicOf(run).literals.has(text) ? padded(text, run) : text;

/** Below zero if the first text comes first. A typed answer equals the author's word and its translation. */
export function compareTexts(a: string, b: string, run: Run): number {
  const order = (text: string): string => nameKey(text).replace(/ñ/g, 'n~');
  const [left, right] = [order(a), order(b)];
  if (left === right || left === order(translated(b, run)) || right === order(translated(a, run))) return 0;
  return left < right ? -1 : 1;
}

export const isAnswerTo = (typed: string, expected: string, run: Run): boolean =>
  meansTheSame(typed, expected) || meansTheSame(typed, translated(expected, run));

/** Refuses a value that has grown too much to keep. */
export function bounded(value: Value, line: number): Value {
  if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH) throw fault('limit.text', line);
  if (typeof value !== 'number') return value;
  if (!Number.isSafeInteger(value)) throw fault('limit.number', line);
  // Adding 0 turns -0 into 0, as JSON would.
  return value + 0;
}

/** Puts arguments and variables into a text, in one pass: what goes in is never looked at again. */
export const fill = (text: string, run: Run): string =>
  text.replace(MENTION, (mention) => {
    const key = mentionKey(mention);
    const variable = logicOf(run).variables.get(key);
    const argument = scratchOf(run).calls.at(-1)?.get(key);
    if (argument !== undefined || !variable) return argument ?? mention;
    const value = variable.value(run);
    if (typeof value === 'boolean') return run.word(`logic.${value}`);
    return variable.isTyped ? `${value}` : translated(`${value}`, run);
  });
