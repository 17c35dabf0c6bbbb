import { fileURLToPath } from 'node:url';

const LOADER = fileURLToPath(new URL('../../src/embed/load-dictionary-script.ts', import.meta.url));

/** Keeps the word game's dictionary out of a classic script, which then loads cuento-dictionary.js when it must. */
export const dictionaryApart = () => ({
  name: 'dictionary-apart',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('/load-spanish.js') ? LOADER : null),
});
