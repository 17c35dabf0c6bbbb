import { addFeatures } from '../features/add-features.js';
import { decodeText, type Input } from '../guion/decode.js';
import { LineParser } from '../guion/line-parser.js';
import { readGuion, type ReadOptions } from '../guion/read.js';
import { splitLines } from '../guion/source.js';
import { splitSpeech } from '../guion/speech.js';
import { columnOf } from '../model/column.js';
import type { FileMention, Inspection } from '../model/inspection.js';
import type { FileKind } from '../model/parser.js';
import type { Line } from '../model/story.js';
import { explainBrackets } from './brackets.js';
import { loadAuthoring, loadVocabulary } from './vocabulary.js';

export type { FileMention, Inspection };

export type InspectOptions = Pick<ReadOptions, 'actions' | 'breathe'>;

export async function inspectGuion(input: Input, options: InspectOptions = {}): Promise<Inspection> {
  const seen: Pick<Inspection, 'sources' | 'texts' | 'files' | 'points'> = {
    sources: [],
    texts: new Map(),
    files: [],
    points: [],
  };
  class Parser extends LineParser {
    override readonly sources = seen.sources;

    override text(masked: string): string {
      const text = super.text(masked);
      if (!seen.texts.has(text)) seen.texts.set(text, this.source.line);
      return text;
    }

    override file(masked: string, kind: FileKind): string {
      const name = super.file(masked, kind);
      const column = columnOf({ ...this.source, values: [name] });
      seen.files.push({ name, kind, line: this.source.line, column });
      return name;
    }

    /** Unless its text surely follows, a line that ends in a colon may show, and so needs a translation. */
    protected override readSpeech(lines: Line[]): Line {
      const line = super.readSpeech(lines);
      const next = this.sources[this.position]?.text ?? '[';
      if (this.waiting && (/^[[{(@]/.test(next) || splitSpeech(next, this).speaker))
        this.text(this.source.text);
      return line;
    }

    override point(x: number, y: number): void {
      super.point(x, y);
      seen.points.push({ x, y, line: this.source.line });
    }
  }
  const { story, problems } = await readGuion(input, { ...options, addFeatures, Parser });
  const isUnread = problems.some(({ reason }) => /^(not-a-guion|limit\.size)/.test(reason));
  const [vocabulary, parts] = await Promise.all([loadVocabulary(), loadAuthoring()]);
  return {
    ...seen,
    story,
    problems: explainBrackets(problems, seen.sources),
    rawLines: isUnread ? [] : splitLines(decodeText(input)),
    declarations: parts.flatMap((part) => part.declarations?.(story) ?? []),
    ownActions: new Map(parts.flatMap((part) => [...(part.ownActions?.(story) ?? [])])),
    vocabulary,
  };
}
