import { hasImageExtension } from '../model/image-types.js';
import { isStep, type Step } from '../model/step.js';

/** Gives an empty text for a key that it lacks. */
type Word = (key: string, ...values: string[]) => string;

/**
 * The controls' sentence for what a step shows without words, for a screen reader or a caption: an action,
 * a speaker's mood, a change of weather. `text` gives an author's text as the reader sees it.
 */
export function wordsForStep(step: Step, word: Word, text: (original: string) => string): string | undefined {
  const who = step.label ?? step.actor ?? '';
  if (isStep(step, 'say'))
    return step.mood && step.mood !== 'normal' ? word(`does.sentir.${step.mood}`, who) : undefined;
  if (isStep(step, 'ambience')) return word(`ambience.${step.ambience ?? 'no'}`);
  if (isStep(step, 'background')) return word('new-background');
  if (!isStep(step, 'action') || step.text !== undefined) return;
  const argument = `${step.args[0] ?? ''}`;
  // A thing that is held may be a file: `dibujos/cesta.png`.
  const named = text(hasImageExtension(argument) ? argument.replace(/^.*\/|\.\w+$/g, '') : argument);
  return word(`does.${step.name}.${argument}`, who) || word(`does.${step.name}`, who, named);
}
