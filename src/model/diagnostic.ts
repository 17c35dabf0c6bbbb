import { DIAGNOSTICS, type Severity } from './diagnostic-codes.js';

/** A misspelt name or a stretch of a line, and what to type in its place. */
export interface Fix {
  word: string;
  replacement: string;
  /** Where `word` is, if that may be below the diagnostic's own line. */
  line?: number;
}

export interface Diagnostic {
  severity: Severity;
  code: string;
  /** From 1, as is the column. */
  line: number;
  column: number;
  message: string;
  fix?: Fix;
}

/** A diagnostic before it has words, which only a faulty story downloads. */
export interface Problem {
  /** The code, then optionally a dot and the particular cause: `bad-scene.no-comma`. */
  reason: string;
  line: number;
  column: number;
  /** What stands at `column`. If it holds `values[0]`, `columnOf` points there. */
  text?: string;
  /** For `{0}`, `{1}`… in the message. */
  values?: (string | number)[];
  /** The names that `values[0]` may be a misspelling of. */
  among?: () => Iterable<string>;
  /** One that is known already. */
  fix?: Fix;
}

/** Authors are spoken to in Spanish or English. */
export interface Message {
  es: string;
  en: string;
}

/** By reason. A reason with no message of its own has its code's. */
export type Messages = Record<string, Message>;

export const codeOf = ({ reason }: Pick<Problem, 'reason'>): string => reason.split('.', 1)[0]!;

/** Whatever else stops a story, such as a failed download, is an error. */
export const severityOf = (problem: Pick<Problem, 'reason'>): Severity =>
  DIAGNOSTICS[codeOf(problem)]?.severity ?? 'error';

export const isError = (problem: Problem): boolean => severityOf(problem) === 'error';

/** Thrown to stop reading or playing at once. */
export class StoryFault extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

export const fault = (reason: string, line: number, ...values: (string | number)[]): StoryFault =>
  new StoryFault({ reason, line, column: 1, values });
