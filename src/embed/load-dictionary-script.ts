// A classic script would carry the whole dictionary, so its build puts this in place of load-spanish.ts.
import { ownScript } from '../files/own-script.js';
import type { PackedWords } from '../words/dictionary/dictionary.js';
import { addScript } from './add-script.js';

/** A page that is one file holds cuento-dictionary.js already. */
const loaded = (): PackedWords | undefined =>
  (globalThis as Record<symbol, PackedWords | undefined>)[Symbol.for('cuento.dictionary')];

export async function loadSpanish(): Promise<PackedWords> {
  if (!loaded()) {
    const script = addScript(ownScript.tag!, 'dictionary');
    await new Promise((resolve) => (script.onload = script.onerror = resolve));
    script.remove();
  }
  return loaded() ?? Promise.reject(new TypeError('cuento-dictionary.js could not be loaded'));
}
