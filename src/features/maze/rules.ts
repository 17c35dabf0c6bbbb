import { refuse } from '../../guion/directives.js';
import type { Directive, Feature } from '../../model/feature.js';
import type { Parser } from '../../model/parser.js';
import { declarationsOf, placeOf } from '../places/model.js';
import { partsOf } from '../places/read/names.js';
import { roomFor, soundCells, waysOut } from './layout.js';
import { mazesOf, type Maze } from './model.js';

const readMaze: Directive = (rest, parser) => {
  const mazes = mazesOf(parser);
  const isFiller = parser.source.directive === 'relleno';
  const links = partsOf(rest).map((name) => parser.link(name));
  if (parser.isNested || (isFiller ? !links.length || !mazes.length : links.length < 2))
    return refuse(parser);
  if (!isFiller) mazes.push({ rooms: [], fillers: [] });
  const maze = mazes.at(-1)!;
  const taken = new Set([...mazes.flatMap(({ rooms }) => rooms), ...maze.fillers].map(({ scene }) => scene));
  for (const link of links) {
    if (taken.has(link.scene)) parser.report('bad-directive.maze-twice', [link.name]);
    else maze[isFiller ? 'fillers' : 'rooms'].push({ ...link, label: 'laberinto' });
    taken.add(link.scene);
  }
};

/** Any room may lead to any other. Tools are told so through one of them, to keep the ways few. */
function linkRooms({ rooms, fillers }: Maze, parser: Parser): void {
  const all = [...rooms, ...fillers];
  const hub = rooms.find(({ scene }) => placeOf(parser, scene).explores.length);
  for (const room of hub ? all : []) {
    for (const line of placeOf(parser, room.scene).explores)
      line.links = [...(line.links ?? []), ...(room === hub ? all.filter((other) => other !== hub) : [hub!])];
  }
}

export const feature: Feature = {
  directives: [
    { name: 'laberinto', arguments: [{ kinds: ['scene'], repeats: true }], read: readMaze },
    { name: 'relleno', arguments: [{ kinds: ['scene'], repeats: true }], read: readMaze },
  ],
  runners: {},

  beforeReading(parser) {
    parser.story.declared.maze = [];
    declarationsOf(parser).mazes = { roomFor, waysOut, soundCells };
  },

  afterReading(parser) {
    for (const maze of mazesOf(parser)) linkRooms(maze, parser);
  },
};
