import type { Mood } from './mood.js';
import type { FirstTry } from './quiz.js';

export type Json = string | number | boolean | null | undefined | Json[] | { [key: string]: Json };

/** All that a reading knows, as plain JSON. The stage can be drawn from it alone. */
export interface State {
  /** The key of the scene. */
  scene: string;
  /** The kind of line that runs in place of the scene's own: see `Jump`. */
  at?: string;
  stay?: boolean;
  background?: string;
  music?: string;
  ambience?: Ambience;
  /** How large every actor is drawn, where the scene is seen from afar. */
  zoom?: number;
  actors: ActorState[];
  /** The keys of the last two who spoke in this scene, the latest first. */
  speakers?: string[];
  /** Two generators, so that adding an actor never changes the story's luck. */
  random: { story: number; staging: number };
  /** What each feature remembers, as JSON, by the feature's name. */
  features: Record<string, unknown>;
}

export const AMBIENCES = ['lluvia', 'nieve', 'noche', 'niebla', 'hojas', 'estrellas'] as const;

export type Ambience = (typeof AMBIENCES)[number];

/** In stage units, from the top-left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface ActorState extends Point {
  key: string;
  /** 1 is its usual size. */
  scale: number;
  visible?: boolean;
  facesLeft?: boolean;
  /** After `mirar`, a conversation does not turn it, until it moves or the scene changes. */
  keepsFacing?: boolean;
  costume?: string;
  infinitive?: boolean;
  /** From `sentir` on. A `say` step's own mood wins while it shows. */
  mood?: Mood;
  /** The name of a thing or of a picture, as written. */
  holding?: string;
}

/** An answer is kept by its words, never by its number, so that it outlives edits. */
export interface Answer {
  question: string;
  text: string;
  target?: string;
  minor?: boolean;
  data?: Json;
}

/** The state on entering a scene, and the answers given there. */
export interface Checkpoint {
  state: State;
  answers: Answer[];
  /** Scenes that came next were forgotten, to keep a long reading's save bounded. */
  gap?: boolean;
}

export const SAVE_VERSION = 1;

export interface Save {
  version: number;
  /** Oldest first. The last one is where the reader is. */
  checkpoints: Checkpoint[];
  /** How the line reached begins, and which of its steps since the last answer this is. */
  reached?: [mark: string, count: number];
  /** They are in no checkpoint, since going back must not undo them. */
  firstTries?: FirstTry[];
}
