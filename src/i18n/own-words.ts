import { fillIn } from '../model/words.js';
import { matchLanguage, wordIn } from './languages.js';

export type Word<Texts> = (key: keyof Texts & string, ...values: (string | number)[]) => string;

/** The texts of a part that brings its own. A page's `defineLanguage` may give any, with `prefix.` before its key. */
export function ownWords<Texts extends Record<string, string>>(
  prefix: string,
  texts: Record<'es' | 'en' | 'pt', Texts>,
  language: string,
): Word<Texts> {
  const own = texts[(matchLanguage(Object.keys(texts), language) ?? 'es') as 'es'];
  return (key, ...values) => fillIn(wordIn(language, `${prefix}.${key}`) ?? own[key] ?? '', values);
}
