import { writeName } from '../../guion/write.js';
import { runsOut } from '../../model/endings.js';
import { nameKey } from '../../model/names.js';
import type { Scene } from '../../model/story.js';
import { sceneAt, wantedScenes, type Analysis } from '../story/analysis.js';
import type { StoryDocument } from '../story/document.js';
import { actorAt, exitOf, insertionLine, lastLineOf } from '../story/insertion.js';
import { words, type Say } from '../words/say.js';
import { sceneHeading } from './fixes.js';

export type NewLine = 'scene' | 'speech' | 'action' | 'decision' | 'ending';

/** What is selected to be typed over. */
const field = (text: string): string => `\${${text.replace(/[{}]/g, '')}}`;

/** The toolbar's buttons: each writes one kind of line where the reader will come to it. */
class LineWriter {
  readonly #cursor: number;
  readonly #scene?: Scene;

  constructor(
    private readonly document: StoryDocument,
    private readonly analysis: Analysis,
    private readonly say: Say,
  ) {
    this.#cursor = document.line;
    this.#scene = sceneAt(analysis.story, this.#cursor);
  }

  speech(): void {
    this.#atCursor(`${field(this.#actor)}: ${field(this.say('newSpeech'))}`);
  }

  action(): void {
    this.#atCursor(`(${this.#actor}, \${})`);
  }

  decision(): void {
    const { say } = this;
    const exit = this.#scene && exitOf(this.#scene);
    if (exit) return this.#refuse(exit.line);
    const options = this.#freeNames(2).map((to, at) => `${field(say('newOption', at + 1))}=${field(to)}`);
    this.#atEndOf(this.#scene, `{${field(say('newQuestion'))}: ${options.join('; ')}}`);
  }

  /** A scene that leads on cannot end too, so the ending goes to one of those that it leads to. */
  ending(): void {
    const { analysis, say } = this;
    const ending = `@final ${field(say('newEnding'))}`;
    const exit = this.#scene && exitOf(this.#scene);
    if (!exit) return this.#atEndOf(this.#scene, ending);
    for (const { scene: key, name } of exit.links ?? []) {
      const scene = analysis.story.scenes.get(key);
      if (!scene) return this.#atEnd(`${this.#newScene(writeName(name))}\n${ending}`);
      if (runsOut(scene.lines)) return this.#atEndOf(scene, ending);
    }
    this.#refuse(exit.line);
  }

  /** The scene that an option waits for, or else one that follows this. */
  scene(): void {
    const [wanted] = wantedScenes(this.analysis);
    if (wanted) return this.#atEnd(this.#newScene(writeName(wanted.name), wanted.line));
    const scene = this.#scene;
    const name = scene ? this.#freeNames(1)[0]! : this.say('firstScene');
    const text = this.#newScene(field(name));
    if (scene && runsOut(scene.lines)) this.#atEndOf(scene, `@ir ${name}\n\n${text}`);
    else this.#atEnd(text);
  }

  get #actor(): string {
    return writeName(actorAt(this.analysis, this.#cursor) ?? this.say('newSpeaker'));
  }

  #freeNames(count: number): string[] {
    const { scenes } = this.analysis.story;
    const wanted = wantedScenes(this.analysis).map(({ name }) => nameKey(name));
    const taken = new Set([...scenes.keys(), ...wanted]);
    return Array.from({ length: taken.size + count }, (_, at) =>
      this.say('newScene', Math.max(scenes.size, 1) + at + 1),
    )
      .filter((name) => !taken.has(nameKey(name)))
      .slice(0, count);
  }

  #newScene(name: string, from = this.#cursor): string {
    return `${sceneHeading(this.analysis, from, name)}\n${field(this.say('newNarration'))}`;
  }

  #atCursor(template: string): void {
    if (this.#scene) this.document.insert(template, insertionLine(this.analysis, this.#cursor));
    else this.#atEndOf(undefined, template);
  }

  /** A guion with no scene gets its first. */
  #atEndOf(scene: Scene | undefined, template: string): void {
    if (scene) this.document.append(template, lastLineOf(this.analysis, scene));
    else this.#atEnd(`[${this.say('firstScene')}]\n${template}`);
  }

  /** At the end of the guion, after an empty line. */
  #atEnd(template: string): void {
    const last = this.analysis.rawLines.findLastIndex((raw) => raw.trim()) + 1;
    this.document.append(last ? `\n${template}` : template, last);
  }

  #refuse(line: number): never {
    this.document.goTo(line);
    throw words.error('alreadyLeaves', line);
  }
}

export const addLine = (document: StoryDocument, analysis: Analysis, kind: NewLine, say: Say): void =>
  new LineWriter(document, analysis, say)[kind]();
