import { fault } from '../model/diagnostic.js';
import { featuresOf } from '../model/feature.js';
import { MAX_DEPTH } from '../model/limits.js';
import { nameKey } from '../model/names.js';
import type { Parser, Source } from '../model/parser.js';
import type { Line, Scene } from '../model/story.js';
import { ABOUT } from './about.js';
import { readAction } from './action-line.js';
import { readDecision } from './decision.js';
import { directiveEntries } from './directives.js';
import { Mentions } from './mentions.js';
import { readSceneHeading } from './scene-line.js';
import { plain } from './source.js';
import { speechLine, splitSpeech, type Speech } from './speech.js';
import { STAGING } from './staging.js';

/** Tells each line's kind and hands it to whoever reads that kind. */
export class LineParser extends Mentions implements Parser {
  rawLines: string[] = [];
  readonly sources: Source[] = [];
  position = 0;
  scene: Scene | undefined;
  readonly directives = new Map(directiveEntries([...ABOUT, ...STAGING]));
  /** Directives of features that this guion did not load, for suggestions. */
  otherDirectives: string[] = [];
  /** Tells a faulty action from narration, once the late words have come. */
  readDoubtful?: (parser: Parser) => null | undefined;
  /** The closers of each block that is open. */
  private readonly open: string[][] = [];
  /** A `Título:` or the like whose text is on the next line. */
  private label?: string;
  /** A speaker whose text is on a later line, and the narration that stands in until it comes. */
  protected waiting?: { speech: Speech; standIn: Line; lines: Line[] };

  get isNested(): boolean {
    return this.open.length > 0;
  }

  /** Reads one line outside any block, with all that it opens. */
  readNext(): void {
    this.source = this.sources[this.position++]!;
    if (this.source.text[0] === '[') return this.openScene();
    if (this.scene) return this.readInto(this.scene.lines);

    const { source } = this;
    const lines: Line[] = [];
    if (!this.readPreamble()) this.readInto(lines);
    if (lines.length) this.report('before-first-scene', [], undefined, source);
  }

  block(opener: Source, closers: string[]): { lines: Line[]; closer?: Source } {
    if (this.open.push(closers) > MAX_DEPTH) throw fault('limit.depth', opener.line);
    const lines: Line[] = [];
    let closer: Source | undefined;
    for (let next; !closer && (next = this.sources[this.position]) && next.text[0] !== '[';) {
      if (closers.includes(next.directive!)) closer = next;
      else if (next.directive && this.open.flat().includes(next.directive)) break;
      this.position++;
      this.source = next;
      if (!closer) this.readInto(lines);
    }
    this.open.pop();
    if (!closer)
      this.report('unclosed-block', [`@${opener.directive}`, `@${closers.at(-1)}`], undefined, opener);
    return { lines, closer };
  }

  private openScene(): void {
    const { name, background, flaw } = readSceneHeading(this.source.text, this.story);
    const { scenes } = this.story;
    const twin = scenes.get(nameKey(name));
    // A faulty scene's lines are still read, so that their own faults are reported in the same pass.
    this.scene = { name, line: this.source.line, lines: [] };
    // The background often repeats the name, and the column must not fall there.
    const head = { ...this.source, text: this.source.text.split(',', 1)[0]! };
    if (flaw) this.report(`bad-scene.${flaw}`, [name, plain(background)], undefined, head);
    else if (twin) this.report('duplicate-scene', [name, twin.line], undefined, head);
    else scenes.set(nameKey(name), this.scene);
    if (background && !flaw) this.scene.background = this.file(background, 'image');
  }

  /** Takes the title, author and synopsis from plain lines above the first scene. */
  private readPreamble(): boolean {
    const { source, story } = this;
    if (/^[@{]/.test(source.text)) return false;
    if (source.text[0] === '(' && this.readBracketed() !== undefined) {
      this.report('before-first-scene');
      return true;
    }
    const { speaker = '', text } = splitSpeech(source.text, this);
    const label = speaker
      ? /^(titulo|autor|sinopsis)(a|[ae]s)?$/.exec(nameKey(speaker))?.[1]
      : (this.label ?? (story.title || this.survey.directives.has('titulo') ? 'sinopsis' : 'titulo'));
    this.label = undefined;
    if (!label) this.report('before-first-scene');
    else if (text.trim()) this.directives.get(label)!.read(text, this);
    else this.label = label;
    return true;
  }

  private readInto(lines: Line[]): void {
    const { text, directive } = this.source;
    let line: Line | null | undefined;
    if (directive !== undefined) line = this.readDirective(directive) ?? null;
    for (const feature of featuresOf(this.story)) {
      if (line === undefined) line = feature.readLine?.(this.source, this);
    }
    if (line === undefined && text[0] === '{') line = readDecision(this) ?? null;
    if (line === undefined && text[0] === '(') line = this.readBracketed();
    if (line === undefined) line = this.readSpeech(lines);
    if (line) lines.push(line);
  }

  private readBracketed(): Line | null | undefined {
    const action = readAction(this);
    return action === undefined ? this.readDoubtful?.(this) : action;
  }

  private readDirective(key: string): Line | undefined {
    const { text, rest } = this.source;
    const record = this.directives.get(key);
    if (record) return record.read(rest, this) || undefined;
    const known = (): string[] => [...this.directives.keys(), ...this.otherDirectives];
    return this.report('unknown-directive', [plain(text.split(' ', 1)[0]!.slice(1))], known);
  }

  protected readSpeech(lines: Line[]): Line {
    const speech = splitSpeech(this.source.text, this);
    const { waiting } = this;
    this.waiting = undefined;
    if (speech.speaker && !speech.text.trim()) {
      const standIn = { kind: 'narrate', line: this.source.line, text: plain(this.source.text) };
      this.waiting = { speech, standIn, lines };
      return standIn;
    }
    if (!speech.speaker && waiting?.lines === lines) {
      lines.splice(lines.lastIndexOf(waiting.standIn), 1);
      return speechLine({ ...waiting.speech, text: speech.text }, this);
    }
    return speechLine(speech, this);
  }
}
