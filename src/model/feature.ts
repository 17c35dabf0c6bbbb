import type { Slot } from './argument.js';
import type { Parser, Source } from './parser.js';
import type { Aside, Flow, Run } from './run.js';
import type { Save } from './state.js';
import type { EndStep } from './step.js';
import type { Line, Story, UsedFeature, OptionsLine, Tagged } from './story.js';

/** Reads what follows `@name`. It gives a line to run, or nothing if it only declares. */
export type Directive = (rest: string, parser: Parser) => Line | undefined | void;

/** Runs one kind of line, which it may take as its own narrower type. */
export type Runner<Engine = Run> = { run(line: Line, run: Engine): Flow }['run'];

/** A directive's record. Its help loads apart: see `Help`. */
export interface DirectiveRecord {
  /** In lower case and without accents, so that it is its own key. */
  name: string;
  arguments?: Slot[];
  /** The directive that ends the block that this one opens. It needs no record. */
  closer?: string;
  /** The lines of its block are not guion, as a map's rows are not. */
  isVerbatim?: boolean;
  read: Directive;
}

/** The rules of a lazy part of the language: no DOM, no clock. Each hook runs for every feature, in order. */
export interface Feature extends Pick<UsedFeature, 'messages' | 'everywhere'> {
  directives: DirectiveRecord[];
  /** By line kind. */
  runners: Record<string, Runner>;
  /**
   * Rules that a player fetches after the first line. A runner that lacks them repeats a step that `awaitsRules`.
   * `isNeededBy` says whether a save can only be replayed with them.
   */
  late?: { load(): Promise<void>; isNeededBy(save: Save): boolean };

  /** Before any line is read. */
  beforeReading?(parser: Parser): void;
  /** Takes over a line that is no scene or directive. `null` drops it; `undefined` leaves it to the core. */
  readLine?(source: Source, parser: Parser): Line | null | undefined;
  /** Reads the inside of a tag on a decision's option, such as `una vez`. */
  readTag?(masked: string, option: Tagged, parser: Parser): void;
  /** A decision has been read whole. */
  readOptions?(line: OptionsLine, parser: Parser): void;
  afterReading?(parser: Parser): void;

  /** Fills in what the state lacks and drops what the story no longer has: for a new reading and a restored one. */
  start?(run: Run): void;
  /** On entering a scene, before its step. */
  enter?(run: Run): void;
  /** Puts variables into a text. */
  fill?(text: string, run: Run): string;
  /** What the reader may do before answering a question. */
  asides?(run: Run): Aside[];
  end?(run: Run): Partial<EndStep>;
}

/** The rules of a story's features. `Story` cannot name their type, which is made of its own. */
export const featuresOf = (story: Story): Feature[] => story.features as (UsedFeature & Feature)[];
