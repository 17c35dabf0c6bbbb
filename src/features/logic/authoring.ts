import type { FeatureAuthoring } from '../../model/inspection.js';
import { doubtfulLines } from './authoring/doubtful-lines.js';
import { logicIn, strayMentions } from './authoring/mentions.js';
import { messages } from './authoring/messages.js';
import { tryUncalledActions, unusedActions } from './authoring/uncalled-actions.js';

export const authoring: FeatureAuthoring = {
  help: {
    variable: {
      example: '@variable monedas = 0',
      es: 'Algo que el cuento recuerda: un número, sí o no, o un texto.',
      en: 'Something that the story remembers: a number, sí or no, or a text.',
    },
    poner: { example: '@poner monedas += 1', es: 'Cambia una variable.', en: 'Changes a variable.' },
    preguntar: {
      example: '@preguntar nombre, ¿Cómo te llamas?',
      es: 'El lector escribe, y su respuesta queda en una variable.',
      en: 'The reader types an answer, which a variable keeps.',
    },
    puntaje: {
      example: '@puntaje monedas, de 10, aprueba 6',
      es: 'La variable que es la nota del lector.',
      en: "The variable that is the reader's score.",
    },
    si: {
      example: '@si monedas >= 3',
      es: 'Lo que sigue solo ocurre si se cumple.',
      en: 'What follows happens only if this holds.',
    },
    sino: {
      example: '@sino',
      es: 'Lo que ocurre cuando el @si no se cumple.',
      en: 'What happens when the @si does not hold.',
    },
    elegir: {
      example: '@elegir ¿Cuánto es 7 por 8?',
      es: 'Una pregunta con opciones, sin cambiar de escena.',
      en: 'A question with options, within the scene.',
    },
    opcion: {
      example: '@opcion 56',
      es: 'Una opción de un @elegir; debajo, lo que ocurre.',
      en: 'One option of an @elegir, with what happens below it.',
    },
    accion: {
      example: '@accion festejar, amigo',
      es: 'Inventa una acción con otras líneas. $actor es quien la hace.',
      en: 'Makes a new action from other lines. $actor is who does it.',
    },
  },
  words: {
    tag: {
      si: {
        example: '[si monedas > 2]',
        es: 'La opción solo aparece si se cumple.',
        en: 'The option shows only while this holds.',
        arguments: ['expression'],
      },
      'una vez': {
        example: '[una vez]',
        es: 'La opción desaparece después de elegirla.',
        en: 'The option is offered until it is taken.',
      },
      correcta: {
        example: '[correcta]',
        es: 'Es la respuesta correcta, y suma un punto.',
        en: 'It is the right answer, and scores a point.',
      },
    },
    expression: {
      visitado: {
        example: 'visitado cueva',
        es: 'Ya pasó por esa escena.',
        en: 'That scene was visited before.',
        arguments: ['scene'],
      },
      correcta: {
        example: 'correcta',
        es: 'La última respuesta fue correcta.',
        en: 'The last answer was right.',
      },
      azar: {
        example: 'azar(1, 6)',
        es: 'Un número al azar entre esos dos.',
        en: 'A random number between those two.',
      },
    },
  },
  declarations: (story) =>
    [...(logicIn(story)?.variables.values() ?? [])].map(({ name, line }) => ({
      kind: 'variable',
      name,
      line,
    })),
  ownActions: (story) => logicIn(story)?.actions,
  hiddenFaults: tryUncalledActions,
  check: (inspection) => [
    ...unusedActions(inspection),
    ...doubtfulLines(inspection),
    ...strayMentions(inspection),
  ],
  messages,
};
