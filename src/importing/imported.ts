import type { Diagnostic } from '../model/diagnostic.js';
import type { messages } from './messages/es.js';

export interface Converted {
  /** The guion. */
  text: string;
  /** Its files, by their path from a `guion.txt`. */
  files: Map<string, Uint8Array>;
  /** What was not carried over, at the lines of `text`. */
  warnings: Diagnostic[];
}

export interface ImportedStory extends Converted {
  /** A path that names the story if it has no title. */
  name: string;
}

export type MessageKey = keyof typeof messages;
export type Say = (key: MessageKey, ...values: (string | number)[]) => string;
