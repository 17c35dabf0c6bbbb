import { messageLanguage } from '../i18n/diagnostics/explain.js';
import { fillIn } from '../model/words.js';
import { words as en } from './words/en.js';
import { words as es } from './words/es.js';

export type WordKey = keyof typeof es;
type Values = (string | number)[];

/** What the command says, in one language. */
export interface Messages {
  lang: 'es' | 'en';
  say(key: WordKey, ...values: Values): string;
}

export function messagesIn(language = 'es'): Messages {
  const lang = messageLanguage(language);
  return { lang, say: (key, ...values) => fillIn({ es, en }[lang][key], values) };
}

export const isWordKey = (key: string): key is WordKey => Object.hasOwn(es, key);

/** English for an English locale, else Spanish. Elsewhere than on Windows, `Intl` takes no locale for English. */
export function localeLanguage(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const system = process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  return /^en(\b|_)/i.test(LC_ALL || LC_MESSAGES || LANG || system) ? 'en' : 'es';
}

/** What its user types to run the command. Whoever came through npx has no bare `cuento`. */
export const commandName = (): string => (process.env.npm_command === 'exec' ? 'npx cuento' : 'cuento');

/** A path as its user would type it in a command. */
export const quoted = (path: string): string => (/\s/.test(path) ? `"${path}"` : path);

/** Stops a command, with something that its user can mend. */
export class Refusal extends Error {
  readonly values: Values;

  constructor(
    readonly key: WordKey,
    ...values: Values
  ) {
    super(messagesIn().say(key, ...values));
    this.values = values;
  }
}
