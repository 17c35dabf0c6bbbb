import { anyOf } from '../../../model/argument.js';
import type { WordHelp } from '../../../model/vocabulary.js';

export const CONDITIONS: Record<string, WordHelp> = {
  tiene: { example: 'tiene llave', es: 'Lleva ese objeto.', en: 'Carries that thing.', arguments: ['thing'] },
  cuantos: {
    example: 'cuantos llave',
    es: 'Cuántos lleva.',
    en: 'How many are carried.',
    arguments: ['thing'],
  },
  gasta: {
    example: 'gasta llave',
    es: 'Lo lleva, y usa uno.',
    en: 'Carries it, and uses one up.',
    arguments: ['thing'],
  },
  acompaña: {
    example: 'acompaña Tenacio',
    es: 'Ese personaje es su compañero.',
    en: 'That character is the companion.',
    arguments: ['actor'],
  },
  de: {
    example: 'vida de Luna',
    es: 'Un número de un luchador o de un objeto.',
    en: "One of a fighter's or a thing's numbers.",
    arguments: [anyOf('actor', 'thing')],
    follows: ['stat'],
  },
  del: {
    example: 'vida del Ogro',
    es: 'Un número de un luchador o de un objeto.',
    en: "One of a fighter's or a thing's numbers.",
    arguments: [anyOf('actor', 'thing')],
    follows: ['stat'],
  },
};

export const TRAITS: Record<string, WordHelp> = {
  cura: {
    example: 'cura 20',
    es: 'Devuelve esa vida.',
    en: 'Gives back that much life.',
    arguments: ['number'],
  },
  fuerza: {
    example: 'fuerza 5',
    es: 'Es un arma que suma ese daño.',
    en: 'A weapon that adds that damage.',
    arguments: ['number'],
  },
  acierto: {
    example: 'acierto 80',
    es: 'Cuántas veces de cada 100 acierta.',
    en: 'How many times in 100 it hits.',
    arguments: ['number'],
  },
  veneno: {
    example: 'veneno 30',
    es: 'Cuántas veces de cada 100 envenena.',
    en: 'How many times in 100 it poisons.',
    arguments: ['number'],
  },
  ceguera: {
    example: 'ceguera 30',
    es: 'Cuántas veces de cada 100 ciega.',
    en: 'How many times in 100 it blinds.',
    arguments: ['number'],
  },
  parálisis: {
    example: 'parálisis 30',
    es: 'Cuántas veces de cada 100 paraliza.',
    en: 'How many times in 100 it paralyses.',
    arguments: ['number'],
  },
};

export const STATS: Record<string, WordHelp> = {
  vida: {
    example: 'vida 60',
    es: 'Cuánto daño aguanta.',
    en: 'How much damage it can take.',
    arguments: ['number'],
  },
  ataque: {
    example: 'ataque 8',
    es: 'El daño de cada golpe.',
    en: 'The damage of each hit.',
    arguments: ['number'],
  },
  defensa: {
    example: 'defensa 3',
    es: 'El daño que se ahorra.',
    en: 'The damage that it is spared.',
    arguments: ['number'],
  },
  agilidad: {
    example: 'agilidad 6',
    es: 'Si dobla la del rival, golpea dos veces.',
    en: "At twice the rival's, it strikes twice.",
    arguments: ['number'],
  },
  arma: {
    example: 'arma espada',
    es: 'El arma con la que empieza.',
    en: 'The weapon that it starts with.',
    arguments: ['thing'],
  },
};
