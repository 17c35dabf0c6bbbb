import { ofKind } from './entry.js';

export const PLANTS = ofKind('Bosque', [
  [
    'arbol',
    'Árbol',
    'un árbol con cara y frutas',
    400,
    'árbol, manzano, roble, encina, naranjo, cerezo, sauce, ceiba, ombú',
  ],
  ['flor', 'Flor', 'una flor con cara', 180, 'flor, girasol, planta, amapola, tulipán, clavel'],
]);

export const SPACE = ofKind('Cielo y espacio', [
  [
    'astronauta',
    'Astronauta',
    'astronauta con casco y traje espacial',
    290,
    'astronauta, cosmonauta, comandante, buzo',
    { age: 'adult' },
  ],
  [
    'robot',
    'Robot',
    'un robot con antena',
    270,
    'robot, robota, androide, autómata, máquina, computadora, ordenador, hombre de hojalata',
  ],
  [
    'extraterrestre',
    'Extraterrestre',
    'un extraterrestre con antenas',
    240,
    'extraterrestre, marciano, marciana, alienígena, alien, selenita',
  ],
  ['sol', 'Sol', 'el sol con sus rayos', 230, 'sol, astro'],
  ['planeta', 'Planeta', 'un planeta con mares y tierras', 210, 'planeta, Tierra, mundo'],
  ['luna', 'Luna', 'la luna con gorro de dormir', 220, 'luna'],
  [
    'estrella',
    'Estrella',
    'una estrella brillante',
    150,
    'estrella, lucero, estrella fugaz, estrella de mar, cometa',
  ],
  [
    'nube',
    'Nube',
    'una nube con un arcoíris',
    160,
    'nube, nubarrón, viento, lluvia, tormenta, arcoíris, arco iris',
  ],
]);
