import type { Route } from './action.js';
import type { Argument } from './argument.js';
import type { Problem } from './diagnostic.js';
import type { Emphasis, ShownText } from './emphasis.js';
import type { Mood } from './mood.js';
import type { Ambience } from './state.js';

/**
 * What every driver understands of any step, a feature's too: `text` is shown, read aloud and put in
 * the transcript; a `question` waits for one of its `options` or, with none, for a typed answer.
 */
export interface Step {
  type: string;
  text?: string;
  /** The parts of `text`, or of the `question`, in bold or italic, by where they start. One may lie inside another. */
  emphasis?: Emphasis[];
  question?: string;
  options?: string[];
  /** What the reader may do before answering, such as using the bag. Numbered on from the options. */
  asides?: string[];
  /** Lines in letters of one width, such as a board, for a driver that draws nothing. */
  diagram?: string[];
  /** In a player only: it repeats until a feature's late rules have come. */
  awaitsRules?: true;
  /** Who speaks or acts, as first written. */
  actor?: string;
  /** The actor's or ending's name as the reader sees it, where a translation changes it. */
  label?: string;
}

export type { Emphasis, ShownText };

export interface SayStep extends Step {
  type: 'say';
  actor: string;
  text: string;
  /** The line's own mood, or else the one that the actor is in. */
  mood?: Mood;
}

export interface SceneStep extends Step {
  type: 'scene';
  name: string;
  background?: string;
}

export interface ActionStep extends Step, Route {
  type: 'action';
  actor: string;
  name: string;
  args: Argument[];
  /** It runs beside the next step, and a `pause` waits for them all. */
  together?: boolean;
}

export interface PauseStep extends Step {
  type: 'pause';
  seconds: number;
}

export interface MusicStep extends Step {
  type: 'music';
  file?: string;
}

export interface BackgroundStep extends Step {
  type: 'background';
  background: string;
}

export interface AmbienceStep extends Step {
  type: 'ambience';
  /** None when it clears. */
  ambience?: Ambience;
}

export interface Score {
  raw: number;
  max: number;
  passed: boolean;
}

export interface EndStep extends Step {
  type: 'end';
  ending: string;
  /** An `@final` gave it that name. Otherwise it is only its scene's, which is not written for the reader. */
  isNamed?: boolean;
  variables?: Record<string, string | number | boolean>;
  score?: Score;
}

/** The story cannot go on. */
export interface FaultStep extends Step {
  type: 'fault';
  problem: Problem;
}

/** For the driver alone: set `wording.verbs`, then ask again. */
export interface NeedVerbsStep extends Step {
  type: 'need-verbs';
}

type KnownStep =
  | SayStep
  | SceneStep
  | ActionStep
  | PauseStep
  | MusicStep
  | BackgroundStep
  | AmbienceStep
  | EndStep
  | FaultStep
  | NeedVerbsStep;

export const isStep = <Type extends KnownStep['type']>(
  step: Step | undefined,
  type: Type,
): step is Extract<KnownStep, { type: Type }> => step?.type === type;

/** Whether the step stays until the reader does something about it. */
export const awaitsReader = (step: Step): boolean => step.question !== undefined || step.type === 'end';

/** The same text as a step's question. */
export const asQuestion = ({ text, ...rest }: ShownText): { question: string; emphasis?: Emphasis[] } => ({
  question: text,
  ...rest,
});
