import { AudioOutput } from '../../../stage/audio-output.js';
import type { Part, Player } from '../player.js';

/** Plays what the steps asked for, as far as the settings and the page allow. */
class Sound implements Part {
  readonly #player: Player;

  constructor(player: Player) {
    const { store, sound } = (this.#player = player);
    store.on('close', () => this.#drop());
    store.on('reading', ({ cause }) => {
      if (cause === 'start' || cause === 'restore') sound.output?.stop();
    });
    store.on('show', () => sound.output?.retry());
  }

  hostUpdate(): void {
    const { host, store, sound } = this.#player;
    const { session } = store;
    if (!session || !sound.unlocked) return;
    const output = (sound.output ??= new AudioOutput(sound.unlocked, session.loaded.locate, () =>
      host.requestUpdate(),
    ));
    store.setOutage(
      'music',
      output.unreachable ? { key: 'download-failed', retry: () => output.retry() } : undefined,
    );
    const due = sound.cues.splice(0);
    output.hold(store.isHeld('paused') || store.isHeld('unseen'));
    if (!sound.audible) return output.stop();
    output.setMusic(session.playback?.reading.state.music);
    for (const step of due) output.playStep(step);
  }

  hostDisconnected(): void {
    this.#drop();
  }

  #drop(): void {
    const { sound } = this.#player;
    sound.output?.stop();
    sound.output = undefined;
  }
}

export const createPart = (player: Player): Part => new Sound(player);
