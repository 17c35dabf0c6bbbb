// The words of the language, as the checker, the workshop and the docs' tests see them.
import type { ArgumentKind, Slot } from './argument.js';
import type { Message } from './diagnostic.js';

/** What a word does, in a line. Only tools download it. */
export interface Help extends Message {
  example: string;
}

/** A word that has no record in the parser, such as a condition's or a direction's. */
export interface WordHelp extends Help {
  arguments?: Slot[];
  /** It stands between two names, and the first is of one of these kinds: `farol en cofre`. */
  follows?: ArgumentKind[];
}

export interface Term {
  /** As authors write it, with no `@`. */
  name: string;
  /** An action's are those after its name. */
  arguments: Slot[];
  /** The directive that ends the block that this one opens. */
  closer?: string;
  /** The lines of its block are not guion, as a map's rows are not. */
  isVerbatim?: boolean;
  follows?: ArgumentKind[];
  example: string;
  help: Message;
}

/** Each table is by the name's key, in the order in which to teach them. */
export interface Vocabulary {
  /** The kinds of line: scene, speech, action, decision and comment. */
  lines: Help[];
  actions: Map<string, Term>;
  /** `feature` names the one that a directive belongs to, if it is not the core's. */
  directives: Map<string, Term & { feature?: string }>;
  /** The language's own words for a kind of argument. Those of `expression` are the conditions. */
  words: Map<ArgumentKind, Map<string, Term>>;
}
