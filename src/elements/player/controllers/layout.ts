import { nameKey } from '../../../model/names.js';
import { placeBubble, placeStrip } from '../../../stage/bubble.js';
import type { Part, Player } from '../player.js';

/** Below this width in pixels, lines move from the stage to a panel under it. `cuento.css` has it too. */
const NARROW = 600;

/** Measures the player, and sets each line in its place. */
export class Layout implements Part {
  readonly #player: Player;
  #width = 0;
  #animationFrame = 0;
  #resizes?: ResizeObserver;
  /** What is measured, since a page may give the element itself padding, or make it inline. */
  #frame: Element | null = null;

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    this.#resizes = new ResizeObserver(() => {
      if (this.#width === this.#frame?.clientWidth) return;
      // Changing height inside the observer would raise its loop error on the host's page.
      cancelAnimationFrame(this.#animationFrame);
      this.#animationFrame = requestAnimationFrame(() => this.#player.host.requestUpdate());
    });
    this.#player.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#frame = null;
    this.#resizes!.disconnect();
    cancelAnimationFrame(this.#animationFrame);
  }

  hostUpdated(): void {
    const { host, store } = this.#player;
    const frame = host.isConnected ? host.renderRoot.querySelector('.frame') : null;
    if (this.#frame !== frame) {
      this.#resizes!.disconnect();
      if (frame) this.#resizes!.observe(frame);
      this.#frame = frame;
    }
    if (!frame) return;
    this.#width = frame.clientWidth;
    const narrow = this.#width < NARROW;
    this.#placeWords(frame.querySelector('.view')!, narrow);
    if (narrow !== store.state.narrow) queueMicrotask(() => store.update({ narrow }));
  }

  /** A line that would hide a face wherever it went goes under the stage, as on a narrow screen. */
  #placeWords(view: HTMLElement, narrow: boolean): void {
    const { store, stage } = this.#player;
    view.parentElement!.className = narrow ? 'narrow' : '';
    view.classList.toggle('below', narrow);
    const figures = stage?.stage.figures;
    const bubble = view.querySelector<HTMLElement>('.bubble');
    const strip = view.querySelector<HTMLElement>('.strip');
    const boxes = [...(figures?.values() ?? [])].map(({ box }) => box);
    const { step } = store;
    const speaker = bubble && figures!.get(nameKey(step!.actor!))?.box;
    if (speaker) bubble.style.setProperty('--speaker', `${(speaker.x + speaker.width / 2) / 10}%`);
    if (narrow) return;
    const width = view.clientWidth;
    // A feature's step has its own scenery, and its own place for words.
    const hides = strip && !placeStrip(strip, width, boxes) && /^(narrate|decision)$/.test(step!.type);
    if (hides || (bubble && !(speaker && placeBubble(bubble, width, speaker, boxes))))
      view.classList.add('below');
  }
}
