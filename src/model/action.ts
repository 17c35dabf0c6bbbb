import type { Actor } from './actor.js';
import type { Argument, Parameter } from './argument.js';
import type { Space } from './geometry.js';
import type { ActorState, State } from './state.js';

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

/** An action's record. Its help is in authoring/help/actions.ts. */
export interface Action {
  name: string;
  parameters: Parameter[];
  /** Its last argument may be left out. */
  optional?: boolean;
  /** Its argument is also its step's `text`, which the reader sees. */
  showsText?: boolean;
  /** It makes an actor speak in infinitives, so the story needs the verbs. */
  needsVerbs?: boolean;
  /** What it changes in the state. How that looks is the stage's business. */
  effect?(actor: ActorState, args: Argument[], run: Staging): void;
}
