import { GIRL, ofKind } from './entry.js';

export const TALES = ofKind('Cuentos y magia', [
  [
    'caperucita',
    'Caperucita',
    'una niña con capa y caperuza',
    250,
    'Caperucita, Caperucita Roja, caperuza',
    GIRL,
  ],
]);
