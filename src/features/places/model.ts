import type { Source } from '../../model/parser.js';
import type { Choice, Run } from '../../model/run.js';
import type { Json, Point } from '../../model/state.js';
import type { Line, Link, Story } from '../../model/story.js';
import type { Expression } from '../logic/model.js';
import type { Cell, Mark, World } from './state.js';

/** What a scene declares about itself. */
export interface Fixture {
  source: Source;
  /** Only one inside a block has it: it holds once its line has run, and the world keeps this to say so. */
  id?: string;
  condition?: Expression;
}

export interface Exit extends Fixture {
  /** A direction's key. */
  way: string;
  /** The author's own word, where it is no direction. */
  label?: string;
  link: Link;
  /** What the picture calls it. */
  name?: string;
  /** Its place on the picture and a portal's point of arrival, in the author's coordinates. */
  point?: Point;
  arrival?: Point;
}

export interface Reaction extends Fixture {
  verb: string;
  /** A thing, a direction or a button. */
  first?: string;
  joint?: string;
  second?: string;
  /** A button's text, or a direction that is the author's own word. */
  label?: string;
  lines: Line[];
}

/** Rows of characters. */
export type Grid = string[][];

/** A `@aqui`, `@dentro` or `@mover`. With neither scene nor holder it takes the thing away. */
export interface PutLine extends Line {
  key: string;
  /** What the world keeps to run it only once. */
  once?: string;
  scene?: string;
  holder?: string;
  point?: Point;
}

export interface Place {
  titles: (Fixture & { title: string; description?: string })[];
  maps: (Fixture & { grid: Grid })[];
  darkness: Fixture[];
  exits: Exit[];
  /** Where the picture shows an exit that a maze or a `@cuando ir` gives. */
  signs: Omit<Exit, 'link'>[];
  reactions: Reaction[];
  puts: PutLine[];
  explores: Line[];
}

/** What an option is, before it has its place in a step. */
export type Goal = Omit<Mark, 'id'>;

/** What walls let the protagonist get to. */
export interface Reach {
  /** The cells from which it is used or taken. An empty list is out of reach, and nothing needs no walking. */
  goalsOf(mark: Partial<Goal>): number[] | undefined;
  /** Goes to where the reader says they walked, if that can be done, and on to the nearest goal. */
  walk(data: Json | undefined, goals?: number[]): void;
}

/** What the walking feature adds. A room with no map has no reach and no floor. */
export interface Walking {
  reachOf(run: Run): Reach | undefined;
  /** Where a thing may be put down. */
  floorPoints(run: Run): Point[] | undefined;
  /** Stands the protagonist where the way taken comes out: at a portal's point, or at a map's opposite edge. */
  arrive(run: Run): void;
  /** Draws everyone small, and stands the protagonist on the floor with any companion. */
  fitToMap(run: Run): void;
}

/** What the maze feature adds. */
export interface Mazes {
  /** The room that a jump to a scene leads to, if it is a maze's. */
  roomFor(run: Run, scene: string): string | undefined;
  /** The open sides of this room: the room beyond if it is known, and how to find or lay it. */
  waysOut(run: Run): [way: string, known: string, find: () => string][];
  /** Those saved cells that still fit the story. */
  soundCells(run: Run, saved: Cell[]): Cell[];
}

export interface Declarations {
  /** By scene. The empty key holds what stands above the first one. */
  places: Map<string, Place>;
  /** The story's own verbs, by key. */
  verbs: Map<string, { name: string; line: number }>;
  walking?: Walking;
  mazes?: Mazes;
  /** The keys of those whom a `@aqui` names. */
  characters: Set<string>;
  /** The `@cuando` being read. */
  reaction?: Source;
}

export interface Entry extends Choice {
  label: string;
  mark: Goal;
}

export const declarationsOf = ({ story }: { story: Story }): Declarations =>
  story.declared.places as Declarations;

export const worldOf = ({ state }: Pick<Run, 'state'>): World => state.features.places as World;

/** A portal is an exit with no direction. A direction's key has no spaces. */
export const isPortal = (way: string): boolean => way.startsWith('portal ');

export const sceneOf = (room: string): string => room.split(' ')[0]!;

export function placeOf(holder: { story: Story }, room: string): Place {
  const { places } = declarationsOf(holder);
  const scene = sceneOf(room);
  if (!places.has(scene))
    places.set(scene, {
      titles: [],
      maps: [],
      darkness: [],
      exits: [],
      signs: [],
      reactions: [],
      puts: [],
      explores: [],
    });
  return places.get(scene)!;
}

/** Each compass point's step across and down. The four sides come first. */
export const COMPASS = new Map<string, [number, number]>([
  ['norte', [0, -1]],
  ['este', [1, 0]],
  ['sur', [0, 1]],
  ['oeste', [-1, 0]],
  ['noreste', [1, -1]],
  ['sureste', [1, 1]],
  ['suroeste', [-1, 1]],
  ['noroeste', [-1, -1]],
]);
export const SIDES = [...COMPASS.keys()].slice(0, 4);
export const DIRECTIONS = [...COMPASS.keys(), 'arriba', 'abajo', 'adentro', 'afuera'];

export const VERBS =
  'examinar hablar tomar sacar abrir cerrar leer encender apagar comer beber usar dar meter dejar'.split(' ');
