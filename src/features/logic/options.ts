// The tags on an option of either kind: `[si …]`, `[una vez]` and `[correcta]`.
import { withoutStars } from '../../model/stars.js';
import { nameKey } from '../../model/names.js';
import type { Parser } from '../../model/parser.js';
import type { Run } from '../../model/run.js';
import type { Tagged } from '../../model/story.js';
import { readCondition } from './expression.js';
import { logicOf, memoryOf, scratchOf, type Cost, type Expression } from './model.js';
import { holds } from './operators.js';

/** Names a question or an option by its words and its place, so that a save outlives edits elsewhere. */
export function identify(parser: Parser, ...words: string[]): string {
  const { call = '', twins } = logicOf(parser);
  const id = withoutStars([nameKey(parser.scene?.name ?? ''), call, ...words].join('|'));
  const count = twins.get(id) ?? 0;
  twins.set(id, count + 1);
  return `${id}|${count}`;
}

export function readTag(tag: string, option: Tagged, parser: Parser): void {
  const key = nameKey(tag);
  if (key === 'unavez') option.once = identify(parser, key, option.text);
  else if (key.startsWith('correct')) option.isRight = true;
  else if (option.condition) parser.report('bad-decision.condition');
  else option.condition = readCondition(tag.trim().slice('si'.length), parser);
}

/** Whether something with a condition shows. Its cost is noted now, so that taking it throws no dice a second time. */
export function isOffered(condition: Expression | undefined, run: Run): boolean {
  if (!condition) return true;
  const costs: Cost[] = [];
  scratchOf(run).costs.set(condition, costs);
  return holds(condition, run, costs);
}

/** Pays for what `isOffered`. */
export function take(condition: Expression | undefined, run: Run): void {
  for (const cost of scratchOf(run).costs.get(condition!) ?? []) cost.pay();
}

export const offersOption = ({ once, condition }: Tagged, run: Run): boolean =>
  !(once && memoryOf(run).taken?.includes(once)) && isOffered(condition as Expression | undefined, run);

export function takeOption({ once, condition }: Tagged, run: Run): void {
  if (once) (memoryOf(run).taken ??= []).push(once);
  take(condition as Expression | undefined, run);
}
