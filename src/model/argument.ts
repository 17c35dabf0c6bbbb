import type { FileKind } from './media-types.js';

export type Argument = string | number;

/** What any action may take, a page's too. `x` is always followed by `y`. A `text` takes the rest of the line, so it comes last. */
export type Parameter = 'x' | 'y' | 'number' | 'seconds' | 'percent' | 'actor' | 'image' | 'sound' | 'text';

/** The language's own may also take a mood, a side of the stage, or a `target`: an actor or a side. */
export type ActionParameter = Parameter | 'mood' | 'side' | 'target';

/** Tells the tools what to offer, check, pack and rename in an argument's place. */
export type ArgumentKind =
  | Exclude<ActionParameter, 'target'>
  | 'ambience'
  /** A built-in character, or an option of its look. */
  | 'look'
  /** What else `@actor` takes, such as `alto 260`. */
  | 'detail'
  | FileKind
  | 'scene'
  /** Anything else that no reader sees, such as a language's code. */
  | 'word'
  /** What an option may have in square brackets. */
  | 'tag'
  | 'variable'
  /** A value or a condition. It takes the rest of the line. */
  | 'expression'
  | 'thing'
  | 'trait'
  | 'stat'
  | 'direction'
  /** A verb, and then the things or actors that it is done to. */
  | 'verb';

/** What stands between two commas. A list of kinds is any one of them. */
export type Slot =
  | ArgumentKind
  | {
      kinds: ArgumentKind[];
      /** What follows its `=`, as in `norte=torre`. */
      afterEquals?: ArgumentKind[];
      /** It stands for all the parts that are left. */
      repeats?: boolean;
    };

export const anyOf = (...kinds: ArgumentKind[]): Slot => ({ kinds });
