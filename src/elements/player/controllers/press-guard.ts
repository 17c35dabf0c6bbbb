import { awaitsReader } from '../../../model/step.js';
import type { Part, Player } from '../player.js';

/** Longer than a double tap, shorter than reading the shortest question. */
const SETTLE_MS = 450;
/** A reader who was tapping through lines needs longer to see that a question has come. */
const AFTER_TAPPING_MS = 900;

/** Taps this close in time and place are one run. */
const RUN = { gapMs: 600, px: 32 };

/** Keeps a press that was meant for the last line from answering the question that follows it, for a fixed time. */
export class PressGuard implements Part {
  readonly #player: Player;
  #timer?: ReturnType<typeof setTimeout>;
  #pressedAt = -Infinity;
  #wasLine = false;
  /** Where a finger has been tapping since before the ending. */
  #run?: { x: number; y: number };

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

  #notePress = (event: Event): void => {
    const { clientX: x = NaN, clientY: y = NaN } = event as PointerEvent;
    const run = this.#run;
    const now = performance.now();
    const goesOn = run && now - this.#pressedAt < RUN.gapMs && Math.hypot(x - run.x, y - run.y) < RUN.px;
    const hasEnded = this.#player.store.status === 'ended';
    this.#pressedAt = now;
    this.#run = goesOn || !hasEnded ? { x, y } : undefined;
    // The last card's buttons lose the ending, so taps that began on the story never reach them.
    if (goesOn && hasEnded) this.#raise();
  };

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
