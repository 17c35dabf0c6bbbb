import { clamp } from '../model/geometry.js';
import type { Save } from '../model/state.js';
import type { Score } from '../model/step.js';
import { blankOf, interactionOf, type TimedAnswer } from './interactions.js';
import { LmsRecord, type Lms } from './lms-record.js';
import { fromSuspendData, toSuspendData } from './suspend-data.js';
import { timespan } from './timespan.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';

/** One sitting of a learner, as an initialised LMS is told of it. Reading again never lowers a result. */
export class Lesson {
  readonly saved?: Save;
  /** A teacher's preview or a learner's review leaves the record alone. */
  readonly counts: boolean;
  /** The LMS has no room for the learner's exact place. */
  isPlaceLost = false;
  readonly #record: LmsRecord;
  readonly #keepsSaves: boolean;
  readonly #startedAt = performance.now();
  #interactions: number;

  /** `isScored` is for a story with a score, some of whose endings may have none. */
  constructor(
    lms: Lms,
    private readonly isScored = false,
  ) {
    const record = (this.#record = new LmsRecord(lms));
    const kept = fromSuspendData(record.get(SUSPEND_DATA));
    this.counts = !['browse', 'review'].includes(record.get('cmi.core.lesson_mode'));
    this.#keepsSaves = this.counts && kept !== 'newer';
    this.#interactions = Number(record.get('cmi.interactions._count')) || 0;
    if (kept !== 'newer') this.saved = kept;
    if (!this.counts) return;
    if (!['passed', 'failed', 'completed'].includes(record.get(STATUS))) this.#setStatus('incomplete');
    // Said now, since a closing page may get no chance.
    this.#setExit('suspend');
    this.commit();
  }

  /** The last commit did not work. */
  get hasFailed(): boolean {
    return this.#record.hasFailed;
  }

  keep(save: Save): void {
    if (!this.#keepsSaves) return;
    const { data, isExact } = toSuspendData(save);
    this.isPlaceLost = !isExact;
    if (!data) return;
    this.#record.set(SUSPEND_DATA, data);
    this.#setExit('suspend');
  }

  /** Only the tries that score are sent. */
  answer(answered: TimedAnswer): void {
    if (!this.counts || answered.isRight === undefined || !answered.isFirstTry) return;
    const interaction = `cmi.interactions.${this.#interactions++}`;
    for (const [element, value] of interactionOf(answered))
      this.#record.set(`${interaction}.${element}`, value, blankOf(element));
  }

  complete(score?: Score): void {
    if (!this.counts) return;
    const status = this.#record.get(STATUS);
    // SCORM 1.2 allows scores from 0 to 100 only.
    if (score)
      this.#raiseScore(score.max > 0 ? Math.round((score.raw / score.max) * 10_000) / 100 : score.raw);
    // With no score at all, Moodle's gradebook shows 0. An ending that skips a quiz's questions earns none.
    else if (!this.isScored) this.#raiseScore(100);
    if (status !== 'passed' && (score || status !== 'failed'))
      this.#setStatus(!score ? 'completed' : score.passed ? 'passed' : 'failed');
    if (this.#keepsSaves) {
      this.#record.set(SUSPEND_DATA, '');
      this.#setExit('');
    }
    this.isPlaceLost = false;
    this.commit();
  }

  commit(): void {
    this.#record.set('cmi.core.session_time', timespan(performance.now() - this.#startedAt), timespan(0));
    this.#record.commit();
  }

  finish(): void {
    this.commit();
    this.#record.finish();
  }

  #raiseScore(percent: number): void {
    const record = this.#record;
    const before = Number(record.get(SCORE)) || 0;
    record.set('cmi.core.score.min', '0');
    record.set('cmi.core.score.max', '100');
    record.set(SCORE, `${clamp(Math.max(percent, before), 0, 100)}`);
  }

  /** "not attempted" cannot be written back. */
  #setStatus(status: string): void {
    const before = this.#record.get(STATUS);
    this.#record.set(STATUS, status, /^(not attempted)?$/.test(before) ? 'browsed' : before);
  }

  #setExit(exit: 'suspend' | ''): void {
    this.#record.set('cmi.core.exit', exit, exit ? '' : 'suspend');
  }
}
