import type { Manifest } from '../manifest.js';

/** Places that are laid out as the reader walks. Its messages are with those of the places. */
export const maze: Manifest = {
  name: 'maze',
  directives: ['laberinto', 'relleno'],
  needs: ['logic', 'bag', 'places'],
  rules: () => import('./rules.js'),
};
