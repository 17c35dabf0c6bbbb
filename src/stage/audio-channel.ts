import type { Locator } from '../files/locator.js';
import { isUnreachable } from '../files/reachable.js';

/** One audio element, and the file that it should be playing. A missing sound is silence. */
export class AudioChannel {
  readonly element: HTMLAudioElement;
  /** The network kept this file away. */
  lost?: string;
  onLost?: () => void;
  readonly #locate: Locator;
  #held = false;
  /** The browser would not play before a touch. */
  #refused = false;
  /** The file is over, or there is none. */
  #onDone?: (wasHeard: boolean) => void;
  #turn = 0;

  constructor(element: HTMLAudioElement, locate: Locator) {
    this.element = element;
    this.#locate = locate;
  }

  get isResting(): boolean {
    return this.element.ended || !this.element.src;
  }

  /** Tries each place where the file may be. With `onDone`, a refusal ends it too. */
  play(file: string, onDone?: (wasHeard: boolean) => void): void {
    const { element } = this;
    const urls = this.#locate(file, 'sound').map(({ url }) => url);
    const left = [...urls];
    this.#turn++;
    this.lost = undefined;
    this.#onDone = onDone;
    const tryNext = (): void => {
      const url = left.shift();
      if (!url) return void this.#giveUp(file, urls);
      element.src = url;
      if (!this.#held) this.#resume();
    };
    element.onerror = tryNext;
    element.onended = () => onDone?.(true);
    tryNext();
  }

  /** Also tries again what was refused, in case the reader has touched the page since. */
  hold(held: boolean): void {
    if (held === this.#held && !this.#refused) return;
    this.#held = held;
    this.#refused = false;
    if (held) this.element.pause();
    else if (!this.isResting) this.#resume();
  }

  stop(): void {
    const { element } = this;
    this.#turn++;
    this.lost = this.#onDone = undefined;
    element.onerror = element.onended = null;
    if (!element.src) return;
    element.pause();
    element.removeAttribute('src');
    element.load();
  }

  async #giveUp(file: string, urls: string[]): Promise<void> {
    const onDone = this.#onDone;
    this.stop();
    const turn = this.#turn;
    // Later, because a file with no place at all gets here before `play` has returned.
    queueMicrotask(() => turn === this.#turn && onDone?.(false));
    if (!(await isUnreachable(urls)) || turn !== this.#turn) return;
    this.lost = file;
    this.onLost?.();
  }

  #resume(): void {
    const onDone = this.#onDone;
    this.element.play().catch(({ name }: Error) => {
      if (name !== 'NotAllowedError') return;
      if (onDone) onDone(false);
      else this.#refused = true;
    });
  }
}
