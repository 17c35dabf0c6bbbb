import { matchLanguage } from '../../i18n/languages.js';
import { fillIn } from '../../model/words.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

const TEXTS = { es, en, pt };

export type PupilLanguage = keyof typeof TEXTS;
export type PupilWord = (key: keyof typeof es, ...values: (string | number)[]) => string;

export const languageFor = (...wanted: string[]): PupilLanguage =>
  (matchLanguage(Object.keys(TEXTS), ...wanted) ?? 'es') as PupilLanguage;

export const wordsIn =
  (language: PupilLanguage): PupilWord =>
  (key, ...values) =>
    fillIn(TEXTS[language][key], values);
