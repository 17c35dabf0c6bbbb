import { writeComment } from '../guion/write.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { MAX_GUION_BYTES } from '../model/limits.js';
import type { Converted, MessageKey, Say } from './imported.js';
import { refusal } from './refusal.js';

type Cause = MessageKey extends infer Key ? (Key extends `skipped.${infer Name}` ? Name : never) : never;

const LONGEST_QUOTE = 300;

/** A guion as an importer writes it, with a comment and a warning for all that it leaves out. */
export class GuionLines {
  /** How many blocks are open. */
  depth = 0;
  private readonly lines: { text: string; warning?: string }[] = [];
  private size = 0;

  constructor(private readonly say: Say) {}

  get length(): number {
    return this.lines.length;
  }

  add(...texts: string[]): void {
    for (const text of texts) {
      if ((this.size += text.length + 1) > MAX_GUION_BYTES) throw refusal('twine.long');
      this.lines.push({ text: '  '.repeat(this.depth) + text });
    }
  }

  skip(source: string, cause: Cause = 'markup'): void {
    const quote = source.slice(0, LONGEST_QUOTE).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ');
    const warning = this.say(`skipped.${cause}`, source.length > LONGEST_QUOTE ? `${quote}…` : quote);
    this.add(writeComment(warning));
    this.lines.at(-1)!.warning = warning;
  }

  truncate(length: number): void {
    this.lines.length = length;
  }

  followedBy(other?: GuionLines): Omit<Converted, 'files'> {
    const all = [...this.lines, ...(other?.lines ?? [])];
    if (all[0]?.text === '') all.shift();
    const warnings = all.flatMap(({ warning }, at): Diagnostic[] =>
      warning
        ? [{ severity: 'warning', code: 'not-imported', line: at + 1, column: 1, message: warning }]
        : [],
    );
    return { text: all.map(({ text }) => `${text}\n`).join(''), warnings };
  }
}
