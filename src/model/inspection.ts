// What tools know of a guion, and what a feature tells them.
import type { ArgumentKind } from './argument.js';
import type { Messages, Problem } from './diagnostic.js';
import type { FileKind } from './media-types.js';
import type { Source } from './parser.js';
import type { Story } from './story.js';
import type { Help, Vocabulary, WordHelp } from './vocabulary.js';

export interface FileMention {
  name: string;
  kind: FileKind;
  line: number;
  column: number;
}

/** A name that a guion brings in through a feature: a variable, a thing, a verb. */
export interface Declaration {
  kind: ArgumentKind;
  name: string;
  line: number;
  /** Its picture is the one that has its name, since it names no other. */
  impliesPicture?: boolean;
}

/** An action that a guion defines with lines of its own. */
export interface OwnAction {
  /** Keys, `actor` first. */
  parameters: string[];
  body: Source[];
}

/** A story, with all that its guion mentions and where. */
export interface Inspection {
  story: Story;
  problems: Problem[];
  rawLines: string[];
  sources: Source[];
  /** Each text that the parser met, and its first line. */
  texts: Map<string, number>;
  files: FileMention[];
  points: { x: number; y: number; line: number }[];
  declarations: Declaration[];
  /** By key. */
  ownActions: Map<string, OwnAction>;
  /** The whole language's, whatever features this story uses. */
  vocabulary: Vocabulary;
}

/** A feature's `authoring.ts`, which no reader downloads. Its functions also get stories that lack the feature. */
export interface FeatureAuthoring {
  /** By directive, as written. A closer needs none. */
  help: Record<string, Help>;
  words?: Partial<Record<ArgumentKind, Record<string, WordHelp>>>;
  declarations?(story: Story): Declaration[];
  ownActions?(story: Story): Map<string, OwnAction> | undefined;
  /** Faults in lines that the parser never read. `inspect` reads another text as this one was read. */
  hiddenFaults?(inspection: Inspection, inspect: (text: string) => Promise<Inspection>): Promise<Problem[]>;
  /** The checker's warnings. */
  check?(inspection: Inspection): Problem[];
  /** Those of `check`. */
  messages?: Messages;
}
