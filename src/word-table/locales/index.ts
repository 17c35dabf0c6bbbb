import { ownWords, type Word } from '../../i18n/own-words.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

export type { Word };

export type TableWord = Word<typeof es>;

export const TABLE_TEXTS = { es, en, pt };

export const wordsIn = <Texts extends Record<string, string>>(
  texts: Record<'es' | 'en' | 'pt', Texts>,
  language: string,
): Word<Texts> => ownWords('words', texts, language);
