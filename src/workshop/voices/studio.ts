import type { RecordedLine } from '../../authoring/recorded-lines.js';
import type { Scene } from '../../model/story.js';
import type { WorkshopStore } from '../store.js';
import type { OpenStory } from '../story/open-story.js';
import { startTake, type Take } from './microphone.js';
import { loadEncoder, toMp3 } from './mp3.js';
import { recordingsOf, setRecording, type Recordings } from './recordings.js';
import { words } from './words.js';

/** A take that nobody stops ends by itself, and is kept. */
const LONGEST_SECONDS = 120;
const METER_MS = 80;

/** The state of the dialog: which line is up, and what the microphone is doing. */
export class Studio {
  phase: 'idle' | 'opening' | 'recording' | 'saving' = 'idle';
  /** Shows how loud the take is. It changes too often to go through a render. */
  readonly meter = Object.assign(document.createElement('span'), { className: 'level' });
  recordings!: Recordings;
  /** The lines of each scene that has any. */
  scenes = new Map<Scene, RecordedLine[]>();
  #index = 0;
  #take?: Take;
  #isClosed = false;

  constructor(
    private readonly store: WorkshopStore,
    readonly story: OpenStory,
  ) {}

  get line(): RecordedLine | undefined {
    return this.recordings.lines[this.#index];
  }

  /** The line before or after this one. */
  neighbour(way: 1 | -1): RecordedLine | undefined {
    return this.recordings.lines[this.#index + way];
  }

  async read(): Promise<void> {
    const { analysis, lines } = (this.recordings = await recordingsOf(this.story));
    const scenes = [...analysis.story.scenes.values()];
    this.scenes = new Map();
    let at = 0;
    for (const line of lines) {
      while ((scenes[at + 1]?.line ?? Infinity) <= line.line) at++;
      if (!this.scenes.get(scenes[at]!)?.push(line)) this.scenes.set(scenes[at]!, [line]);
    }
    this.#index = Math.max(0, Math.min(this.#index, lines.length - 1));
  }

  show(line?: RecordedLine): void {
    if (!line || this.phase !== 'idle') return;
    this.#index = this.recordings.lines.indexOf(line);
    this.store.update({ listening: undefined, notice: undefined });
  }

  /** Starts a take, or stops the one under way. */
  press(): void {
    if (this.phase !== 'idle') return this.#take?.stop();
    this.phase = 'opening';
    this.store.update({ listening: undefined, notice: undefined });
    void this.store.attempt(() => this.#record(this.line!).finally(() => this.#enter('idle')));
  }

  /** What was being said is kept. */
  close(): void {
    this.#isClosed = true;
    this.#take?.stop();
    this.store.update({ listening: undefined, notice: undefined });
  }

  #enter(phase: Studio['phase']): void {
    this.phase = phase;
    this.store.refresh();
  }

  async #record(line: RecordedLine): Promise<void> {
    const take = (this.#take = await startTake());
    // Nobody is asked to speak until what they say can be kept.
    const Encoder = await loadEncoder().catch((error) => (take.stop(), Promise.reject(error)));
    if (this.#isClosed) return take.stop();
    this.#enter('recording');
    const limit = setTimeout(take.stop, LONGEST_SECONDS * 1000);
    const watch = setInterval(
      () => this.meter.style.setProperty('--level', `${Math.sqrt(take.level())}`),
      METER_MS,
    );
    const recorded = await take.recorded;
    clearTimeout(limit);
    clearInterval(watch);
    this.#enter('saving');
    await setRecording(this.story, line, await toMp3(recorded, Encoder));
    await this.read();
    if (this.#isClosed) this.store.notify({ text: words.in(this.store.language)('kept') });
  }
}
