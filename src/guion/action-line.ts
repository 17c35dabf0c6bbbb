import { readNumber, withSideTwice } from '../actions/arguments.js';
import type { Action } from '../model/action.js';
import { nameKey } from '../model/names.js';
import type { Parser } from '../model/parser.js';
import type { ActionLine, Story } from '../model/story.js';
import { isIdleTail, plain } from './source.js';

/** The parts between the commas of a line that is all in round brackets. */
export function bracketedParts(text: string): string[] | undefined {
  let depth = 0;
  let close = 0;
  for (; close < text.length; close++) {
    if (text[close] === '(') depth++;
    else if (text[close] === ')' && !--depth) break;
  }
  // A smiley in a thought leaves the brackets unbalanced, but a second pair is no part of the first.
  const tail = text.slice(close + 1);
  if (depth || (!isIdleTail(tail) && (/[:;]-?$/.test(text.slice(close - 2, close)) || !tail.includes('(')))) {
    close = text.lastIndexOf(')');
  }
  return close > 0 && isIdleTail(text.slice(close + 1)) ? text.slice(1, close).split(',') : undefined;
}

/** Whether the name is an action's, and of one that does not give way. */
export function isFirmAction(name: string, { actions }: Story): boolean {
  const action = actions.get(nameKey(name));
  return !!action && !action.givesWay;
}

/** Whether the parts are an action's, whoever the first one names. */
export const soundsLikeAction = (parts: string[], story: Story): boolean =>
  parts.length > 1 &&
  (isFirmAction(parts[1]!, story) || parts.slice(-2).every((part) => readNumber(part) !== undefined));

/** The action that the parts name, if they also say who does it. */
export const actionIn = ([who = '', what = '']: string[], story: Story): Action | undefined =>
  who.trim() ? story.actions.get(nameKey(what)) : undefined;

/** As `actionIn`, but one that `givesWay` must be done by an actor. */
export function actionMeant(parts: string[], parser: Parser): Action | undefined {
  const action = actionIn(parts, parser.story);
  const key = nameKey(plain(parts[0] ?? ''));
  return !action?.givesWay || parser.acts(key) || parser.story.actors.has(key) ? action : undefined;
}

/** Reads a line that starts with `(`. It gives `null` for faulty arguments, and nothing if it is no known action. */
export function readAction(parser: Parser): ActionLine | null | undefined {
  const { story, source } = parser;
  const parts = bracketedParts(source.text) ?? [];
  const action = actionMeant(parts, parser);
  if (!action) return;
  const actor = parser.actor(parts[0]!).name;
  const args = parser.arguments(withSideTwice(parts.slice(2), action), action);
  if (action.needsVerbs) story.needsVerbs = true;
  if (args) return { kind: 'action', line: source.line, actor, action: nameKey(action.name), args };
  parser.report('bad-arguments', [plain(parts[1]!), actor, action.name, action.parameters.join()]);
  return null;
}
