import { fromLocales, type Manifest } from '../manifest.js';

/** Places to explore: things, reactions and exits. */
export const places: Manifest = {
  name: 'places',
  directives: 'explorar lugar aqui salida cuando fincuando normal volver mover dentro verbo oscuro'.split(
    ' ',
  ),
  needs: ['logic', 'bag'],
  rules: () => import('./rules.js'),
  words: fromLocales((language) => import(`./locales/${language}.ts`)),
  view: () => import('./view.js'),
};
