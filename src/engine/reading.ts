import { featuresOf } from '../model/feature.js';
import type { Choice, Flow, Offer, Reply, Run } from '../model/run.js';
import { SAVE_VERSION, type Checkpoint, type Json, type Save } from '../model/state.js';
import type { EndStep, SceneStep, Step } from '../model/step.js';
import type { DecisionLine, Scene, Story } from '../model/story.js';
import { fillIn } from '../model/words.js';
import { copy, PlainReading, type PlainOptions } from './plain-reading.js';

export interface ReadingOptions extends PlainOptions {
  /** Starts at the last of these, without its answers. `resume` replays those too. */
  checkpoints?: Checkpoint[];
}

export const hasDecision = ({ answers }: Checkpoint): boolean => answers.some(({ minor }) => !minor);

export const canGoBack = ({ story, checkpoints }: PlainReading): boolean =>
  !story.noGoingBack && checkpoints.some(hasDecision);

/** The core's decision, with conditions and asides. */
function* decision({ text, options }: DecisionLine, run: Run): Flow {
  const features = featuresOf(run.story);
  const answer = yield* run.choose(() => ({
    question: text,
    choices: options.filter(({ condition }) => !condition || features.some((f) => f.holds?.(condition, run))),
  }));
  if (!answer) return;
  const { condition, target } = answer.choice;
  if (condition) for (const feature of features) feature.taken?.(condition, run);
  return { scene: target };
}

/** One reading of any story: call `next` for each step. The same seed and answers give the same steps. */
export class Reading extends PlainReading implements Run {
  constructor(story: Story, { checkpoints = [], ...options }: ReadingOptions = {}) {
    super(story, options);
    for (const checkpoint of checkpoints) this.checkpoints.push(checkpoint);
    this.state = copy(this.checkpoints.pop()?.state ?? this.state);
    this.runners = { ...this.runners, decision };
    for (const { runners } of featuresOf(story)) Object.assign(this.runners, runners);
    for (const feature of featuresOf(story)) feature.start?.(this);
  }

  /** The next step. A question needs its answer: an option's index, or text. The last step repeats. */
  override next(value?: Reply['value'], data?: Json): Step {
    if (this.asked && !this.accepts(value)) throw new RangeError(`${value} does not answer the question`);
    return super.next(value, data);
  }

  save(): Save {
    return copy({ version: SAVE_VERSION, checkpoints: this.checkpoints, reached: this.reached });
  }

  get canGoBack(): boolean {
    return canGoBack(this);
  }

  *choose<Chosen extends Choice>(
    offer: () => Offer<Chosen>,
  ): Flow<{ choice: Chosen; data?: Json } | undefined> {
    const labels = (choices: Choice[]): string[] =>
      choices.map(({ text, label }) => label ?? this.text(text));
    for (;;) {
      const { question, choices, step: own, withoutAsides } = offer();
      if (!choices.length) return;
      const step: Step = {
        type: 'decision',
        question: this.text(question),
        options: labels(choices),
        ...own,
      };
      const asides = withoutAsides ? [] : featuresOf(this.story).flatMap((it) => it.asides?.(this) ?? []);
      if (asides.length) step.asides = labels(asides);
      this.asked = { question, choices: [...choices, ...asides] };
      const { value, data } = (yield step)!;
      const choice = choices[value as number];
      if (choice) return { choice, data };
      yield* asides[(value as number) - choices.length]!.run();
    }
  }

  override text(original: string): string {
    const fill = (piece: string): string =>
      featuresOf(this.story).reduce((text, feature) => feature.fill?.(text, this) ?? text, piece);
    return (this.wording.pairs?.get(original) ?? original).split('\\$').map(fill).join('$');
  }

  word(key: string, ...values: (string | number)[]): string {
    return fillIn(this.wording.words?.[key] ?? key, values);
  }

  protected override *visit(scene: Scene): Flow {
    const { state } = this;
    if (!state.stay) yield this.enter(scene);
    const resumed = state.at && Object.hasOwn(this.runners, state.at) && { kind: state.at, line: scene.line };
    const jump = yield* this.lines(resumed ? [resumed] : scene.lines);
    if (jump && 'scene' in jump) {
      delete state.at;
      delete state.stay;
    }
    return jump;
  }

  protected override enter(scene: Scene): SceneStep {
    const step = super.enter(scene);
    for (const feature of featuresOf(this.story)) feature.enter?.(this);
    step.background = this.state.background;
    return step;
  }

  protected override end(ending: string): EndStep {
    const step = super.end(ending);
    for (const feature of featuresOf(this.story)) Object.assign(step, feature.end?.(this));
    return step;
  }
}
