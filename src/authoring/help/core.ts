import type { FeatureAuthoring } from '../../model/inspection.js';
import type { Help } from '../../model/vocabulary.js';
import { CORE_WORDS } from './words.js';

export const LINE_HELP: Help[] = [
  {
    example: '[playa, playa.svg]',
    es: 'Empieza una escena: su nombre y su fondo.',
    en: 'Starts a scene: its name and its background.',
  },
  {
    example: 'Luna: ¡Hola!',
    es: 'Un personaje habla. Una línea sin nombre es narración.',
    en: 'A character speaks. A line with no name is narration.',
  },
  {
    example: 'Luna (feliz): ¡Qué día **tan** *bonito*!',
    es: 'Habla con un ánimo. Los asteriscos ponen negrita o cursiva.',
    en: 'Speaks in a mood. Stars make bold or italics.',
  },
  { example: '(Luna, bailar)', es: 'Un personaje hace algo.', en: 'A character does something.' },
  {
    example: '{¿Adónde va?: Al mar=mar; A casa=casa}',
    es: 'El lector elige. Cada opción lleva a la escena que va tras el =.',
    en: 'The reader chooses. Each option leads to the scene after its =.',
  },
  {
    example: '# Una nota',
    es: 'Una nota para ti: el lector no la ve.',
    en: 'A note to yourself: the reader does not see it.',
  },
];

/** The core's directives, told to the tools as a feature's are. */
export const authoring: FeatureAuthoring = {
  words: CORE_WORDS,
  help: {
    final: {
      example: '@final El tesoro',
      es: 'Termina el cuento con un final con nombre.',
      en: 'Ends the story with a named ending.',
    },
    ir: { example: '@ir cueva', es: 'Salta a otra escena.', en: 'Jumps to another scene.' },
    musica: {
      example: '@musica tema.mp3',
      es: 'Pone música, hasta otra música o «@musica no».',
      en: 'Plays music, until other music or “@musica no”.',
    },
    fondo: {
      example: '@fondo noche',
      es: 'Cambia el fondo sin cambiar de escena.',
      en: 'Changes the background within the scene.',
    },
    ambiente: {
      example: '@ambiente lluvia',
      es: 'Lluvia, nieve, noche, niebla, hojas o estrellas, hasta «@ambiente no».',
      en: 'Rain, snow, night, fog, leaves or stars, until “@ambiente no”.',
    },
    pausa: { example: '@pausa 2', es: 'Espera unos segundos.', en: 'Waits some seconds.' },
    juntos: {
      example: '@juntos',
      es: 'Las acciones que siguen ocurren a la vez.',
      en: 'The actions that follow happen at once.',
    },
    titulo: { example: '@titulo El faro dormido', es: 'El título del cuento.', en: "The story's title." },
    autor: { example: '@autor Escuela 12', es: 'Quién lo escribió.', en: 'Who wrote it.' },
    sinopsis: {
      example: '@sinopsis Luna busca un tesoro.',
      es: 'De qué trata, en pocas palabras.',
      en: 'What it is about, in a few words.',
    },
    portada: { example: '@portada portada.svg', es: 'La imagen de la portada.', en: "The cover's picture." },
    edad: {
      example: '@edad 6',
      es: 'La edad desde la que se recomienda.',
      en: 'The youngest age that it suits.',
    },
    idioma: {
      example: '@idioma es',
      es: 'El idioma en que está escrito.',
      en: 'The language that it is written in.',
    },
    id: {
      example: '@id faro',
      es: 'Su nombre interno: con él se guardan lecturas y estrellas.',
      en: 'Its inner name, under which saves and stars are kept.',
    },
    escenario: {
      example: '@escenario 1000x700 esquina',
      es: 'El tamaño del escenario y dónde está el punto 0, 0.',
      en: "The stage's size, and where point 0, 0 is.",
    },
    carpeta: {
      example: '@carpeta dibujos',
      es: 'La carpeta de las imágenes y los sonidos.',
      en: 'The folder of pictures and sounds.',
    },
    actor: {
      example: '@actor Luna, luna.svg, alto 260',
      es: 'Presenta a un personaje: su imagen y su altura.',
      en: 'Introduces a character: its picture and its height.',
    },
    aspecto: {
      example: '@aspecto Manchas, perro',
      es: 'Elige el dibujo de un personaje, y sus colores.',
      en: "Picks a character's drawing, and its colours.",
    },
    personalizar: {
      example: '@personalizar Ana',
      es: 'El lector elige el nombre y el aspecto de ese personaje.',
      en: "The reader picks that character's name and look.",
    },
    dibujos: {
      example: '@dibujos no',
      es: 'Este cuento no usa los dibujos incluidos.',
      en: 'This story uses none of the built-in drawings.',
    },
    voces: {
      example: '@voces es, voces.strings',
      es: 'Las grabaciones de cada línea.',
      en: 'The recordings of each line.',
    },
    describir: {
      example: '@describir faro.svg, Un faro apagado',
      es: 'Describe una imagen o un sonido a quien no puede verla u oírlo.',
      en: 'Describes a picture or sound for those who cannot see or hear it.',
    },
    traduccion: {
      example: '@traduccion en, en.strings',
      es: 'Añade una traducción del cuento.',
      en: 'Adds a translation of the story.',
    },
  },
};
