import type { EMPHASIS } from './emphasis.js';

/** Texts of the interface by a fixed key, with `{0}`, `{1}`… for their values. */
export type Words = Record<string, string>;

export const fillIn = (template: string, values: readonly (string | number)[] = []): string =>
  template.replace(/\{(\d)\}/g, (_, index: string) => String(values[+index] ?? ''));

/** A story's text where no variable is filled in, such as a title: a `\$` in it is a plain dollar sign. */
export const plainText = (text?: string): string | undefined => text?.replaceAll('\\$', '$');

/** The language in which a reading speaks. */
export interface Wording {
  /** Each original text's translation. */
  pairs?: Map<string, string>;
  /** The features' own sentences. */
  words?: Words;
  /** The reader's name for each personalised actor, by the actor's key. */
  names?: Map<string, string>;
  verbs?: (text: string) => string[];
}

/** A translation made before the line had its emphasis still counts. */
export const translationOf = (
  original: string,
  { pairs }: Wording,
  { emphasis }: { emphasis?: typeof EMPHASIS },
): string | undefined => pairs && (pairs.get(original) ?? pairs.get(emphasis?.remove(original) ?? original));
