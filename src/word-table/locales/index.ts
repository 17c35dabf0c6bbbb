import { matchLanguage, wordIn } from '../../i18n/languages.js';
import { fillIn } from '../../model/words.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

export type Word<Texts> = (key: keyof Texts & string, ...values: (string | number)[]) => string;

export type TableWord = Word<typeof es>;

export const TABLE_TEXTS = { es, en, pt };

/** A page's `defineLanguage` may give any of these texts, with `words.` before its key. */
export function wordsIn<Texts extends Record<string, string>>(
  texts: Record<'es' | 'en' | 'pt', Texts>,
  language: string,
): Word<Texts> {
  const own = texts[(matchLanguage(Object.keys(texts), language) ?? 'es') as 'es'];
  return (key, ...values) => fillIn(wordIn(language, `words.${key}`) ?? own[key] ?? '', values);
}
