import type { Staging } from './action.js';
import type { ShownText } from './emphasis.js';
import type { Mood } from './mood.js';
import type { FirstTry, Quiz } from './quiz.js';
import type { Json } from './state.js';
import type { Step } from './step.js';
import type { Argument, Line, Story } from './story.js';

/** Yields steps, and takes back the reader's reply to those that ask. */
export type Flow<Result = Jump | void> = Generator<Step, Result, Reply | undefined>;

export interface Reply {
  /** An option's index, or typed text. */
  value: number | string;
  /** Whatever else a view must tell its rules, such as where the reader walked to. It is saved. */
  data?: Json;
}

/** How a line leaves its scene. Every jump to a scene makes a checkpoint. */
export type Jump =
  | { ending: string; isNamed?: boolean }
  | {
      scene: string;
      /** Runs a bare line of this kind in place of the scene's own lines. */
      at?: string;
      /** The scene is not entered anew: the stage stays, and there is no `scene` step. */
      stay?: boolean;
    };

export interface Choice {
  /** What a save keeps: the same in every language, and after an edit elsewhere. */
  text: string;
  target?: string;
  /** What the reader sees, if not `text` translated and filled in. */
  label?: string;
  /** It only moves through a menu, so going back does not stop at it. */
  minor?: boolean;
}

export interface Aside extends Choice {
  run(): Flow<void>;
}

export interface Offer<Chosen extends Choice> {
  /** What a save keeps, as with a choice's `text`. */
  question: string;
  choices: Chosen[];
  /** More choices, listed last among the step's `asides`, so that they change no option's number. */
  extras?: Chosen[];
  /** A move, such as a walk, that leaves the question on show: see `Reading.move`. */
  move?: Pick<Choice, 'minor'> & { apply(data: Json | undefined): void };
  /** Fields that replace or add to those of a `decision` step. */
  step?: Partial<Step> & Record<string, unknown>;
  /** Its choices are all that the reader may do: no feature adds to them. */
  withoutAsides?: boolean;
  quiz?: Quiz;
}

/** The question that waits, as a save would keep it. Without choices it wants typed text. */
export interface Asked {
  question: string;
  choices?: Choice[];
  quiz?: Quiz;
  /** Whether a typed text will do. If not, it is asked for again, and counts as no try. */
  takes?(typed: string): boolean;
}

/** The engine, as the core's lines see it. */
export interface PlainRun extends Staging {
  readonly story: Story;
  /** Runs lines in order, until one jumps. */
  lines(lines: Line[]): Flow;
  /** Asks for the index of a choice or, with no choices, for typed text. */
  ask(question: string, step: Step, choices?: Choice[]): Flow<Reply['value']>;
  say(actor: string, text: string, mood?: Mood): Flow<void>;
  act(actor: string, action: string, args: Argument[]): Flow<void>;
  /** An author's text as the reader sees it: translated, with its variables filled in. */
  text(original: string): string;
  /** The same, with its emphasis. */
  shown(original: string): ShownText;
}

/** The engine, as features see it. */
export interface Run extends PlainRun {
  readonly firstTries: readonly FirstTry[];
  /** As `ask`, for a typed answer that may be scored or refused. */
  askToType(question: string, step: Step, about: Pick<Asked, 'quiz' | 'takes'>): Flow<string>;
  /** Asks, and asks afresh after each aside. With no choices it asks nothing. */
  choose<Chosen extends Choice>(
    offer: () => Offer<Chosen>,
  ): Flow<{ choice: Chosen; data?: Json } | undefined>;
  /** One of the features' own sentences, in the language of the controls. */
  word(key: string, ...values: (string | number)[]): string;
}
