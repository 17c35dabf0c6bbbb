import type { FeatureAuthoring } from '../../model/inspection.js';
import { misspeltNumbers, peopleByVariable } from './authoring/slips.js';
import { CONDITIONS, STATS, TRAITS } from './authoring/words.js';
import { catalogueOf } from './model.js';

export const authoring: FeatureAuthoring = {
  help: {
    objeto: {
      example: '@objeto llave, llave.svg',
      es: 'Presenta un objeto: su imagen y cómo es.',
      en: 'Introduces a thing: its picture and what it is like.',
    },
    dar: { example: '@dar llave', es: 'Pone un objeto en la mochila.', en: 'Puts a thing in the bag.' },
    quitar: {
      example: '@quitar llave',
      es: 'Saca un objeto de la mochila.',
      en: 'Takes a thing from the bag.',
    },
    luchador: {
      example: '@luchador Luna, vida 60, ataque 8',
      es: 'Un personaje que puede pelear.',
      en: 'A character who can fight.',
    },
    protagonista: {
      example: '@protagonista Luna',
      es: 'El personaje que maneja el lector.',
      en: 'The character that the reader plays.',
    },
    compañero: {
      example: '@compañero Tenacio',
      es: 'Se une al protagonista. «@compañero no» los separa.',
      en: 'Joins the protagonist. “@compañero no” parts them.',
    },
  },
  words: { expression: CONDITIONS, trait: TRAITS, stat: STATS },
  declarations: (story) =>
    [...(catalogueOf({ story })?.items.values() ?? [])].map(({ name, image, source }) => ({
      kind: 'thing',
      name,
      line: source.line,
      impliesPicture: image === name,
    })),
  check: (inspection) =>
    catalogueOf(inspection) ? [...misspeltNumbers(inspection), ...peopleByVariable(inspection)] : [],
  messages: {
    'doubtful-line.number': {
      es: '«{0}» no hace nada, porque no es una palabra del lenguaje y el cuento no la consulta.',
      en: '“{0}” does nothing, because it is no word of the language and the story never reads it.',
    },
    'doubtful-line.person': {
      es: '«{0}» es aquí un personaje aparte, no el que la variable nombra. Escribe su nombre, y usa @si para elegir entre varios.',
      en: '“{0}” is a separate character here, not the one that the variable names. Type the name itself, and use @si to choose among several.',
    },
  },
};
