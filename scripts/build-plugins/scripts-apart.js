import { fileURLToPath } from 'node:url';

const LOADER = fileURLToPath(new URL('../../src/embed/load-scripts-apart.ts', import.meta.url));

/** Keeps cuento-dictionary.js and cuento-online.js out of a classic script, which loads them when it must. */
export const scriptsApart = () => ({
  name: 'scripts-apart',
  enforce: 'pre',
  resolveId: (id) => (/\/load-(spanish|link)\.js$/.test(id) ? LOADER : null),
});
