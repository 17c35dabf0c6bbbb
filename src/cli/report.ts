import { diagnose } from '../authoring/check.js';
import { tidy } from '../guion/source.js';
import { explain } from '../i18n/diagnostics/explain.js';
import type { Diagnostic, Problem } from '../model/diagnostic.js';
import type { OpenedStory } from './open-story.js';
import { stderr, widthOf, type Output } from './terminal.js';
import type { Messages } from './messages.js';

const BEFORE_CARET = 60;
const EXCERPT_LENGTH = 100;

export interface Report {
  file: string;
  rawLines: string[];
  diagnostics: Diagnostic[];
}

/** All that the parser and the checker find in a story. */
export async function reportOn(
  { file, name, files, inspection }: OpenedStory,
  { lang }: Messages,
): Promise<Report> {
  return {
    file,
    rawLines: inspection.rawLines,
    diagnostics: await diagnose(inspection, { files, name, lang }),
  };
}

/** Each diagnostic as `file:line:column`, then its line with a caret. */
export function printReport(
  output: Output,
  { say }: Messages,
  { file, rawLines, diagnostics }: Report,
): void {
  for (const { severity, code, line, column, message } of diagnostics) {
    const colour = severity === 'error' ? 'red' : 'yellow';
    output.line(
      ['bold', `${file}:${line}:${column}:`],
      ' ',
      [colour, `${say(severity)} ${code}:`],
      ` ${message}`,
    );
    const text = tidy(rawLines[line - 1] ?? '').trimEnd();
    if (!text) continue;
    const start = Math.max(0, column - 1 - BEFORE_CARET);
    const [cutStart, cutEnd] = [start ? '…' : '', text.length > start + EXCERPT_LENGTH ? '…' : ''];
    const gutter = `${line}`.padStart(5);
    output.line(['dim', `${gutter} | `], cutStart + text.slice(start, start + EXCERPT_LENGTH) + cutEnd);
    const indent = ' '.repeat(widthOf(cutStart + text.slice(start, column - 1)));
    output.line(['dim', `${' '.repeat(gutter.length)} | `], indent, [colour, '^']);
  }
}

export const warn = ({ say }: Messages, text: string): void =>
  stderr.line(['yellow', `${say('warning')}: `], text);

export const hasError = (diagnostics: Diagnostic[]): boolean =>
  diagnostics.some(({ severity }) => severity === 'error');

/** Prints problems on standard error, and tells whether any is an error. */
export async function warnOf(
  problems: Problem[],
  { file, inspection: { story, rawLines } }: OpenedStory,
  messages: Messages,
): Promise<boolean> {
  const diagnostics = await explain(problems, story, messages.lang);
  printReport(stderr, messages, { file, rawLines, diagnostics });
  return hasError(diagnostics);
}
