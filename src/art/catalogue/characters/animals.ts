import { ofKind } from './entry.js';

export const ANIMALS = [
  ...ofKind('Granja y mascotas', [
    ['perro', 'Perro', 'un perro con collar', 175, 'perro, perra, cachorro, can, chucho'],
  ]),
  ...ofKind('Bosque', [['lobo', 'Lobo', 'un lobo gris', 300, 'lobo, loba, lobezno, coyote']]),
];
