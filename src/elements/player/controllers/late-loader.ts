import type { Step } from '../../../model/step.js';
import type { Part, Player } from '../player.js';
import { storedProgress } from '../requests.js';

/** For this long after the first line, the connection is left to its pictures. */
const PICTURES_FIRST_MS = 400;
/** A story that opens without words may move for this long before it must have a pause button. */
const WORDLESS_MS = 4000;

/** Decides when the deferred parts are fetched: soon after the first line, or as soon as something needs them. */
export class LateLoader implements Part {
  readonly #player: Player;
  #timer?: ReturnType<typeof setTimeout>;
  #hasSpoken = false;
  #hasAskedForSound = false;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('show', ({ step }) => this.#follow(step));
  }

  hostUpdate(): void {
    const { host, store, parts, sound } = this.#player;
    // After a failure it is the reader, the network or the next step that tries again, and never a render.
    if (parts.loaded || store.outages.has('parts')) return;
    const hasSound = sound.unlocked && (sound.cues.length || store.playback?.reading.state.music);
    if (hasSound && !this.#hasAskedForSound) {
      this.#hasAskedForSound = true;
      // If it fails, it is asked for again with the rest.
      parts.loadSound().catch(() => {});
    }
    if (store.status === 'ready' && this.#coverNeedsThem()) this.#load();
    else if (store.playback && host.hub.settings.readAloud) this.#load();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** It was put back, and the timer that would have fetched its buttons is gone. */
  hostConnected(): void {
    if (this.#timer) this.#load();
  }

  /** For stars, the choice of language, the way back to a library, or a voice for the first line. */
  #coverNeedsThem(): boolean {
    const { host, store } = this.#player;
    const hasRead = storedProgress(this.#player, 'endings') ?? storedProgress(this.#player, 'save');
    const isTranslated = store.session!.story.translations.length > 0;
    return !!(host.chosen || host.hostRatings || host.hub.settings.readAloud || hasRead || isTranslated);
  }

  #follow(step: Step): void {
    if (this.#player.parts.loaded) return;
    const hasWords = !!(step.text ?? step.question);
    if (this.#hasSpoken || step.type === 'end') return this.#load();
    if (hasWords) clearTimeout(this.#timer);
    if (hasWords || !this.#timer)
      this.#timer = setTimeout(() => this.#load(), hasWords ? PICTURES_FIRST_MS : WORDLESS_MS);
    this.#hasSpoken = hasWords;
  }

  #load(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    void this.#player.parts.load();
  }
}
