import type { FeatureAuthoring } from '../../model/inspection.js';

export const authoring: FeatureAuthoring = {
  help: {
    mapa: {
      example: '@mapa',
      es: 'Filas por las que caminar: «.» es suelo y lo demás, muro.',
      en: 'Rows to walk on: “.” is floor and the rest is wall.',
    },
    baldosa: {
      example: '@baldosa 1, muro.svg',
      es: 'La imagen de un muro del @mapa.',
      en: "The picture of one of a @mapa's walls.",
    },
    portal: {
      example: '@portal 331, 311=casa, 500, 620',
      es: 'Una salida en un punto, dónde se llega y, si quieres, su nombre.',
      en: 'An exit at a point, where it arrives and, if you like, its name.',
    },
  },
};
