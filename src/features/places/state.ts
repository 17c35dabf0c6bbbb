// What a save keeps of the places, and what a page sees of them.
import type { Point } from '../../model/state.js';
import type { Step } from '../../model/step.js';

/** A room's place in a maze. */
export type Cell = [entrance: string, x: number, y: number, room: string];

/** Where one thing or character is, unless it is in a bag. */
export interface Spot extends Partial<Point> {
  key: string;
  room?: string;
  holder?: string;
}

/** A room is a scene's key or, for a copy of a filler, that key, a space and a number. */
export interface World {
  here: string;
  spots: Spot[];
  /** Each `once` that has run, and the key of each thing that a `@mover` has placed. */
  placed: string[];
  /** `switched farol`, `unlocked cofre`, and `swung cofre` for a light, a lock and a lid not as they started. */
  facts: string[];
  /** The fixtures inside blocks that hold, by room and id. */
  active: [room: string, id: string][];
  cells: Cell[];
  /** The rooms explored, each with how the reader first got there. */
  seen: [room: string, from?: string, way?: string][];
  /** How the last place explored was left. */
  last?: { room: string; background?: string; actors: [key: string, x: number, y: number][] };
  /** The way being taken, until the reader is in the place beyond it. */
  next?: { room: string; way?: string; arrival?: Point };
}

/** What an option is, for a view that shows more than its words. */
export interface Mark {
  /** The choice's `text`. */
  id: string;
  kind: 'thing' | 'carried' | 'exit' | 'button' | 'verb' | 'cancel';
  /** A thing's, verb's or direction's key. */
  key: string;
  /** A thing's bare name and its picture, or an exit's name. */
  name?: string;
  image?: string;
  /** Where it stands on the stage. */
  point?: Point;
  /** On a map, the cells from which it can be used or taken. */
  goals?: number[];
  /** The id of an option that a view should answer with this instead. */
  replaces?: string;
}

export interface ExploreStep extends Step {
  type: 'explore';
  /** One for each option. */
  marks: Mark[];
  /** One for each of the last `asides`: what can be done to the subject with what is carried. */
  offers?: Mark[];
  /** The thing picked, whose verbs or second objects the options are. */
  subject?: Mark;
}
