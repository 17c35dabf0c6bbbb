import type { Action } from './action.js';
import type { Problem } from './diagnostic.js';
import type { FileKind } from './media-types.js';
import type { Actor, Argument, Line, Link, Scene, Story } from './story.js';

/** A line of the guion that is neither blank nor a comment. */
export interface Source {
  line: number;
  /** Where `text` starts. */
  column: number;
  /** Trimmed, with each escaped mark masked so that it parts nothing. `plain` unmasks it. */
  text: string;
  /** Its directive's name as a key, if it starts with `@`. */
  directive?: string;
  /** What follows the directive's name. */
  rest: string;
}

export type { FileKind };

/** The parser, as directives and features see it. Its methods take masked text and give plain text. */
export interface Parser {
  readonly story: Story;
  /** Every line of the file as written, the first at 0. */
  readonly rawLines: string[];
  readonly sources: Source[];
  /** The index in `sources` of the next line to read. */
  position: number;
  /** The scene being read; none above the first. */
  readonly scene: Scene | undefined;
  /** Whether the line being read is inside a block. */
  readonly isNested: boolean;
  /** The line being read. */
  source: Source;
  /** The keys of the names that `acts` knows. A feature with actions of its own adds who does them. */
  readonly acting: Set<string>;
  /** Reports at the line being read, or at `at`. The column is that of `values[0]`, if the line holds it. */
  report(reason: string, values?: Problem['values'], among?: Problem['among'], at?: Source): undefined;
  /**
   * Reads up to one of the `closers` (directive keys) and past it. Without one before the next scene, or
   * before an outer block's closer, it reports `unclosed-block` at `opener`, and gives no `closer`.
   */
  block(opener: Source, closers: string[]): { lines: Line[]; closer?: Source };
  /** A text that the reader sees, and so one to translate. */
  text(masked: string): string;
  file(masked: string, kind: FileKind): string;
  /** A coordinate pair, which counts towards finding the origin. */
  point(x: number, y: number): void;
  /** A way to a scene. It reports an unknown one. */
  link(masked: string): Link;
  /** The actor of that name, which joins the cast if it is new. */
  actor(masked: string): Actor;
  /** Whether the name has an `@actor` or does an action anywhere in the guion. */
  acts(key: string): boolean;
  isScene(key: string): boolean;
  /** Nothing if they do not fit the parameters. */
  arguments(parts: string[], wanted: Pick<Action, 'parameters' | 'optional'>): Argument[] | undefined;
}
