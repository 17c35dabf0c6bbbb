import { type ShownText } from '../model/emphasis.js';
import { featuresOf } from '../model/feature.js';
import type { FirstTry } from '../model/quiz.js';
import type { Choice, Flow, Offer, Reply, Run, Asked } from '../model/run.js';
import { SAVE_VERSION, type Checkpoint, type Json, type Save } from '../model/state.js';
import { asQuestion, type EndStep, type SceneStep, type Step } from '../model/step.js';
import type { Scene, Story } from '../model/story.js';
import { fillIn } from '../model/words.js';
import { describeAnswer } from './answered.js';
import { copy, PlainReading, type PlainOptions } from './plain-reading.js';
import { showText } from './text.js';

export interface ReadingOptions extends PlainOptions {
  /** Starts at the last of these, without its answers. `resume` replays those too. */
  checkpoints?: Checkpoint[];
  firstTries?: readonly FirstTry[];
}

/** What a save keeps of a move, with its `data`. */
const MOVE = '@mover';

export const hasDecision = ({ answers }: Checkpoint): boolean => answers.some(({ minor }) => !minor);

export const canGoBack = ({ story, checkpoints }: PlainReading): boolean =>
  !story.noGoingBack && checkpoints.some(hasDecision);

/** One reading of any story: call `next` for each step. The same seed and answers give the same steps. */
export class Reading extends PlainReading implements Run {
  constructor(story: Story, { checkpoints = [], firstTries = [], ...options }: ReadingOptions = {}) {
    super(story, options);
    for (const tried of firstTries) this.firstTries.push(tried);
    for (const checkpoint of checkpoints) this.checkpoints.push(checkpoint);
    this.state = copy(this.checkpoints.pop()?.state ?? this.state);
    this.runners = { ...this.runners };
    for (const { runners } of featuresOf(story)) Object.assign(this.runners, runners);
    for (const feature of featuresOf(story)) feature.start?.(this);
  }

  /** The next step. A question needs its answer: an option's index, or text. The last step repeats. */
  override next(value?: Reply['value'], data?: Json): Step {
    if (this.asked && !this.accepts(value)) throw new RangeError(`${value} does not answer the question`);
    const answered = this.asked?.quiz && describeAnswer(this, value!);
    if (answered?.isFirstTry) {
      const { id, question, answer, isRight, rightAnswers } = answered;
      this.firstTries.push({ id, question, answer, isRight, rightAnswers } as FirstTry);
    }
    return super.next(value, data);
  }

  /** Changes the state while a question waits, if it allows moves. Moves in a row are saved, and undone, as one. */
  move(data: Json): void {
    const index = this.asked?.choices?.findIndex(({ text }) => text === MOVE) ?? -1;
    if (index < 0) return;
    const { answers } = this.checkpoints.at(-1)!;
    if (answers.at(-1)?.text === MOVE) answers.pop();
    this.next(index, data);
  }

  save(): Save {
    const { checkpoints, reached, firstTries } = this;
    return copy({ version: SAVE_VERSION, checkpoints, reached, ...(firstTries.length && { firstTries }) });
  }

  get canGoBack(): boolean {
    return canGoBack(this);
  }

  *askToType(question: string, step: Step, about: Pick<Asked, 'quiz' | 'takes'>): Flow<string> {
    this.asked = { question, ...about };
    return (yield step)!.value as string;
  }

  *choose<Chosen extends Choice>(
    offer: () => Offer<Chosen>,
  ): Flow<{ choice: Chosen; data?: Json } | undefined> {
    const labels = (choices: Choice[]): string[] =>
      choices.map(({ text, label }) => label ?? this.text(text));
    for (;;) {
      const { question, choices, extras = [], move, step: own, withoutAsides, quiz } = offer();
      if (!choices.length) return;
      const step: Step = {
        type: 'decision',
        ...(!own?.question && asQuestion(this.shown(question))),
        options: labels(choices),
        ...own,
      };
      const asides = withoutAsides ? [] : featuresOf(this.story).flatMap((it) => it.asides?.(this) ?? []);
      if (asides.length + extras.length) step.asides = labels([...asides, ...extras]);
      const moves: Choice[] = move ? [{ text: MOVE, minor: move.minor }] : [];
      const all = [...choices, ...asides, ...extras, ...moves];
      for (;;) {
        this.asked = { question, choices: all, ...(quiz && { quiz }) };
        const { value, data } = (yield step)!;
        const choice = all[value as number]!;
        const aside = asides.find((each) => each === choice);
        if (moves.includes(choice)) move!.apply(data);
        else if (!aside) return { choice: choice as Chosen, data };
        else {
          yield* aside.run();
          break;
        }
      }
    }
  }

  override shown(original: string): ShownText {
    const fill = (piece: string): string =>
      featuresOf(this.story).reduce((text, feature) => feature.fill?.(text, this) ?? text, piece);
    return showText(original, this.story, this.wording, fill);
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

  protected override end(ending: string, isNamed?: boolean): EndStep {
    const step = super.end(ending, isNamed);
    for (const feature of featuresOf(this.story)) Object.assign(step, feature.end?.(this));
    return step;
  }
}
