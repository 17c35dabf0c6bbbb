import { awaitsReader } from '../../../model/step.js';
import type { Part, Player } from '../player.js';

/** Longer than a double tap, shorter than reading the shortest question. */
const SETTLE_MS = 450;
/** A reader who was tapping through lines needs longer to see that a question has come. */
const AFTER_TAPPING_MS = 900;

/** Keeps a press that was meant for the last line from answering the question that follows it. Presses never prolong it. */
export class PressGuard implements Part {
  readonly #player: Player;
  #timer?: ReturnType<typeof setTimeout>;
  #pressedAt = -Infinity;
  #wasLine = false;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('show', ({ step }) => {
      if (awaitsReader(step)) this.#raise();
      else this.#lower();
      this.#wasLine = !awaitsReader(step);
    });
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'keydown'])
      this.#player.host.addEventListener(type, this.#notePress, true);
  }

  hostDisconnected(): void {
    this.#lower();
  }

  #notePress = (): void => void (this.#pressedAt = performance.now());

  #raise(): void {
    const wasTapping = this.#wasLine && performance.now() - this.#pressedAt < AFTER_TAPPING_MS;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lower(), wasTapping ? AFTER_TAPPING_MS : SETTLE_MS);
    this.#player.store.update({ guarded: true });
  }

  #lower(): void {
    clearTimeout(this.#timer);
    this.#player.store.update({ guarded: false });
  }
}
