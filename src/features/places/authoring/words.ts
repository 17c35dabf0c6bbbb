import { anyOf, type Slot } from '../../../model/argument.js';
import type { WordHelp } from '../../../model/vocabulary.js';
import { DIRECTIONS, VERBS } from '../model.js';

export const CONDITIONS: Record<string, WordHelp> = {
  abierto: {
    example: 'abierto cofre',
    es: 'Ese objeto está abierto.',
    en: 'That thing is open.',
    arguments: ['thing'],
  },
  encendido: {
    example: 'encendido farol',
    es: 'Esa luz está encendida.',
    en: 'That light is lit.',
    arguments: ['thing'],
  },
  en: {
    example: 'farol en cofre',
    es: 'Está en ese contenedor o en esa escena.',
    en: 'Is in that container or scene.',
    arguments: [anyOf('thing', 'scene')],
    follows: ['thing', 'actor'],
  },
};

export const TRAITS: Record<string, WordHelp> = {
  fijo: { example: 'fijo', es: 'No se puede tomar.', en: 'Cannot be taken.' },
  contenedor: { example: 'contenedor', es: 'Puede guardar otros objetos.', en: 'Can hold other things.' },
  cerrado: { example: 'cerrado', es: 'Empieza cerrado.', en: 'Starts closed.' },
  abierto: {
    example: 'abierto=cofre-abierto.svg',
    es: 'Su dibujo mientras está abierto.',
    en: 'Its picture while it is open.',
    arguments: ['image'],
  },
  llave: {
    example: 'llave=llave dorada',
    es: 'El objeto que lo abre.',
    en: 'The thing that opens it.',
    arguments: ['thing'],
  },
  luz: { example: 'luz', es: 'Se puede encender y apagar.', en: 'Can be lit and put out.' },
  comida: { example: 'comida', es: 'Se puede comer.', en: 'Can be eaten.' },
  bebida: { example: 'bebida', es: 'Se puede beber.', en: 'Can be drunk.' },
  texto: {
    example: 'texto "Un cofre viejo."',
    es: 'Lo que se ve al examinarlo.',
    en: 'What examining it shows.',
    arguments: ['text'],
  },
  escrito: {
    example: 'escrito "Bienvenido"',
    es: 'Lo que dice al leerlo.',
    en: 'What reading it shows.',
    arguments: ['text'],
  },
};

const verb = (example: string, ...slots: Slot[]): WordHelp => ({
  example,
  es: 'Algo que el lector puede hacer.',
  en: 'Something that the reader can do.',
  arguments: slots,
});

export const VERB_HELP: Record<string, WordHelp> = {
  ...Object.fromEntries(VERBS.map((name) => [name, verb(`${name} cofre`, anyOf('thing', 'actor'))])),
  mirar: verb('mirar norte', anyOf('direction', 'thing', 'actor')),
  ir: verb('ir norte', 'direction'),
  pulsar: verb('pulsar Llamar', 'text'),
  turno: {
    example: 'turno',
    es: 'Después de cada cosa que hace el lector.',
    en: 'After each thing that the reader does.',
  },
};

export const DIRECTION_HELP: Record<string, WordHelp> = Object.fromEntries(
  DIRECTIONS.map((name) => [name, { example: name, es: 'Una dirección.', en: 'A direction.' }]),
);
