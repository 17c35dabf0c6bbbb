// Written by scripts/art/characters/measure.js.
import type { LookPart } from '../../look-choices.js';

export const MEASURES: Record<string, { hand: { x: number; y: number }; looks: LookPart[] }> = {
  'nina-trenzas': { hand: { x: 0.9, y: 0.43 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nina-afro': { hand: { x: 0.89, y: 0.33 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nina-gafas': { hand: { x: 0.91, y: 0.6 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nina-deportista': { hand: { x: 0.92, y: 0.6 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nina-melena': { hand: { x: 0.9, y: 0.68 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nina-silla': { hand: { x: 0.9, y: 0.43 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nino-rayas': { hand: { x: 0.9, y: 0.43 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nino-rizos': { hand: { x: 0.89, y: 0.33 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nino-gafas': { hand: { x: 0.91, y: 0.6 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nino-mochila': { hand: { x: 0.92, y: 0.6 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  'nino-bufanda': { hand: { x: 0.91, y: 0.68 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  abuela: { hand: { x: 0.92, y: 0.53 }, looks: ['skin', 'hair', 'clothes'] },
  abuelo: { hand: { x: 0.9, y: 0.34 }, looks: ['skin', 'hair', 'clothes'] },
  mama: { hand: { x: 0.91, y: 0.49 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  papa: { hand: { x: 0.89, y: 0.34 }, looks: ['skin', 'hair', 'clothes', 'hairstyle'] },
  bebe: { hand: { x: 0.91, y: 0.5 }, looks: ['skin', 'hair', 'clothes'] },
  perro: { hand: { x: 0.86, y: 0.73 }, looks: ['fur'] },
  caperucita: { hand: { x: 0.91, y: 0.59 }, looks: ['skin', 'hair', 'clothes'] },
  lobo: { hand: { x: 0.91, y: 0.61 }, looks: ['fur'] },
};
