// What every controller and view is given, and what one may offer in turn.
import type { CSSResult, ReactiveController } from 'lit';
import type { ActionStep, Step } from '../../model/step.js';
import type { Chosen } from '../../reader/hub.js';
import type { Ratings } from '../../reader/ratings.js';
import type { AudioOutput } from '../../stage/audio-output.js';
import type { UnlockedAudio } from '../../stage/unlock-audio.js';
import type { CuentoElement } from '../cuento-element.js';
import type { PlayerStore } from './store/player-store.js';
import type { Session } from './store/session.js';
import type { StoryStage } from './story-stage.js';

/** The element: its attributes, and the requests that a page can make too. */
export interface PlayerHost extends CuentoElement {
  readonly autoplay?: boolean;
  readonly loading?: 'lazy' | 'eager';
  readonly seed?: string | number;
  readonly chosen?: Chosen;
  readonly hostRatings?: Ratings;
  /** Its `ratings-url`, or its library's. */
  readonly ratingsAddress?: string;
  readonly server?: string;
  play(): void;
  pause(): void;
  next(): void;
  back(): Promise<void>;
  restart(): void;
  reload(): void;
}

/** The places where a part may draw, and what it draws there. */
export type Region =
  /** Over the background and the actors. */
  | 'stage'
  /** On the stage, in a live region. */
  | 'captions'
  /** In the panel, before the line. */
  | 'told'
  /** In place of the cover or the question. The last part that gives one wins. */
  | 'card'
  /** In place of a question's buttons. The last part that gives them wins. */
  | 'answers'
  | 'before-question'
  | 'cover-facts'
  | 'cover-buttons'
  | 'ending-facts'
  | 'ending-rating'
  | 'ending-buttons'
  /** The bar: what moves the story, then what belongs to this story, then, at its far end, the reader's own tools. */
  | 'bar-start'
  | 'bar-middle'
  | 'bar-end'
  | 'transcript-buttons'
  /** Over the top of the picture, in a live region. */
  | 'notice'
  /** Over the whole player. */
  | 'overlay';

/** State in, template out. It gives nothing where it has nothing to show. */
export type View = (player: Player) => unknown;

/** Requests that the core takes and a late part carries out. */
export interface LateRequests {
  /** Goes on from the offered or the stored save. */
  resume(): Promise<unknown>;
  restore(saved: unknown): Promise<boolean>;
  back(): Promise<unknown>;
  /** Shows the same step in the session's new wording. */
  retell(): Promise<unknown>;
  openSettings(): unknown;
  /** Asks the reader first. */
  startOver(): unknown;
}

/** A controller, a view or both. It is added to the element as a Lit controller. */
export interface Part extends ReactiveController {
  styles?: CSSResult[];
  views?: Partial<Record<Region, View>>;
  requests?: Partial<LateRequests>;
  /** The story is not ready until this settles. Called only for a story that waits for its late parts. */
  prepare?(session: Session): Promise<unknown> | void;
  /** A new reading, begun from the cover or with "Leer otra vez", waits for the promise. */
  beforeStart?(session: Session): Promise<unknown> | void;
  /** True if this part voices the step itself, so that the browser's voice keeps quiet. */
  voices?(step: Step): boolean;
  /** A key pressed inside the player. True if the part used it. */
  key?(event: KeyboardEvent): boolean;
}

export interface Parts {
  readonly all: readonly Part[];
  /** The deferred parts are here. */
  readonly loaded: boolean;
  /** Loads the deferred parts. It never rejects: a failure is an outage, and gives false. */
  load(): Promise<boolean>;
  /** Loads only what plays sounds, for a story that has some before its first line. */
  loadSound(): Promise<void>;
  /** What the parts draw in a region, in their order. */
  draw(region: Region): unknown[];
  /** Gives nothing if the parts could not be loaded, or the story changed meanwhile. */
  request(name: keyof LateRequests, argument?: unknown): Promise<unknown>;
}

/** What a touch has let this player do with sound. */
export interface SoundAccess {
  readonly unlocked?: UnlockedAudio;
  /** Sound is on, and this is the page's one player that may sound. */
  readonly audible: boolean;
  /** Steps whose sounds have not played yet, for want of a touch or of their code. Whoever plays them takes them out. */
  readonly cues: ActionStep[];
  /** What plays, once the deferred parts have come. */
  output?: AudioOutput;
  /** The reader touched this player, so it is the one that sounds. */
  claim(): void;
}

export interface Player {
  readonly host: PlayerHost;
  readonly store: PlayerStore;
  readonly parts: Parts;
  readonly sound: SoundAccess;
  /** The picture of the story on show. */
  readonly stage?: StoryStage;
}
