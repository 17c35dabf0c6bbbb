import type { OwnAction } from '../../model/inspection.js';
import type { Source } from '../../model/parser.js';
import type { Run } from '../../model/run.js';
import type { Score } from '../../model/step.js';
import type { Line, Story } from '../../model/story.js';
import type { Scanner } from './scanner.js';

export type Value = number | boolean | string;
export type ValueType = 'number' | 'boolean' | 'string';

/** What happens when a branch or an option is taken, such as a key being used up. */
export interface Cost {
  /** What it uses up. */
  key: string;
  pay(): void;
}

export interface Expression {
  /** None if it is faulty, so that one fault is reported once. */
  type?: ValueType;
  /** Adds to `costs` what taking it would cost. */
  value(run: Run, costs?: Cost[]): Value;
  /** The reader may have typed it, so it is never translated, and is compared leniently. */
  isTyped?: boolean;
  /** Only what may stand on the left of `@poner` has it. */
  set?(run: Run, value: Value): void;
}

/** Reads a feature's own kind of operand, such as `tiene llave`. Nothing if this is not one. */
export type Phrase = (scanner: Scanner) => Expression | false | undefined;

export interface Variable extends Expression {
  name: string;
  line: number;
  firstValue: Expression;
  set(run: Run, value: Value): void;
}

export interface StoryAction extends OwnAction {
  definedAt: Source;
  /** The body as read for each different call. */
  expansions: Map<string, { lines?: Line[] }>;
}

export interface Logic {
  variables: Map<string, Variable>;
  /** A later feature adds its own in `beforeReading`. */
  operands: Phrase[];
  actions: Map<string, StoryAction>;
  /** The texts that the author wrote in expressions. */
  literals: Set<string>;
  /** How many lines of story actions have been read. */
  expanded: number;
  /** The arguments of the call whose lines are being read. */
  call?: string;
  /** How many times `identify` has given each name. */
  twins: Map<string, number>;
  /** The share of its questions that a quiz needs right. */
  passPercent?: number;
  score?: { variable: Expression; max?: number; pass?: number };
}

export interface LogicState {
  /** In the order declared. */
  variables: [key: string, value?: Value][];
  /** The scenes that the reader has been in before this visit. */
  visited: string[];
  here?: string;
  /** The options with `[una vez]` that are gone. */
  taken?: string[];
  wasRight?: boolean;
}

export const logicOf = ({ story }: { story: Story }): Logic => story.declared.logic as Logic;

export const memoryOf = ({ state }: Run): LogicState => state.features.logic as LogicState;

/** What a reading holds only between two steps of one scene. Replaying rebuilds it, so it is not saved. */
interface Scratch {
  /** The arguments of each story action under way, the innermost last. */
  calls: Map<string, string>[];
  /** What each option on show would cost. */
  costs: Map<Expression, Cost[]>;
}

const scratches = new WeakMap<Run, Scratch>();

export const scratchOf = (run: Run): Scratch =>
  scratches.get(run) ?? scratches.set(run, { calls: [], costs: new Map() }).get(run)!;

/** How many first tries a reader needs right, of so many. Nothing if everyone passes. */
export const neededOf = (max: number, percent?: number): number | undefined =>
  percent && Math.ceil((max * percent) / 100);

/** What a score is out of and what passes, as far as the story says. */
export function goalOf(holder: { story: Story }, { max }: Score): { max?: number; pass?: number } {
  const { score, passPercent } = logicOf(holder);
  return score ?? { max, pass: neededOf(max, passPercent) };
}
