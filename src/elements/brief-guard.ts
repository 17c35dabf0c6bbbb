/** Is up for a moment after buttons have changed, so that a double tap does not reach the new ones. */
export class BriefGuard {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly ms: number,
    private readonly onLower: () => void,
  ) {}

  get isUp(): boolean {
    return this.#timer !== undefined;
  }

  raise(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.onLower();
    }, this.ms);
  }
}
