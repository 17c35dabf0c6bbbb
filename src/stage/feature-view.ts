import type { CSSResult } from 'lit';
import type { FirstTry } from '../model/quiz.js';
import type { Json, State } from '../model/state.js';
import type { Step } from '../model/step.js';
import type { Story } from '../model/story.js';
import type { Figure } from './figure.js';
import type { Animate } from './moves/move.js';

/** What the player lends to a feature's view. */
export interface ViewContext {
  readonly story: Story;
  readonly state: State;
  /** The first answer to each scored question so far. */
  readonly firstTries: readonly FirstTry[];
  /** The step on show. */
  readonly step: Step;
  /** The player's shadow root. */
  readonly root: ShadowRoot;
  /** A double tap could still land, so answers are `aria-disabled`. */
  readonly guarded: boolean;
  /** The reader wants no motion. */
  readonly calm: boolean;
  /** The language of the controls. */
  readonly language: string;
  /** As `Run.text` and `Run.word`. `word` knows the controls' own words too. */
  text(original: string): string;
  word(key: string, ...values: (string | number)[]): string;
  /** A picture's URL, or an actor's by its name. Nothing until it has loaded, or if it is missing. */
  picture(name: string): string | undefined;
  /** The URL of the stage's background, which may be a built-in one. */
  background(): string | undefined;
  /** An actor on the stage, by its key. */
  figure(key: string): Figure | undefined;
  /** The voice is reading this option aloud. */
  isSpoken(option: number): boolean;
  /** Answers the question on show. Given the reader's event, it ignores a double tap or a held key. */
  answer(value: number | string, options?: { event?: Event; data?: Json }): void;
  /** Tells the rules of a move that leaves the question on show, such as a walk. The next `update` stores it. */
  move(data: Json): void;
  animate: Animate;
  /** Where to make a sound, if this player may sound now. */
  audio(): AudioContext | undefined;
  /** Tells a screen reader something that is no step. */
  announce(text: string): void;
  /** Opens a dialog, such as the bag. With none, closes it. */
  openSheet(sheet?: Sheet): void;
  /** Renders again, after the view's own state changed. */
  update(): void;
}

/** A dialog over the whole player. The story waits while it is open. */
export interface Sheet {
  title(): string;
  render(): unknown;
  /** It takes the whole window, with no head and no padding, so it brings its own way to close. */
  fills?: boolean;
  /** It opens scrolled to its end. */
  startsAtEnd?: boolean;
}

/**
 * How a feature looks, made anew for each story loaded. With no view at all, its steps' texts and
 * options still show as any others do. The methods that render give Lit templates, or nothing.
 */
export interface FeatureView {
  styles: CSSResult;
  /** On the stage, over the background and the actors. 1cqw is 10 stage units. */
  stage?(context: ViewContext): unknown;
  /** In place of the buttons of the question on show. An `input` or a `[data-focus]` in it gets the focus. */
  answers?(context: ViewContext): unknown;
  /** The height in ems that this step's controls need, if they must not lie over the picture. The panel then keeps that size. */
  panel?(context: ViewContext): number | undefined;
  /** Those controls are so many that the player should be taller, where the window allows. */
  tall?: boolean;
  /** Buttons for the bar. */
  tools?(context: ViewContext): unknown;
  /** On the last screen. */
  ending?(context: ViewContext): unknown;
  /** A step has been rendered: the time to animate it. */
  shown?(context: ViewContext): void;
  /** After every render. */
  updated?(context: ViewContext): void;
  /** A key pressed inside the player. True if the view used it. */
  key?(event: KeyboardEvent, context: ViewContext): boolean;
  /** The story stopped or the player left the page: leave nothing running. */
  stop?(): void;
}
