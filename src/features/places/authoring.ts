import type { FeatureAuthoring } from '../../model/inspection.js';
import { CONDITIONS, DIRECTION_HELP, TRAITS, VERB_HELP } from './authoring/words.js';
import { declarationsOf } from './model.js';

export const authoring: FeatureAuthoring = {
  help: {
    explorar: {
      example: '@explorar',
      es: 'Deja que el lector explore la escena.',
      en: 'Lets the reader explore the scene.',
    },
    lugar: {
      example: '@lugar El patio, Huele a lluvia.',
      es: 'El nombre y la descripción de un lugar.',
      en: "A place's name and description.",
    },
    aqui: {
      example: '@aqui cofre, 600, 480',
      es: 'Deja un objeto o un personaje en ese punto.',
      en: 'Leaves a thing or a character at that point.',
    },
    salida: {
      example: '@salida norte=torre',
      es: 'Una salida hacia otra escena. Con punto y nombre se ve en el dibujo: abajo=sótano, 500, 600, Trampilla.',
      en: 'An exit to another scene. With a point and a name it shows on the picture: abajo=cellar, 500, 600, Trapdoor.',
    },
    volver: {
      example: '@volver',
      es: 'Vuelve al último lugar explorado.',
      en: 'Returns to the last place explored.',
    },
    dentro: {
      example: '@dentro farol, cofre',
      es: 'Un objeto empieza dentro de otro.',
      en: 'A thing starts inside another.',
    },
    mover: {
      example: '@mover farol, patio',
      es: 'Lleva un objeto a una escena, a un contenedor o a «nada».',
      en: 'Moves a thing to a scene, a container or “nada”.',
    },
    verbo: {
      example: '@verbo frotar',
      es: 'Inventa algo que hacer con los objetos.',
      en: 'Adds something to do with things.',
    },
    cuando: {
      example: '@cuando frotar farol',
      es: 'Lo que ocurre cuando el lector hace eso.',
      en: 'What happens when the reader does that.',
    },
    normal: {
      example: '@normal',
      es: 'Dentro de un @cuando, hace además lo de siempre.',
      en: 'Inside a @cuando, also does the usual.',
    },
    oscuro: {
      example: '@oscuro',
      es: 'Aquí no se ve nada sin una luz encendida.',
      en: 'Nothing shows here without a lit light.',
    },
  },
  words: { expression: CONDITIONS, trait: TRAITS, verb: VERB_HELP, direction: DIRECTION_HELP },
  declarations: (story) =>
    [...(declarationsOf({ story })?.verbs.values() ?? [])].map((verb) => ({ kind: 'verb', ...verb })),
};
