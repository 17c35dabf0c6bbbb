import { nameKey } from '../../model/names.js';
import { readTypedNumber } from './typed-number.js';

/** As a name's key, with one shape of quote, and none of the marks that may stand around an answer. */
function answerKey(text: string): string {
  const key = nameKey(text.replace(/[‘’‚´`ʼ′"“”„«»‹›″]/g, "'"));
  // An answer may be the very mark: "¿Qué signo cierra una pregunta?"
  return /[^'¡¿!?.](.*[^'!?.])?|\.\d+/.exec(key)?.[0] ?? key;
}

/**
 * Whether what a reader typed means what the author wrote. Only an answer that starts with a figure is a
 * quantity: in "doce" the spelling may be the point, and "un gato" is not "un perro".
 */
export function meansTheSame(typed: string, expected: string): boolean {
  if (answerKey(typed) === answerKey(expected)) return true;
  const [given, wanted] = [readTypedNumber(typed), readTypedNumber(expected)];
  if (!given || given.value !== wanted?.value || !/^[-–−$ ]*\d/.test(expected)) return false;
  return !given.unit || !wanted.unit || given.unit === wanted.unit;
}
