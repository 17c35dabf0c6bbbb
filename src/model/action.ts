import type { Actor } from './actor.js';
import type { ActionParameter, Argument, Parameter } from './argument.js';
import type { Space } from './geometry.js';
import type { ActorState, Point, State } from './state.js';

export type { Parameter };

/** The engine, as an action sees it. */
export interface Staging {
  readonly story: { space: Space; actors: Map<string, Actor> };
  readonly state: State;
  /** Brings an actor on stage, somewhere free if it has never been on. */
  show(actor: string): ActorState;
  /** A whole number from `low` to `high`, both included. */
  random(low: number, high: number, generator?: keyof State['random']): number;
}

/** The ends of a move that the state does not hold. One with `x` beyond the stage is out of sight. */
export interface Route {
  /** How the actor stood before it. */
  from: Point & { scale: number };
  /** Where it goes, if it leaves the stage. */
  to?: Point;
}

/** An action's record. Its help is in authoring/help/actions.ts. */
export interface Action {
  name: string;
  parameters: ActionParameter[];
  /** Its last argument, or its point, may be left out. */
  optional?: boolean;
  /** Its name is an everyday word, so a line is this action only if its first part is an actor elsewhere. */
  givesWay?: boolean;
  /** The actor is at its point without going there. */
  placesAtOnce?: boolean;
  /** Its argument is also its step's `text`, which the reader sees. */
  showsText?: boolean;
  /** A screen reader is told its picture's name, so a translation may have it. */
  tellsPicture?: boolean;
  /** It makes an actor speak in infinitives, so the story needs the verbs. */
  needsVerbs?: boolean;
  /** What it changes in the state. How that looks is the stage's business. */
  effect?(actor: ActorState, args: Argument[], run: Staging, route: Route): void;
}
