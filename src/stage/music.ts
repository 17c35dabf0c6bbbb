import type { AudioChannel } from './audio-channel.js';

/** Levels are counted in twentieths of full volume, and change by one at each tick. */
const LEVELS = 20;
const USUAL_LEVEL = 12;
const LOWERED_LEVEL = 3;
const TICK_MS = 50;

/** A story's music. It has a single channel, so two pieces can never overlap. */
export class Music {
  readonly #channel: AudioChannel;
  #playing?: string;
  #wanted?: string;
  #lowered = false;
  /** Kept here because an iPhone's `volume` takes a value and goes back to 1 a moment later. */
  #level = 0;
  #fade?: ReturnType<typeof setInterval>;

  constructor(channel: AudioChannel) {
    this.#channel = channel;
    channel.element.loop = true;
  }

  /** Fades out what is playing, and then fades this in. */
  set(file?: string): void {
    if (file === this.#wanted) return;
    this.#wanted = file;
    this.#startFade();
  }

  /** Makes room for a voice. */
  lower(lowered: boolean): void {
    this.#lowered = lowered;
    if (this.#playing) this.#startFade();
  }

  stop(): void {
    this.#stopFade();
    this.#playing = this.#wanted = undefined;
    this.#level = 0;
    this.#channel.stop();
  }

  #startFade(): void {
    this.#fade ??= setInterval(() => this.#stepFade(), TICK_MS);
  }

  #stopFade(): void {
    clearInterval(this.#fade);
    this.#fade = undefined;
  }

  #stepFade(): void {
    const { element } = this.#channel;
    const isChanging = this.#playing !== this.#wanted;
    const goal = isChanging || !this.#playing ? 0 : this.#lowered ? LOWERED_LEVEL : USUAL_LEVEL;
    // Where the volume cannot be set, the only way to let a voice be heard is to mute the music.
    element.muted = this.#lowered && element.volume === 1;
    const isThere = this.#level === goal;
    this.#level += Math.sign(goal - this.#level);
    element.volume = this.#level / LEVELS;
    if (!isThere) return;
    if (!isChanging) return this.#stopFade();
    this.#playing = this.#wanted;
    if (this.#playing) this.#channel.play(this.#playing);
    else this.#channel.stop();
  }
}
