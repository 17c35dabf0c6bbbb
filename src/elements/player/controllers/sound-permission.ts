import { isStep, type ActionStep } from '../../../model/step.js';
import { traitsOf } from '../../../stage/action-traits.js';
import { unlockAudio, unlockSpeech, type UnlockedAudio } from '../../../stage/unlock-audio.js';
import type { Part, Player, SoundAccess } from '../player.js';

/** How many of the last scene's sounds may still play, if their code came late. */
const MAX_LATE_CUES = 4;

/** Phones let a page sound only through what it made inside a touch. This makes that, and keeps what is due until then. */
export class SoundPermission implements Part, SoundAccess {
  unlocked?: UnlockedAudio;
  output?: SoundAccess['output'];
  cues: ActionStep[] = [];
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('step', ({ step }) => {
      if (isStep(step, 'scene')) this.cues = this.unlocked ? this.cues.slice(-MAX_LATE_CUES) : [];
      // A file is worth hearing at the first touch, but a laugh that is over is not.
      const { sound } = traitsOf(step);
      if (sound && (this.unlocked || sound === 'file')) this.cues.push(step as ActionStep);
    });
    player.store.on('close', () => this.#lock());
  }

  get audible(): boolean {
    const { host } = this.#player;
    return host.hub.settings.sound && host.hub.sounding === host;
  }

  claim(): void {
    const { host, store } = this.#player;
    const { hub } = host;
    if (!store.state.session || !host.isConnected) return;
    // Recorded voices read aloud even with the sound off.
    if (hub.settings.sound || hub.settings.readAloud) this.unlocked = unlockAudio(this.unlocked);
    if (hub.settings.readAloud) unlockSpeech();
    if (hub.sounding !== host) {
      hub.sounding = host;
      hub.changed();
    }
    // A render between a radio button's click and its change would undo the change.
    if (!store.state.sheet) host.requestUpdate();
  }

  /** Sound may be turned on outside the player. What was missed while it was off stays missed. */
  hostUpdate(): void {
    const { host, store } = this.#player;
    if (!host.hub.settings.sound) this.cues = [];
    else if (store.playback && this.audible && !this.unlocked) this.claim();
  }

  hostDisconnected(): void {
    const { host } = this.#player;
    if (host.hub.sounding === host) host.hub.sounding = undefined;
    this.#lock();
  }

  #lock(): void {
    void this.unlocked?.context?.close();
    this.unlocked = undefined;
    this.cues = [];
  }
}
