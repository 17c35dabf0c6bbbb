import { Controller } from './controller.js';

/** Plays the sound that the author wants to hear. */
export class SoundSample extends Controller {
  readonly #audio = Object.assign(new Audio(), {
    onended: () => this.store.update({ listening: undefined }),
  });

  /** Not after the render: Safari plays only inside the touch. */
  protected override storeChanged(): void {
    const { listening } = this.store.state;
    if (!this.hasChanged('sound', listening)) return;
    if (!listening) return this.#audio.pause();
    this.#audio.src = listening;
    // A second touch interrupts the first, which is no failure.
    this.#audio.play().catch(() => {});
  }

  override hostDisconnected(): void {
    this.store.update({ listening: undefined });
    super.hostDisconnected();
  }
}
