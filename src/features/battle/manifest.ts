import { fromLocales, type Manifest } from '../manifest.js';

/** Battles by turns. */
export const battle: Manifest = {
  name: 'battle',
  // `luchador` is the bag's, but any fighter may be asked about with `vencido`.
  directives: ['batalla', 'luchador'],
  needs: ['logic', 'bag'],
  rules: () => import('./rules.js'),
  words: fromLocales((language) => import(`./locales/${language}.ts`)),
  view: () => import('./view.js'),
};
