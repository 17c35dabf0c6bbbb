import type { Edit } from '../story/edits.js';

/** A stretch of a line. Its columns count from 1, and `endColumn` is just past it. */
export interface Stretch {
  line: number;
  column: number;
  endColumn: number;
}

/** Gathers changes within lines, each by its place in the lines as they were. */
export class LineChanges {
  readonly #byLine = new Map<number, (Stretch & { text: string })[]>();

  constructor(private readonly lines: string[]) {}

  replace(stretch: Stretch, text: string): void {
    this.#byLine.set(stretch.line, [...(this.#byLine.get(stretch.line) ?? []), { ...stretch, text }]);
  }

  /** Makes it a directive's second part. */
  addAfterFirstPart(line: number, text: string): void {
    const column = /^(?:\\.|[^,])*?(?=\s*(?:,| #|$))/.exec(this.lines[line - 1]!)![0].length + 1;
    this.replace({ line, column, endColumn: column }, `, ${text}`);
  }

  get edits(): Edit[] {
    return [...this.#byLine].map(([line, changes]) => {
      let text = this.lines[line - 1]!;
      for (const change of [...changes].sort((a, b) => b.column - a.column))
        text = text.slice(0, change.column - 1) + change.text + text.slice(change.endColumn - 1);
      return { line, text };
    });
  }
}

/** Where a name stands as a whole word, with its capitals, and not as a variable. */
export function wholeWordsIn(text: string, name: string): number[] {
  const found = [];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length))
    if (!/[\p{L}\d_$@]$/u.test(text.slice(0, at)) && !/^[\p{L}\p{M}\d_]/u.test(text.slice(at + name.length)))
      found.push(at);
  return found;
}

export const replaceWord = (text: string, from: string, to: string): string =>
  wholeWordsIn(text, from).reduceRight(
    (result, at) => result.slice(0, at) + to + result.slice(at + from.length),
    text,
  );
