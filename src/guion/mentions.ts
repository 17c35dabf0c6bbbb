import { readArguments, readSide } from '../actions/arguments.js';
import type { Action } from '../model/action.js';
import { fault, isError, StoryFault, type Problem } from '../model/diagnostic.js';
import { ESCAPED_STAR } from '../model/stars.js';
import { MAX_ACTORS } from '../model/limits.js';
import { nameKey, namesIn } from '../model/names.js';
import type { FileKind, Source } from '../model/parser.js';
import type { Actor, Argument, Link, Story } from '../model/story.js';
import { plain, withoutComment, plainBut } from './source.js';
import type { Survey } from './survey.js';

const MOST_PROBLEMS = 10_000;

/** The half of the parser that takes note of what lines mention: names, texts, files and faults. */
export class Mentions {
  source: Source = { line: 1, column: 1, text: '', rest: '' };
  readonly problems: Problem[] = [];
  /** The keys of the scenes that something leads to. */
  readonly reached = new Set<string>();
  /** The first line with a negative coordinate. */
  negativeAt?: Source;
  /** How far any coordinate lies from the origin. */
  readonly reach = { x: 0, y: 0 };

  constructor(
    readonly story: Story,
    protected readonly survey: Survey,
  ) {}

  report(reason: string, values?: Problem['values'], among?: Problem['among'], at = this.source): undefined {
    this.keep({ reason, line: at.line, column: at.column, text: at.text, values, among });
  }

  /** Past a list that nobody would read, warnings are let go and an error stops the reading. */
  keep(problem: Problem): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push(problem);
    else if (isError(problem)) throw new StoryFault(problem);
  }

  text(masked: string): string {
    const text = plain(masked);
    if (masked.includes(ESCAPED_STAR))
      (this.story.escapedStars ??= new Map()).set(text, plainBut(ESCAPED_STAR, masked));
    return text;
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a tool's parser takes note of it
  file(masked: string, _kind: FileKind): string {
    return plain(masked)
      .replace(/^["“](.*)["”]$/, '$1')
      .replaceAll('\\$', '$');
  }

  point(x: number, y: number): void {
    if (x < 0 || y < 0) this.negativeAt ??= this.source;
    this.reach.x = Math.max(this.reach.x, Math.abs(x));
    this.reach.y = Math.max(this.reach.y, Math.abs(y));
  }

  link(masked: string): Link {
    const name = plain(this.isScene(nameKey(plain(masked))) ? masked : withoutComment(masked) || masked);
    const scene = nameKey(name);
    this.reached.add(scene);
    if (!this.isScene(scene)) this.report('unknown-scene', [name], () => namesIn(this.story.scenes));
    return { scene, name, line: this.source.line };
  }

  actor(masked: string): Actor {
    const name = plain(masked);
    const key = nameKey(name);
    const { actors } = this.story;
    if (!actors.has(key)) {
      if (actors.size >= MAX_ACTORS) throw fault('limit.actors', this.source.line);
      actors.set(key, { name: this.text(name), line: this.source.line, acts: this.acts(key) });
    }
    return actors.get(key)!;
  }

  get acting(): Set<string> {
    return this.survey.acting;
  }

  acts(key: string): boolean {
    return this.acting.has(key);
  }

  isScene(key: string): boolean {
    return this.survey.scenes.has(key);
  }

  arguments(parts: string[], wanted: Pick<Action, 'parameters' | 'optional'>): Argument[] | undefined {
    return readArguments(parts, wanted)?.map((arg, index, args) => {
      const kind = wanted.parameters[index];
      if (kind === 'x' && typeof arg === 'number') this.point(arg, args[index + 1] as number);
      if (typeof arg === 'number') return arg;
      if (kind === 'image' || kind === 'sound') return this.file(arg, kind);
      if (kind === 'actor' || (kind === 'target' && !readSide(arg))) return this.actor(arg).name;
      return kind === 'text' ? this.text(arg) : arg;
    });
  }
}
