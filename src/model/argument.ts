import type { FileKind } from './media-types.js';

export type Argument = string | number;

/** What an action may take. `x` is always followed by `y`. A `text` takes the rest of the line, so it comes last. */
export type Parameter = 'x' | 'y' | 'number' | 'seconds' | 'percent' | 'actor' | 'image' | 'sound' | 'text';

/** Tells the tools what to offer, check, pack and rename in an argument's place. */
export type ArgumentKind =
  | Parameter
  | FileKind
  | 'scene'
  /** Anything else that no reader sees, such as a language's code. */
  | 'word'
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
