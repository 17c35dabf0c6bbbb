import type { EMPHASIS } from './emphasis.js';
import type { Action } from './action.js';
import type { Actor } from './actor.js';
import type { Argument } from './argument.js';
import type { Messages } from './diagnostic.js';
import type { Space } from './geometry.js';
import type { Mood } from './mood.js';
import type { Ambience } from './state.js';
import type { Wording, Words } from './words.js';

export type { Actor, Argument, Space };

/** A guion, read. Maps are keyed by `nameKey`, and texts are in the story's own language. */
export interface Story {
  title?: string;
  author?: string;
  synopsis?: string;
  cover?: string;
  age?: number;
  language?: string;
  id?: string;
  folder?: string;
  /** The space in which the author wrote coordinates. */
  space: Space;
  /** In the order written: the first one opens the story. */
  scenes: Map<string, Scene>;
  actors: Map<string, Actor>;
  /** By file or actor name. */
  descriptions: Map<string, string>;
  translations: Translation[];
  /** From `@voces`: files that map a line's text to its recording. */
  voices?: { language: string; file: string }[];
  /** `@dibujos no`: nothing gets a built-in picture. */
  noArt?: boolean;
  actions: Map<string, Action>;
  features: UsedFeature[];
  /** What each feature declared, by the feature's name. */
  declared: Record<string, unknown>;
  /** Puts the reader's names into a text, in a story that has `@personalizar`. */
  personalise?(text: string, wording: Wording): string;
  /** Reads bold and italic, in a story that has a star or a translation. */
  emphasis?: typeof EMPHASIS;
  needsVerbs?: boolean;
  noGoingBack?: boolean;
  /** It has `@puntaje`, or a question with right answers. */
  isScored?: boolean;
  /** The texts with a `\*`, each with its `ESCAPED_STAR`s. As keys, texts have plain stars, as translations do. */
  escapedStars?: Map<string, string>;
}

/** A feature, as all but the parser and the engine see it. Those two have its rules: see `featuresOf`. */
export interface UsedFeature {
  name: string;
  /** Its sentences for `run.word`. */
  words?(language: string): Promise<Words>;
  /** Those of its diagnostics. */
  messages?(): Promise<{ messages: Messages }>;
  /** For the checker and the map: lines outside any scene that may run wherever a line `explores`. */
  everywhere?(story: Story): Line[];
}

export interface Translation {
  language: string;
  file: string;
  credit?: string;
}

export interface Scene {
  name: string;
  line: number;
  background?: string;
  lines: Line[];
}

/** A way to a scene, where the author wrote it. */
export interface Link {
  scene: string;
  name: string;
  line: number;
  /** What the story's map writes on its arrow, such as an exit's direction. */
  label?: string;
}

/** What every line has, so that tools can follow a story without knowing each kind. */
export interface Line {
  kind: string;
  line: number;
  /** Its text or question. A save finds its place again by it. */
  text?: string;
  /** The name of who speaks or acts. */
  actor?: string;
  links?: Link[];
  /** Nested lines, each block of which may or may not run. */
  blocks?: Line[][];
  /** One of its blocks always runs. */
  exhaustive?: boolean;
  /** The reading never goes on to the line below. */
  stops?: boolean;
  /** It ends the story. */
  ends?: boolean;
  /** It hands the scene to the reader. A line that `stops` and leads nowhere goes back to such a scene. */
  explores?: boolean;
}

export interface TextLine extends Line {
  text: string;
}

export interface SayLine extends TextLine {
  actor: string;
  mood?: Mood;
}

export interface ActionLine extends Line {
  actor: string;
  action: string;
  args: Argument[];
}

/** An option of either kind, with what a feature made of its tags. */
export interface Tagged {
  text: string;
  /** From `[si …]`. */
  condition?: unknown;
  /** From `[una vez]`: what a reading remembers it by. */
  once?: string;
  /** From `[correcta]`. */
  isRight?: boolean;
}

export interface OptionsLine<Own extends Tagged = Tagged> extends TextLine {
  options: Own[];
  /** Only a question with a right answer has it. */
  quizId?: string;
}

export interface Option extends Tagged {
  target: string;
}

export type DecisionLine = OptionsLine<Option>;

export interface BackgroundLine extends Line {
  background: string;
}

export interface AmbienceLine extends Line {
  ambience?: Ambience;
}

export interface MusicLine extends Line {
  file?: string;
}

export interface PauseLine extends Line {
  seconds: number;
}
