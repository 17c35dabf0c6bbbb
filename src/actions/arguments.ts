import type { Action } from '../model/action.js';
import type { ActionParameter, Argument } from '../model/argument.js';
import { SIDES, type Side } from '../model/geometry.js';
import { nameKey } from '../model/names.js';
import { readMood } from './moods.js';

const WHOLE = /^[+-]?\d{1,9}$/;

const NUMBER_FORMS: Partial<Record<ActionParameter, RegExp>> = {
  x: WHOLE,
  y: WHOLE,
  number: WHOLE,
  percent: /^0*[1-9]\d{0,8}%?$/,
  seconds: /^\d{1,6}([.,]\d+)?$/,
};

/** Nothing if the text is no number of that kind. */
export function readNumber(text: string, kind: ActionParameter = 'number'): number | undefined {
  const tidy = text
    .trim()
    .replace(/^[-–−] */, '-')
    .replace(' %', '%');
  // Adding 0 turns -0 into 0, as JSON would.
  return NUMBER_FORMS[kind]?.test(tidy) ? parseFloat(tidy.replace(',', '.')) + 0 : undefined;
}

/** Also `por la izquierda` and `al centro`. */
export const readSide = (text: string): Side | undefined =>
  SIDES.find((side) => side === nameKey(text).replace(/^(al?|por|hacia|desde|en)?(la|el)?/, ''));

/** A side stands for both coordinates, so it takes the place of each. */
export const withSideTwice = (parts: string[], { parameters }: Pick<Action, 'parameters'>): string[] =>
  parameters[0] === 'x' && readSide(parts[0] ?? '') ? [parts[0]!, ...parts] : parts;

/** Nothing if the text is not of that kind. */
export function readArgument(text: string, kind: ActionParameter): Argument | undefined {
  const side = /^([xy]|side|target)$/.test(kind) ? readSide(text) : undefined;
  if (side || kind === 'side') return side;
  if (kind === 'mood') return readMood(text);
  return NUMBER_FORMS[kind] ? readNumber(text, kind) : text || undefined;
}

/** Reads the parts between an action's commas. Nothing if they do not fit its parameters. */
export function readArguments(
  parts: string[],
  { parameters, optional }: Pick<Action, 'parameters' | 'optional'>,
): Argument[] | undefined {
  const last = parameters.length - 1;
  const takesRest = parameters[last] === 'text' || parameters[last] === 'seconds';
  const texts = (takesRest ? [...parts.slice(0, last), parts.slice(last).join()] : parts).map((part) =>
    part.trim(),
  );
  if (texts.at(-1) === '') texts.pop();
  const fewest = optional ? last - +(parameters[last] === 'y') : last + 1;
  if (texts.length !== last + 1 && texts.length !== fewest) return;

  const args = texts.map((text, index) => readArgument(text, parameters[index]!));
  const isHalfPoint = parameters[0] === 'x' && typeof args[0] !== typeof args[1];
  return !isHalfPoint && args.every((arg) => arg !== undefined) ? args : undefined;
}
