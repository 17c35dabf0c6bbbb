import type { Step } from '../../../model/step.js';
import { readAloud, type Phrase } from '../../../stage/read-aloud.js';
import type { Part, Player } from '../player.js';
import { mustKeepQuiet, phrasesOf } from './phrases.js';

/** Reads the step on show aloud while the reader wants that, and holds the story for it. */
export class ReadAloud implements Part {
  readonly #player: Player;
  #reading?: { step: Step; stop(): void };
  #done?: Step;
  /** A voice that never finished is not waited for again until the setting is turned on anew. */
  #stuck = false;

  constructor(player: Player) {
    this.#player = player;
  }

  hostUpdate(): void {
    const step = this.#stepToRead();
    if (step === this.#reading?.step) return;
    this.#stop();
    const phrases = step ? phrasesOf(step, this.#player) : [];
    if (step && phrases.length) this.#read(step, phrases);
  }

  #stepToRead(): Step | undefined {
    const { host, store, parts } = this.#player;
    const { hub } = host;
    const { step } = store;
    this.#stuck &&= hub.settings.readAloud;
    if (!step || step === this.#done || !hub.settings.readAloud || this.#stuck) return;
    if (mustKeepQuiet(this.#player) || parts.all.some((part) => part.voices?.(step))) return;
    return step;
  }

  #read(step: Step, phrases: Phrase[]): void {
    const { host, store } = this.#player;
    const { hub } = host;
    store.hold('voice', true, 'linger');
    store.update({ speaking: !hub.voiceTrouble });
    const stop = readAloud(
      phrases,
      (spokenWord) => store.update({ spokenWord }),
      (outcome, language) => {
        this.#done = step;
        this.#stuck = outcome === 'voice-stuck';
        hub.voiceTrouble = outcome === 'spoken' ? undefined : { reason: outcome, language };
        this.#stop();
        hub.changed();
      },
    );
    this.#reading = { step, stop };
  }

  #stop(): void {
    const { store } = this.#player;
    const reading = this.#reading;
    if (!reading) return;
    this.#reading = undefined;
    reading.stop();
    store.update({ speaking: false, spokenWord: undefined });
    store.hold('voice', false);
  }
}
