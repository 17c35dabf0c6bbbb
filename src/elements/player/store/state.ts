import type { Diagnostic } from '../../../model/diagnostic.js';
import type { Choice } from '../../../model/run.js';
import type { Step } from '../../../model/step.js';
import type { Sheet } from '../../../stage/feature-view.js';
import type { SpokenWord } from '../../../stage/read-aloud.js';
import type { Session } from './session.js';

export type PlayerStatus =
  'empty' | 'loading' | 'ready' | 'playing' | 'paused' | 'deciding' | 'ended' | 'error';

/** Why a story did not open, or cannot go on. */
export interface Failure {
  code: string;
  message: string;
  diagnostics: Diagnostic[];
}

/** A few words over the story. They stay until the next answer or scene. */
export interface Notice {
  /** The key of its word. */
  key: string;
  /** It goes with the step on show. */
  brief?: boolean;
  /** A button, by the key of its word. */
  action?: { key: string; run(): void };
}

/** A download that failed. It is tried again on "Reintentar", and when the browser comes online. */
export interface Outage {
  /** The key of the word that tells the reader. Without one, nothing is said. */
  key?: string;
  error?: unknown;
  /** It ends the outage itself, if it works. */
  retry(): unknown;
}

/** All that the views draw from. Only the store changes it. */
export interface PlayerState {
  loading?: boolean;
  /** How much of the guion has come, from 0 to 1, if the server says. */
  progress?: number;
  /** The story, from the moment that it has been read. */
  session?: Session;
  failure?: Failure;
  /** A save that the page offers for the cover's "Continuar". */
  offered?: object;
  sheet?: Sheet;
  notice?: Notice;
  /** Words for a screen reader that are no step. */
  announcement?: string;
  /** A press meant for the last line could still land, so answers are refused. */
  guarded?: boolean;
  /** A voice is saying the step, so a screen reader need not. */
  speaking?: boolean;
  spokenWord?: SpokenWord;
  /** The player is in or near the viewport. */
  near?: boolean;
  /** The height in ems of this step's controls, if they need a panel that keeps its size. */
  panel?: number;
  /** The story has such steps, with so many controls that the player should be taller. */
  tall?: boolean;
  /** A class is reading, so the answers given here are its majority's and nobody's own. */
  isInClass?: boolean;
  /** The focus was inside the player as this render began. */
  focused?: boolean;
}

/** How a reading came to be on show. `retell` is the same step in another language. */
export type ReadingCause = 'start' | 'restore' | 'back' | 'retell';

interface StepEvent {
  session: Session;
  step: Step;
}

/** What happens to a story, for controllers to act on. */
export interface StoreEvents {
  /** Anything in the state changed. */
  change: void;
  /** The story can start. */
  ready: Session;
  /** The story is being put away. */
  close: Session;
  failure: Failure & { storyId?: string; readingId?: string };
  /** The reader pressed "Reintentar", or the browser came online. */
  retry: void;
  /** Another reading is about to give its first step. */
  reading: { session: Session; cause: ReadingCause };
  /** The time to start a step's move. The story waits for the seconds that `watch` is promised. */
  move: StepEvent & { watch(seconds: PromiseLike<unknown>): void };
  /** A step that stays on show has begun. */
  show: StepEvent;
  /** Any step has begun, after `show`. A `resumed` one had begun before, in an earlier reading. */
  step: StepEvent & { resumed: boolean };
  /** The reading, which still waits at its question, is about to get this answer. */
  answering: number | string;
  /** The reader answered the `step`, in the scene of that name. A typed answer has no `choice`. */
  answer: StepEvent & { scene: string; value: number | string; choice?: Choice };
}
