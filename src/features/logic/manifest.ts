import { fromLocales, type Manifest } from '../manifest.js';

/** Variables, conditions, questions, a score and a story's own actions. */
export const logic: Manifest = {
  name: 'logic',
  directives:
    '[si [una [correcta [correcto variable poner preguntar puntaje si sino finsi elegir opcion finelegir accion finaccion'.split(
      ' ',
    ),
  rules: () => import('./rules.js'),
  words: fromLocales((language) => import(`./locales/${language}.ts`)),
  view: () => import('./view.js'),
};
