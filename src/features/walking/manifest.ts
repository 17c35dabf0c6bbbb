import type { Manifest } from '../manifest.js';

/** Places with walls. Its words and messages are with those of the places. */
export const walking: Manifest = {
  name: 'walking',
  directives: ['mapa', 'finmapa', 'baldosa', 'portal'],
  needs: ['logic', 'bag', 'places'],
  rules: () => import('./rules.js'),
  view: () => import('./view.js'),
  draws: 'places',
};
