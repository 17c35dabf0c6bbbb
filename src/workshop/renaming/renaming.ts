import { mentionsOf, type Mention } from '../../authoring/mentions.js';
import { fileMatcher } from '../../files/match.js';
import { writeDirective, writeName } from '../../guion/write.js';
import { kindOfFile, type FileKind } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import type { Files } from '../drafts/database.js';
import { declaration, lineDeclaring } from '../files/edits-to-use.js';
import type { Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import type { FileChanges } from '../story/files-field.js';
import { LineChanges } from './line-changes.js';
import { rewritePairs, type Pair } from './strings-files.js';

/** The changes of one rename, while they are gathered. */
export class Renaming {
  readonly mentions: Mention[];
  readonly lines: LineChanges;
  readonly files: FileChanges = new Map();
  /** The path of the file that a written name stands for. */
  readonly match: (name: string, kind: FileKind) => string | undefined;
  readonly #newLines: Edit[] = [];

  constructor(
    readonly analysis: Analysis,
    readonly before: Files,
  ) {
    this.mentions = mentionsOf(analysis);
    this.lines = new LineChanges(analysis.rawLines);
    this.match = fileMatcher(before.keys(), { folder: analysis.story.folder });
  }

  get edits(): Edit[] {
    return [...this.#newLines, ...this.lines.edits];
  }

  rewriteMentions(kind: Mention['kind'], from: string, to: string): void {
    for (const mention of this.mentions)
      if (mention.kind === kind && nameKey(mention.name) === nameKey(from))
        this.lines.replace(mention, writeName(to));
  }

  /** Gives an actor's `@actor` or `@aspecto` this second part, and writes the line if there is none. */
  declare(directive: string, actor: { from: string; to: string }, part: string): void {
    const line = lineDeclaring(this.analysis, directive, actor.from);
    if (line) this.lines.addAfterFirstPart(line, writeName(part));
    else this.#newLines.push(declaration(this.analysis, writeDirective(directive, actor.to, part)));
  }

  /** In every translation and list of voices. */
  rewriteStrings(change: (pair: Pair, isVoices: boolean) => Pair[]): void {
    const voices = (this.analysis.story.voices ?? []).map(({ file }) => this.match(file, 'translation'));
    for (const [path, bytes] of this.before) {
      const changed =
        kindOfFile(path) === 'translation' &&
        rewritePairs(bytes, (pair) => change(pair, voices.includes(path)));
      if (changed) this.files.set(path, changed);
    }
  }
}
