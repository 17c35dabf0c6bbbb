/** The part of SCORM 1.2's API that a story needs. Old LMSs answer with other types than text. */
export interface Lms {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** A learner's record in an initialised LMS, which remembers what has yet to reach its server. */
export class LmsRecord {
  /** Each value set since the last commit that worked, and a harmless other one: by default, the one before. */
  readonly #unsent = new Map<string, { value: string; blank: string }>();
  readonly #lms: Lms;
  #hasFailed = false;
  #isOver = false;

  constructor(lms: Lms) {
    this.#lms = lms;
  }

  /** The last commit did not work. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  get(name: string): string {
    return this.#isOver ? '' : `${this.#lms.LMSGetValue(name) ?? ''}`;
  }

  /** An element that cannot be read needs its `blank`. */
  set(name: string, value: string, blank?: string): void {
    if (this.#isOver) return;
    if (value !== this.#unsent.get(name)?.value)
      this.#unsent.set(name, { value, blank: blank ?? this.get(name) });
    this.#lms.LMSSetValue(name, value);
  }

  commit(): void {
    if (this.#isOver) return;
    this.#hasFailed = (this.#hasFailed && !this.#markUnsentAsChanged()) || !this.#send();
    if (!this.#hasFailed) this.#unsent.clear();
  }

  finish(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#lms.LMSFinish('');
  }

  /**
   * Moodle sends only what changed since the last commit, even if that one failed. A bare second try would answer
   * "true" and store nothing, so the lost values are committed as blanks first, and then set again.
   */
  #markUnsentAsChanged(): boolean {
    for (const [name, { blank }] of this.#unsent) this.#lms.LMSSetValue(name, blank);
    const isSent = this.#send();
    for (const [name, { value }] of this.#unsent) this.#lms.LMSSetValue(name, value);
    return isSent;
  }

  /** Some LMSs answer nothing when it works, and some throw when their request fails. */
  #send(): boolean {
    try {
      return `${this.#lms.LMSCommit('')}` !== 'false';
    } catch {
      return false;
    }
  }
}
