// The parser says only that a name is unknown, to keep the reader's script small. Here the likely cause is told.
import type { Diagnostic, Problem } from '../../model/diagnostic.js';
import { nameKey } from '../../model/names.js';
import { meantAction } from './meant-action.js';
import { suggest } from './suggest.js';

/** The words with which the conditions of the bag and of places begin. */
const CONDITION_WORD = /^(tiene|gasta|cuantos|acompaña|vencido|(abiert|cerrad|encendid|apagad)[oa]s?)$/;

/** Directives that authors expect, and what the language calls them. */
const MEANT_DIRECTIVES = new Map([
  ['fin', 'final'],
  ['end', 'final'],
  ['goto', 'ir'],
  ['sinosi', 'sino si'],
  ['personaje', 'actor'],
  ['esperar', 'pausa'],
]);

const after = (word: string, text: string): string => text.slice(text.lastIndexOf(word) + word.length);

/** The key of a message that is closer to the fault than its reason's own, if there is one. */
export function particularMessage({ reason, values, text = '' }: Problem): string | undefined {
  const word = `${values?.[0]}`;
  if (reason === 'unknown-name') {
    const isCondition =
      CONDITION_WORD.test(nameKey(word)) && /^ +(?![yo] )[\p{L}"“«]/u.test(after(word, text));
    return isCondition ? 'unknown-name.bare-condition' : undefined;
  }
  if (!/^unknown-(scene|name)/.test(reason)) return;
  if (/\[ *s[ií][ (]/i.test(word)) return 'unknown-name.with-condition';
  if (/\$[\p{L}{]/u.test(word)) return 'unknown-name.from-variable';
}

function meantScene(word: string, names: string[]): string | undefined {
  // An option may name its scene's background, or the scene as its heading does.
  const name = word.replace(/^["“«[]|(\.\w{3,4})?["”»\]]?$/g, '');
  // `escena3` is the next one to write, and no slip for `escena2`.
  const series = (text: string): string => nameKey(text).replace(/\d+/g, '0');
  const isSibling = (other: string): boolean =>
    series(other) === series(name) && nameKey(other) !== nameKey(name);
  return suggest(
    name,
    names.filter((other) => !isSibling(other)),
  );
}

/** What to type in place of a misspelt name. */
export function fixFor({ reason, values, text = '', among }: Problem): Diagnostic['fix'] {
  const word = `${values?.[0]}`;
  const names = [...among!()];
  if (reason === 'unknown-directive') {
    const [, parted] = /^@(\S+ +\p{L}+)/u.exec(text) ?? [];
    const joined = parted && names.find((name) => nameKey(name) === nameKey(parted));
    if (joined) return { word: parted, replacement: joined };
  }
  let replacement: string | undefined;
  if (reason === 'unknown-action') replacement = meantAction(word, names);
  else if (reason === 'unknown-scene') replacement = meantScene(word, names);
  else
    replacement =
      (reason === 'unknown-directive' && MEANT_DIRECTIVES.get(nameKey(word))) || suggest(word, names);
  return replacement ? { word, replacement } : undefined;
}
