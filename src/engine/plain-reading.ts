import { fault, StoryFault } from '../model/diagnostic.js';
import type { ShownText } from '../model/emphasis.js';
import { withoutStars } from '../model/stars.js';
import { MAX_CHECKPOINTS, MAX_SILENT_STEPS } from '../model/limits.js';
import type { Mood } from '../model/mood.js';
import type { FirstTry } from '../model/quiz.js';
import type { Choice, Flow, PlainRun, Reply, Asked, Jump } from '../model/run.js';
import type { ActorState, Checkpoint, Json, Save, State } from '../model/state.js';
import type { EndStep, FaultStep, SceneStep, Step } from '../model/step.js';
import type { Argument, Line, Scene, Story } from '../model/story.js';
import type { Wording } from '../model/words.js';
import { act, say, showActor } from './actors.js';
import { draw, seedGenerators } from './random.js';
import { RUNNERS } from './runners.js';
import { showText } from './text.js';

export const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

export interface PlainOptions {
  seed?: string | number;
  wording?: Wording;
}

const MARK_LENGTH = 48;

/** All that a first line needs: a story with no features, from its start. `Reading` adds the rest. */
export class PlainReading implements PlainRun {
  state: State;
  readonly wording: Wording;
  readonly checkpoints: Checkpoint[] = [];
  /** At the scored questions, in the order answered. A plain story has none. */
  readonly firstTries: FirstTry[] = [];
  /** The last step given. */
  step?: Step;
  asked?: Asked;
  reached: Save['reached'];
  protected runners = RUNNERS;
  private readonly flow = this.play();
  private readonly marks = new Map<string, number>();
  /** The state in which each scene was last entered, since there was anything to read. */
  private readonly silentVisits = new Map<string, string>();
  private line?: Line;
  private silence = 0;

  constructor(
    readonly story: Story,
    { seed = 0, wording = {} }: PlainOptions = {},
  ) {
    const [scene = ''] = story.scenes.keys();
    this.wording = wording;
    this.state = { scene, actors: [], random: seedGenerators(seed), features: {} };
  }

  /** Whether `next` would take this as the answer to the question that waits. */
  accepts(value: unknown): boolean {
    const choices = this.asked?.choices;
    return choices
      ? typeof value === 'number' && !!choices[value]
      : !!this.asked && typeof value === 'string';
  }

  /** The next step. A question needs an answer that it `accepts`. The last step repeats. */
  next(value?: Reply['value'], data?: Json): Step {
    if (this.asked) {
      const { question, choices } = this.asked;
      const { text, target, minor } = choices?.[value as number] ?? { text: value as string };
      this.checkpoints.at(-1)!.answers.push(copy({ question, text, target, minor, data }));
      this.asked = undefined;
      this.marks.clear();
    }
    try {
      const { value: step } = this.flow.next({ value: value!, data });
      if (step) this.note(step);
    } catch (error) {
      if (!(error instanceof StoryFault)) throw error;
      this.step = { type: 'fault', problem: error.problem } as FaultStep;
    }
    return this.step!;
  }

  *lines(lines: Line[]): Flow {
    for (const line of lines) {
      if (++this.silence > MAX_SILENT_STEPS) throw fault('limit.steps', line.line);
      const jump = yield* this.runners[line.kind]!((this.line = line), this);
      if (jump) return jump;
    }
  }

  *ask(question: string, step: Step, choices?: Choice[]): Flow<Reply['value']> {
    this.asked = { question, choices };
    return (yield step)!.value;
  }

  say(actor: string, text: string, mood?: Mood): Flow<void> {
    return say(actor, text, this, this.wording, mood);
  }

  act(actor: string, action: string, args: Argument[]): Flow<void> {
    return act(actor, action, args, this);
  }

  show(actor: string): ActorState {
    return showActor(actor, this);
  }

  text(original: string): string {
    return this.shown(original).text;
  }

  shown(original: string): ShownText {
    return showText(original, this.story, this.wording);
  }

  random(low: number, high: number, generator: keyof State['random'] = 'story'): number {
    return low + Math.floor(draw(this.state.random, generator) * (high - low + 1));
  }

  protected *visit(scene: Scene): Flow {
    yield this.enter(scene);
    return yield* this.lines(scene.lines);
  }

  protected enter({ name, background }: Scene): SceneStep {
    for (const actor of this.state.actors) {
      delete actor.visible;
      delete actor.keepsFacing;
    }
    delete this.state.speakers;
    if (background) this.state.background = background;
    return { type: 'scene', name, background: this.state.background };
  }

  protected end(ending: string, isNamed?: boolean): EndStep {
    const step: EndStep = { type: 'end', ending: ending.replaceAll('\\$', '$') };
    if (isNamed) step.isNamed = true;
    const label = this.text(ending);
    if (label !== step.ending) step.label = label;
    return step;
  }

  private note(step: Step): void {
    this.step = step;
    if (step.type === 'need-verbs') return;
    if (step.text !== undefined || this.asked) {
      this.silence = 0;
      this.silentVisits.clear();
    }
    const mark = withoutStars(this.line?.text ?? this.line?.kind ?? '').slice(0, MARK_LENGTH);
    const count = (this.marks.get(mark) ?? 0) + 1;
    this.marks.set(mark, count);
    this.reached = [mark, count];
  }

  private keepCheckpoint(): void {
    const { state, checkpoints, silentVisits } = this;
    const json = JSON.stringify(state);
    // The same state again can only go round for ever, so the reader need not sit through the limit.
    if (silentVisits.get(state.scene) === json) throw fault('limit.steps', this.line?.line ?? 1);
    silentVisits.set(state.scene, json);
    if (checkpoints.push({ state: JSON.parse(json) as State, answers: [] }) > MAX_CHECKPOINTS) {
      // The start and the first decision stay, so that going back always leads there.
      const last = !checkpoints[0]!.answers.length && checkpoints[1]!.answers.length ? 1 : 0;
      checkpoints.splice(last, 2, { ...checkpoints[last]!, gap: true });
    }
  }

  private *play(): Flow<void> {
    const { story, state } = this;
    for (;;) {
      const scene = story.scenes.get(state.scene);
      if (!scene) throw fault('unknown-scene', this.line?.line ?? 1, state.scene);
      this.keepCheckpoint();
      this.marks.clear();
      this.line = undefined;
      const jump: Jump = (yield* this.visit(scene)) ?? { ending: scene.name };
      if ('ending' in jump) return void (yield this.end(jump.ending, jump.isNamed));
      Object.assign(state, jump);
    }
  }
}
