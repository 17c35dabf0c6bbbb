import type { FeatureAuthoring } from '../../model/inspection.js';

export const authoring: FeatureAuthoring = {
  help: {
    laberinto: {
      example: '@laberinto entrada, biblioteca, cocina',
      es: 'Reparte estas escenas al azar en un laberinto.',
      en: 'Lays these scenes out at random as a maze.',
    },
    relleno: {
      example: '@relleno pasillo',
      es: 'Escenas que se repiten dentro del laberinto.',
      en: 'Scenes that repeat inside the maze.',
    },
  },
};
