import { fillIn } from '../../model/words.js';

export type Language = 'es' | 'en';
type Value = string | number;

/** A text with `{0}`, `{1}`… for its values. One that counts has a form for each plural of `{0}`. */
export type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

/** Something that could not be done, which the author is told in their language. */
export class WorkshopError extends Error {
  constructor(readonly describe: (language: Language) => string) {
    super(describe('en'));
  }
}

export interface Words<Word extends string> extends Record<Language, Record<Word, Text>> {
  in(language: Language): (word: Word, ...values: Value[]) => string;
  /** To throw inside `store.attempt`. */
  error(word: Word, ...values: Value[]): WorkshopError;
}

function formOf(text: Text, language: Language, count?: Value): string {
  if (typeof text === 'string') return text;
  return text[new Intl.PluralRules(language).select(Number(count))] ?? text.other;
}

/** The words of the workshop, or of one of its tools. */
export function defineWords<Word extends string>(tables: {
  es: Record<Word, Text>;
  en: Record<NoInfer<Word>, Text>;
}): Words<Word> {
  const sayIn: Words<Word>['in'] =
    (language) =>
    (word, ...values) =>
      fillIn(formOf(tables[language][word], language, values[0]), values);
  return {
    ...tables,
    in: sayIn,
    error: (word, ...values) => new WorkshopError((language) => sayIn(language)(word, ...values)),
  };
}
