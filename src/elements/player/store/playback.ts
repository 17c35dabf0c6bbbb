import type { PlainReading } from '../../../engine/plain-reading.js';
import { loadVerbs } from '../../../engine/verbs.js';
import type { Json } from '../../../model/state.js';
import { isStep, type ActionStep, type PauseStep, type Step } from '../../../model/step.js';
import { LONGEST_MOVE, type Tempo } from '../../../stage/tempo.js';

/** Whoever shows the steps. */
export interface Presenter {
  /** Starts the step's move. If the story should wait for it, gives a promise of its seconds. */
  move(step: Step): PromiseLike<unknown> | undefined;
  /** Seconds for which its text stays; infinite if the reader sets the pace. */
  readingTime(step: Step): number;
  /** Something, such as a voice, is not done with the step. */
  isHeld(): boolean;
  /** The step has begun. `waits` is false if the next one follows at once. */
  began(step: Step, waits: boolean): void;
}

/** Moves a reading from step to step, in time. */
export class Playback {
  /** The step on show. */
  step?: Step;
  /** The steps that led straight to it. */
  passed: Step[] = [];
  readonly #presenter: Presenter;
  readonly #tempo: Tempo;
  #pending?: () => Step;
  #running = false;
  #stopped = false;
  #due = false;
  #loading = false;
  #readingTime?: number;
  /** The moves that run `together`, each giving its seconds. */
  #moves: PromiseLike<unknown>[] = [];

  constructor(
    readonly reading: PlainReading,
    presenter: Presenter,
    tempo: Tempo,
  ) {
    this.#presenter = presenter;
    this.#tempo = tempo;
  }

  get isOver(): boolean {
    return isStep(this.step, 'end') || isStep(this.step, 'fault');
  }

  /** A resumed reading already has a step, whose move is over. */
  start(): void {
    const { reading } = this;
    this.#go(() => reading.step ?? reading.next());
  }

  next(): void {
    if (!this.reading.asked && !this.isOver && !this.#loading) this.#go(() => this.reading.next());
  }

  accepts(value: unknown): boolean {
    return !this.#pending && this.reading.accepts(value);
  }

  answer(value: number | string, data?: Json, announce?: () => void): void {
    this.#go(() => {
      const step = this.reading.next(value, data);
      announce?.();
      return step;
    });
  }

  /** Gives the line its time anew, if the dialogue time has changed. */
  retime(): void {
    const seconds = this.step?.text === undefined ? undefined : this.#presenter.readingTime(this.step);
    if (this.#readingTime !== (this.#readingTime = seconds)) this.#wait(seconds ?? LONGEST_MOVE);
  }

  /** Nothing holds the step any more. If its time is up, the next follows after a breath. */
  release(): void {
    if (this.#due) this.#wait(0.5);
  }

  stop(): void {
    this.#stopped = true;
    this.#tempo.finish();
  }

  /** A listener may answer from inside a step's event, so steps run in a loop and never inside one another. */
  #go(request: () => Step): void {
    this.#pending = request;
    if (this.#running) return;
    this.#running = true;
    this.#tempo.finish();
    this.passed = [];
    try {
      while (this.#pending && !this.#stopped) {
        const step = this.#pending();
        this.#pending = undefined;
        if (!this.#stopped) this.#begin(step);
      }
    } finally {
      this.#running = false;
    }
  }

  #begin(step: Step): void {
    if (isStep(step, 'need-verbs')) return this.#fetchVerbs();
    const isResumed = !this.step;
    const moves = this.#moves;
    const { signal } = this.#tempo;
    this.step = step;
    this.#due = false;
    const move = !isResumed && this.#presenter.move(step);
    if (move) moves.push(move);

    const {
      seconds = 0,
      together,
      text,
    } = step as Partial<PauseStep> & Pick<ActionStep, 'together' | 'text'>;
    const watches = !together && !!(seconds || moves.length) && /^(action|pause)$/.test(step.type);
    const waits = watches || text !== undefined || !!this.reading.asked || this.isOver;
    if (waits) {
      this.#moves = [];
      this.#readingTime = 0;
      this.retime();
      if (text === undefined) {
        void Promise.all(moves).then(
          (lengths) =>
            signal.aborted || this.#wait(Math.max(seconds, ...lengths.map((it) => Number(it) || 0))),
        );
      }
    } else {
      this.passed = [...this.passed.slice(-20), step];
      this.#pending = () => this.reading.next();
    }
    this.#presenter.began(step, waits);
    // A listener moved on already.
    if (waits && this.#pending && !this.#stopped) this.#tempo.finish();
  }

  #wait(seconds: number): void {
    this.#due = false;
    if (this.reading.asked || this.isOver) return;
    this.#tempo.wait(seconds, () => {
      this.#due = true;
      if (!this.#presenter.isHeld()) this.next();
    });
  }

  /** If they cannot be had, the line shows as written. */
  #fetchVerbs(): void {
    this.#loading = true;
    void loadVerbs(this.reading.wording)
      .catch(console.error)
      .then(() => {
        this.#loading = false;
        if (!this.#stopped) this.next();
      });
  }
}
