import { fromLocales, type Manifest } from '../manifest.js';

/** A short game of crossed words. */
export const words: Manifest = {
  name: 'words',
  directives: ['palabras'],
  // Its field takes a typed word.
  needs: ['logic'],
  rules: () => import('./rules.js'),
  words: fromLocales((language) => import(`./locales/${language}.ts`)),
  lateView: () => import('./late/view.js'),
};
