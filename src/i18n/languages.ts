import type { Words } from '../model/words.js';

/** The controls' own languages. Each loads only when it is used. */
const BUILT_IN = new Map<string, () => Promise<{ words: Words }>>([
  ['es', () => import('./es.js')],
  ['en', () => import('./en.js')],
  ['pt', () => import('./pt.js')],
]);

const loaded = new Map<string, Words>();

/** What pages gave to `defineLanguage`. */
export const pageWords = new Map<string, Words>();

export const controlLanguages = (): string[] => [...new Set([...BUILT_IN.keys(), ...pageWords.keys()])];

/** The best of the `available` codes for the first of the `wanted` that has one: `pt` will do for `pt-BR`. */
export function matchLanguage(available: string[], ...wanted: string[]): string | undefined {
  const main = (code: string): string => code.toLowerCase().split(/[-_]/)[0]!;
  for (const code of wanted) {
    const found =
      available.find((it) => it === code.toLowerCase()) ?? available.find((it) => main(it) === main(code));
    if (found) return found;
  }
}

/** A language that a page added stands on the built-in one nearest to it. */
export const baseOf = (language: string): string => matchLanguage([...BUILT_IN.keys()], language) ?? 'es';

export const isLoaded = (language: string): boolean => loaded.has(baseOf(language));

export async function loadLanguage(language: string): Promise<void> {
  const base = baseOf(language);
  loaded.set(base, (await BUILT_IN.get(base)!()).words);
}

export const wordIn = (language: string, key: string): string | undefined =>
  pageWords.get(language)?.[key] ?? loaded.get(baseOf(language))?.[key];

export const directionOf = (language: string): 'rtl' | 'ltr' =>
  /^(ar|dv|fa|he|ks|ps|sd|ug|ur|yi)\b/.test(language) ? 'rtl' : 'ltr';
