/** A page's own action gets this many seconds to end. */
export const LONGEST_MOVE = 30;

export type Playable = Pick<Animation, 'playState' | 'pause' | 'play' | 'cancel'>;

/** The time of the step on show: its animations and its wait, which pause and end together. */
export class Tempo {
  #animations: Playable[] = [];
  #step = new AbortController();
  #held = false;
  #left = Infinity;
  #since = 0;
  #done?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  /** Aborts when the step is over, whether played out or skipped. */
  get signal(): AbortSignal {
    return this.#step.signal;
  }

  get held(): boolean {
    return this.#held;
  }

  add(animation: Playable): void {
    if (this.#held) animation.pause();
    this.#animations.push(animation);
  }

  /** Replaces any wait under way. Time stands still while held. */
  wait(seconds: number, done?: () => void): void {
    clearTimeout(this.#timer);
    this.#left = seconds;
    this.#since = Date.now();
    this.#done = done;
    if (this.#held || seconds === Infinity) return;
    this.#timer = setTimeout(() => {
      this.#left = Infinity;
      done!();
    }, seconds * 1000);
  }

  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    for (const animation of this.#animations) {
      if (animation.playState !== 'finished') animation[held ? 'pause' : 'play']();
    }
    this.wait(this.#left - (held ? (Date.now() - this.#since) / 1000 : 0), this.#done);
  }

  stopMoves(): void {
    for (const animation of this.#animations.splice(0).reverse()) animation.cancel();
  }

  /** Ends the step at once. The stage already shows where it leads. */
  finish(): void {
    this.wait(Infinity);
    this.stopMoves();
    this.#step.abort();
    this.#step = new AbortController();
  }
}
