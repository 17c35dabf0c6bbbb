import { toSource } from '../../guion/source.js';
import { MAX_LINE_LENGTH } from '../../model/limits.js';
import type { Source } from '../../model/parser.js';

/** A change to a guion by whole lines, counted from 1 as they were before it. */
export interface Edit {
  line: number;
  text: string;
  /** The text is new, and goes before that line. Past the last line, it goes at the end. */
  isNew?: boolean;
  /** The cursor goes to the end of it. */
  takesCursor?: boolean;
  /** With the cursor, this many of its last letters are selected, to be typed over. */
  selectsLast?: number;
}

export const indentOf = (line = ''): string => /^\s*/.exec(line)![0];

/** A line as the parser sees it, however long. */
export const sourceOf = (raw: string, line = 1): Source | undefined =>
  toSource(raw.slice(0, MAX_LINE_LENGTH), line);

/** The lines with a given directive. */
export const directiveLines = (lines: string[], directive: string): Source[] =>
  lines.flatMap((raw, at) => {
    const source = raw.includes('@') && sourceOf(raw, at + 1);
    return source && source.directive === directive ? source : [];
  });
