import { localeLanguage } from '../../src/cli/messages.js';

export type Bilingual = { es: string; en: string };

export const translate = (text: Bilingual): string => (localeLanguage() === 'en' ? text.en : text.es);

/** Something that whoever runs the command must mend. It is shown with no stack. */
export class StartupError extends Error {
  constructor(text: Bilingual) {
    super(translate(text));
  }
}

/** With no control character, which a terminal might obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export const quote = (text: string): string => `"${printable(text.slice(0, 300))}"`;
