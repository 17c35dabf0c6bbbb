import type { FeatureAuthoring } from '../../model/inspection.js';

export const authoring: FeatureAuthoring = {
  help: {
    palabras: {
      example: '@palabras 30 puntos, turnos 4, ganar=tesoro, perder=casa',
      es: 'Un reto de palabras cruzadas: llegar a unos puntos, o ganarle a un personaje.',
      en: 'A challenge of crossed words: reach so many points, or beat a character.',
    },
  },
};
