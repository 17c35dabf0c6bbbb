import { hash } from '../engine/random.js';
import type { Locator } from '../files/locator.js';
import { nameKey } from '../model/names.js';
import type { ActionStep } from '../model/step.js';
import { traitsOf } from './action-traits.js';
import { AudioChannel } from './audio-channel.js';
import { playLaughOrSob } from './laugh-and-sob.js';
import { Music } from './music.js';
import type { UnlockedAudio } from './unlock-audio.js';

const RECORDING_PATIENCE_MS = 8000;

/** From 0.8 to 1.3, the same for an actor every time. */
export const pitchOf = (actor: string): number => 0.8 + (hash(nameKey(actor)) % 51) / 100;

/** A player's music, sounds and recorded voices. */
export class AudioOutput {
  readonly #context?: AudioContext;
  readonly #channels: AudioChannel[];
  readonly #music: Music;
  readonly #recording: AudioChannel;
  /** The one that has rested longest comes first. */
  readonly #effects: AudioChannel[];
  #stopsOfVoices: (() => void)[] = [];
  #held = false;

  constructor({ context, elements }: UnlockedAudio, locate: Locator, onMusicLost?: () => void) {
    this.#context = context;
    this.#channels = elements.map((element) => new AudioChannel(element, locate));
    const [music, recording, ...effects] = this.#channels;
    music!.onLost = onMusicLost;
    this.#music = new Music(music!);
    this.#recording = recording!;
    this.#effects = effects;
  }

  /** The network is keeping the music away. */
  get unreachable(): boolean {
    return !!this.#channels[0]!.lost;
  }

  /** Makes an action's sound, if it has one. */
  playStep(step: ActionStep): void {
    const { sound } = traitsOf(step);
    if (sound === 'file') this.#playFile(`${step.args[0]}`);
    else if (sound) this.#laughOrSob(sound, pitchOf(step.actor));
  }

  #playFile(file: string): void {
    const resting = this.#effects.findIndex((channel) => channel.isResting);
    const [channel] = this.#effects.splice(Math.max(resting, 0), 1);
    this.#effects.push(channel!);
    channel!.play(file);
  }

  #laughOrSob(kind: 'laugh' | 'sob', pitch: number): void {
    const context = this.#context;
    if (!context || this.#held) return;
    const stop = playLaughOrSob(context, context.destination, kind, pitch);
    this.#stopsOfVoices = [...this.#stopsOfVoices.slice(-20), stop];
  }

  /** Plays a recorded line over lowered music. Gives a function that stops it, to be called in any case. */
  playRecording(file: string, onDone: (wasHeard: boolean) => void): () => void {
    const { element } = this.#recording;
    let reached = 0;
    // A download that hangs fires no event, and the story must not wait for ever.
    const watch = setInterval(() => {
      if (element.currentTime === reached && !this.#held) onDone(false);
      reached = element.currentTime;
    }, RECORDING_PATIENCE_MS);
    this.#music.lower(true);
    this.#recording.play(file, onDone);
    return () => {
      clearInterval(watch);
      this.#recording.stop();
      this.#music.lower(false);
    };
  }

  setMusic(file?: string): void {
    this.#music.set(file);
  }

  hold(held: boolean): void {
    this.#held = held;
    if (held) this.#stopVoices();
    for (const channel of this.#channels) channel.hold(held);
  }

  /** Starts music that the network kept away. A sound's moment has passed, and it is asked for anew each time. */
  retry(): void {
    const [music] = this.#channels;
    if (music!.lost) music!.play(music!.lost);
  }

  /** Silences music and sounds at once. A recording is stopped by whoever plays it. */
  stop(): void {
    this.#stopVoices();
    this.#music.stop();
    for (const channel of this.#effects) channel.stop();
  }

  #stopVoices(): void {
    for (const stop of this.#stopsOfVoices.splice(0)) stop();
  }
}
