import type { FeatureAuthoring } from '../../model/inspection.js';

export const authoring: FeatureAuthoring = {
  help: {
    batalla: {
      example: '@batalla Dragón, ganar=tesoro, perder=casa',
      es: 'Una batalla por turnos.',
      en: 'A battle by turns.',
    },
  },
  words: {
    expression: {
      vencido: {
        example: 'vencido Dragón',
        es: 'Ya le ganó una batalla.',
        en: 'Was beaten in a battle.',
        arguments: ['actor'],
      },
      vencida: {
        example: 'vencida Bruja',
        es: 'Ya le ganó una batalla.',
        en: 'Was beaten in a battle.',
        arguments: ['actor'],
      },
    },
  },
};
