import type { PlainReading } from '../../../engine/plain-reading.js';
import type { Json } from '../../../model/state.js';
import { isStep, type Step } from '../../../model/step.js';
import { lineSeconds, type Settings } from '../../../reader/settings.js';
import { Emitter } from './emitter.js';
import { Holds, type HoldKind } from './holds.js';
import { Playback, type Presenter } from './playback.js';
import type { Session } from './session.js';
import type { Failure, Outage, PlayerState, PlayerStatus, ReadingCause, StoreEvents } from './state.js';

/** `randomUUID` is missing from pages served over plain http. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join('-');

/** The one owner of a player's state. Requests come in as calls; views read it, and controllers hear its events. */
export class PlayerStore extends Emitter<StoreEvents> {
  readonly #holds = new Holds();
  readonly #outages = new Map<string, Outage>();
  readonly #settings: () => Settings;
  #state: PlayerState = {};

  constructor(settings: () => Settings) {
    super();
    this.#settings = settings;
  }

  get state(): Readonly<PlayerState> {
    return this.#state;
  }

  /** The story, once it can be read. */
  get session(): Session | undefined {
    return this.#state.loading ? undefined : this.#state.session;
  }

  get playback(): Playback | undefined {
    return this.session?.playback;
  }

  /** The step on show. */
  get step(): Step | undefined {
    return this.playback?.step;
  }

  get outages(): ReadonlyMap<string, Outage> {
    return this.#outages;
  }

  get status(): PlayerStatus {
    const { playback, state } = this;
    if (state.failure) return 'error';
    if (state.loading) return 'loading';
    if (!playback) return state.session ? 'ready' : 'empty';
    if (playback.isOver) return 'ended';
    return this.isHeld('paused') ? 'paused' : playback.reading.asked ? 'deciding' : 'playing';
  }

  update(change: Partial<PlayerState>): void {
    if (Object.entries(change).every(([name, value]) => this.#state[name as 'near'] === value)) return;
    this.#state = { ...this.#state, ...change };
    this.hold('sheet', !!this.#state.sheet);
    this.emit('change', undefined);
  }

  isHeld(name: string): boolean {
    return this.#holds.has(name);
  }

  /** Makes the story wait for a named reason, or drops that reason. */
  hold(name: string, isOn: boolean, kind: HoldKind = 'freeze'): void {
    if (!this.#holds.set(name, isOn ? kind : undefined)) return;
    this.#state.session?.tempo.hold(this.#holds.frozen);
    if (!this.#holds.any) this.playback?.release();
    this.emit('change', undefined);
  }

  /** With no outage, ends the one of that name. All end with their story. */
  setOutage(name: string, outage?: Outage): void {
    if (outage) this.#outages.set(name, outage);
    else if (!this.#outages.delete(name)) return;
    this.emit('change', undefined);
  }

  /** Tries every failed download again. */
  async retry(): Promise<void> {
    this.emit('retry', undefined);
    await Promise.all([...this.#outages.values()].map((outage) => outage.retry()));
  }

  /** Leaves nothing of the last story. */
  close(next: Pick<PlayerState, 'loading' | 'failure'> = {}): void {
    const { session, near, focused } = this.#state;
    session?.playback?.stop();
    if (session) this.emit('close', session);
    this.#state = { near, focused, ...next };
    this.#outages.clear();
    for (const name of ['paused', 'sheet']) this.#holds.set(name);
    this.emit('change', undefined);
  }

  /** The story that was loading can start. */
  ready(session: Session): void {
    session.tempo.hold(this.#holds.frozen);
    this.update({ session, loading: false });
    this.emit('ready', session);
  }

  fail(failure: Failure, ids: { storyId?: string; readingId?: string }): void {
    this.close({ failure });
    this.emit('failure', { ...ids, ...failure });
  }

  pause(isOn: boolean): void {
    this.hold('paused', isOn && !!this.playback);
  }

  startAnew(seed: string | number = newId()): void {
    const { Engine, story, wording } = this.session!;
    this.follow(new Engine(story, { wording, seed }), 'start');
  }

  /** Shows this reading from now on. Without an id it is a new one. */
  follow(reading: PlainReading, cause: ReadingCause, readingId = newId()): void {
    const session = this.session!;
    session.playback?.stop();
    session.readingId = readingId;
    if (cause !== 'retell') {
      this.update({ offered: undefined, notice: undefined, sheet: undefined });
      this.pause(false);
    }
    const playback = new Playback(reading, this.#presenterFor(session, reading.step, cause), session.tempo);
    session.playback = playback;
    this.emit('reading', { session, cause });
    playback.start();
  }

  /** The reading goes on as one of its own, apart from another tab's copy of it. */
  renewReadingId(): void {
    this.session!.readingId = newId();
  }

  /** Anything that does not answer the question on show is ignored. */
  answer(answer: unknown, data?: Json): void {
    const { session, playback } = this;
    if (!session || !playback?.accepts(answer)) return;
    const { step, asked, state } = playback.reading;
    const value = answer as number | string;
    const choice = asked!.choices?.[value as number];
    const scene = session.story.scenes.get(state.scene)!.name;
    this.pause(false);
    this.update({ notice: undefined });
    this.emit('answering', value);
    playback.answer(value, data, () => this.emit('answer', { session, step: step!, scene, value, choice }));
  }

  #presenterFor(session: Session, resumedAt: Step | undefined, cause: ReadingCause): Presenter {
    return {
      move: (step) => {
        let watched: PromiseLike<unknown> | undefined;
        this.emit('move', { session, step, watch: (seconds) => (watched = seconds) });
        return watched;
      },
      readingTime: ({ text = '' }) => lineSeconds(this.#settings(), text),
      isHeld: () => this.#holds.any,
      began: (step, waits) => {
        const resumed = step === resumedAt;
        if (this.#state.notice?.brief || (isStep(step, 'scene') && !resumed))
          this.update({ notice: undefined });
        if (waits) this.emit('show', { session, step });
        const isNews = !(resumed && cause === 'retell') && !isStep(step, 'fault');
        if (isNews) this.emit('step', { session, step, resumed });
        this.emit('change', undefined);
      },
    };
  }
}
