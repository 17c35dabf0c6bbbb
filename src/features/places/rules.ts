import { anyOf } from '../../model/argument.js';
import type { Feature } from '../../model/feature.js';
import { logicOf } from '../logic/model.js';
import { readAhead } from '../logic/toolkit.js';
import { alreadyRead, silently } from '../bag/toolkit.js';
import { explore } from './explore.js';
import { placeOf, type Declarations } from './model.js';
import { runNormal } from './reactions.js';
import { checkPlaces } from './read/checks.js';
import { declareVerbs, readNormal, readReaction } from './read/reactions.js';
import { inScene, readDarkness, readExit, readExplore, readReturn, readTitle } from './read/scenes.js';
import { noteCharacter, PHRASES, readHere, readInside, readMove } from './read/things.js';
import { activate, enter, lead, returnToPlace } from './rooms.js';
import { start } from './start.js';
import { put } from './things.js';

export const feature: Feature = {
  directives: [
    { name: 'explorar', read: inScene(readExplore) },
    { name: 'lugar', arguments: ['text'], read: inScene(readTitle) },
    { name: 'aqui', arguments: [anyOf('thing', 'actor'), 'x', 'y'], read: inScene(readHere) },
    {
      name: 'salida',
      arguments: [{ kinds: ['direction'], afterEquals: ['scene'] }, 'x', 'y', 'text'],
      read: inScene(readExit),
    },
    { name: 'volver', read: readReturn },
    { name: 'dentro', arguments: ['thing', 'thing'], read: readInside },
    {
      name: 'mover',
      arguments: [anyOf('thing', 'actor'), anyOf('scene', 'thing'), 'x', 'y'],
      read: readMove,
    },
    { name: 'verbo', arguments: [{ kinds: ['word'], repeats: true }], read: alreadyRead },
    { name: 'cuando', arguments: ['verb'], closer: 'fincuando', read: readReaction },
    { name: 'normal', read: readNormal },
    { name: 'oscuro', read: inScene(readDarkness) },
  ],
  runners: {
    explore,
    lead,
    normal: runNormal,
    put: silently(put),
    fixture: silently(activate),
    // eslint-disable-next-line require-yield -- it shows nothing
    *return(_, run) {
      return returnToPlace(run);
    },
  },
  messages: () => import('./messages.js'),

  beforeReading(parser) {
    parser.story.declared.places = {
      places: new Map(),
      verbs: new Map(),
      characters: new Set(),
    } satisfies Declarations;
    readAhead(parser, 'verbo', (rest) => declareVerbs(rest, parser));
    readAhead(parser, 'aqui', (rest) => noteCharacter(rest, parser));
    logicOf(parser).operands.push(...PHRASES);
  },
  afterReading: checkPlaces,
  everywhere: (story) =>
    placeOf({ story }, '').reactions.map(({ source, lines }) => ({
      kind: 'fixture',
      line: source.line,
      blocks: [lines],
    })),
  start,
  enter,
};
