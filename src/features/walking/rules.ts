import type { Feature } from '../../model/feature.js';
import { alreadyRead } from '../bag/toolkit.js';
import { readAhead } from '../logic/toolkit.js';
import { declarationsOf } from '../places/model.js';
import { inScene } from '../places/read/scenes.js';
import { reachOf } from './reach.js';
import { checkMaps, declareTile, readMap, readPortal } from './read.js';
import { act, arrive, fitToMap, floorPoints } from './standing.js';

export const feature: Feature = {
  directives: [
    { name: 'mapa', closer: 'finmapa', isVerbatim: true, read: inScene(readMap) },
    { name: 'baldosa', arguments: ['word', 'image'], read: alreadyRead },
    {
      name: 'portal',
      arguments: ['x', { kinds: ['y'], afterEquals: ['scene'] }, 'x', 'y', 'text'],
      read: inScene(readPortal),
    },
  ],
  runners: { action: act },

  beforeReading(parser) {
    parser.story.declared.walking = new Map();
    declarationsOf(parser).walking = { reachOf, floorPoints, arrive, fitToMap };
    readAhead(parser, 'baldosa', (rest) => declareTile(rest, parser));
  },
  afterReading: checkMaps,
};
