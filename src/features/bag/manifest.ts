import { fromLocales, type Manifest } from '../manifest.js';

/** Objects, who carries them, and who goes along. */
export const bag: Manifest = {
  name: 'bag',
  directives: ['objeto', 'luchador', 'protagonista', 'compañero', 'dar', 'quitar'],
  needs: ['logic'],
  rules: () => import('./rules.js'),
  words: fromLocales((language) => import(`./locales/${language}.ts`)),
  view: () => import('./view.js'),
};
