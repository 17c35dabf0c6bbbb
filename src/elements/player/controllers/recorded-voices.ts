import { loadPairs } from '../../../files/translations.js';
import { matchLanguage } from '../../../i18n/languages.js';
import type { Step } from '../../../model/step.js';
import type { AudioOutput } from '../../../stage/audio-output.js';
import { readAloud, type Phrase } from '../../../stage/read-aloud.js';
import { recordingOf } from '../../../stage/recordings.js';
import type { Part, Player } from '../player.js';
import type { Session } from '../store/session.js';
import { mustKeepQuiet, phrasesOf } from './phrases.js';

type RecordedPhrase = Phrase & { file?: string };

/** Plays `@voces`' recordings in place of the browser's voice, and holds the story for them. */
class RecordedVoices implements Part {
  readonly #player: Player;
  /** For each story, each language's files by their lines. */
  readonly #files = new WeakMap<Session, Map<string, Map<string, string>>>();
  #phrases = new WeakMap<Step, RecordedPhrase[]>();
  #playing?: { step: Step; stop?(): void };
  #done?: Step;

  constructor(player: Player) {
    this.#player = player;
  }

  async prepare(session: Session): Promise<void> {
    const { store } = this.#player;
    const byLanguage = this.#files.get(session) ?? new Map<string, Map<string, string>>();
    this.#files.set(session, byLanguage);
    const results = await Promise.allSettled(
      (session.story.voices ?? []).map(async (voices) => {
        const files = await loadPairs(session.loaded, voices);
        if (files)
          byLanguage.set(voices.language, new Map([...(byLanguage.get(voices.language) ?? []), ...files]));
      }),
    );
    if (session !== store.state.session) return;
    this.#phrases = new WeakMap();
    const hasFailed = results.some(({ status }) => status === 'rejected');
    store.setOutage(
      'voices',
      hasFailed ? { key: 'download-failed', retry: () => this.prepare(session) } : undefined,
    );
  }

  /** A class's voices are part of its story, so they play with the sound on, and not only when reading aloud. */
  voices(step: Step): boolean {
    const { host, sound } = this.#player;
    const { sound: isSoundOn, readAloud } = host.hub.settings;
    return !!sound.output && (isSoundOn || readAloud) && this.#phrasesOf(step).some(({ file }) => file);
  }

  hostUpdate(): void {
    const { store, sound } = this.#player;
    const { step } = store;
    const isDue = step && step !== this.#done && !mustKeepQuiet(this.#player) && this.voices(step);
    if ((isDue ? step : undefined) === this.#playing?.step) return;
    this.#stop();
    if (!isDue) return;
    this.#playing = { step };
    store.hold('recording', true, 'linger');
    store.update({ speaking: true });
    this.#say(this.#phrasesOf(step), 0, sound.output!);
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #phrasesOf(step: Step): RecordedPhrase[] {
    const session = this.#player.store.session!;
    const byLanguage = this.#files.get(session);
    const withFile = (phrase: Phrase): RecordedPhrase => {
      const files = byLanguage?.get(matchLanguage([...byLanguage.keys()], phrase.language) ?? '');
      return {
        ...phrase,
        file: files && recordingOf(files, { ...phrase, speaker: step.actor }, session.text),
      };
    };
    if (!this.#phrases.has(step)) this.#phrases.set(step, phrasesOf(step, this.#player).map(withFile));
    return this.#phrases.get(step)!;
  }

  /** What has no recording, or one that fails, is left to the browser's voice if the reader wants that. */
  #say(phrases: RecordedPhrase[], index: number, output: AudioOutput): void {
    const { host, store } = this.#player;
    const playing = this.#playing!;
    const phrase = phrases[index];
    playing.stop?.();
    playing.stop = undefined;
    if (!phrase) {
      this.#done = playing.step;
      return this.#stop();
    }
    const next = (): void => this.#say(phrases, index + 1, output);
    const synthesise = (): void => {
      if (!host.hub.settings.readAloud) return next();
      playing.stop?.();
      playing.stop = readAloud(
        [phrase],
        (word) => store.update({ spokenWord: { ...word, phrase: index } }),
        next,
      );
    };
    store.update({ spokenWord: undefined });
    if (!phrase.file) return synthesise();
    playing.stop = output.playRecording(phrase.file, (wasHeard) => {
      if (playing === this.#playing) (wasHeard ? next : synthesise)();
    });
  }

  #stop(): void {
    const { store } = this.#player;
    const playing = this.#playing;
    if (!playing) return;
    this.#playing = undefined;
    playing.stop?.();
    // The browser's voice may have begun the next step already.
    if (!store.isHeld('voice')) store.update({ speaking: false, spokenWord: undefined });
    store.hold('recording', false);
  }
}

export const createPart = (player: Player): Part => new RecordedVoices(player);
