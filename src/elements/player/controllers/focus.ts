import type { Part, Player } from '../player.js';

/** Takes the focus to each new card or sheet, and back from a sheet to whatever opened it. */
export class Focus implements Part {
  readonly #player: Player;
  #shown?: unknown;
  #opener?: HTMLElement | null;

  constructor(player: Player) {
    this.#player = player;
  }

  key({ key }: KeyboardEvent): boolean {
    const { store } = this.#player;
    if (key !== 'Escape' || !store.state.sheet) return false;
    store.update({ sheet: undefined });
    return true;
  }

  hostUpdate(): void {
    const { host, store } = this.#player;
    if (store.state.sheet) this.#opener ??= host.shadowRoot!.activeElement as HTMLElement | null;
  }

  /** Only a player that had the focus moves it. */
  hostUpdated(): void {
    const { host, store } = this.#player;
    const { sheet, focused } = store.state;
    const root = host.shadowRoot!;
    const latest = root.querySelector<HTMLElement>(sheet ? '.sheet' : '.card[tabindex]');
    const isNew = this.#shown !== (this.#shown = sheet ?? store.step ?? store.status);
    const opener = sheet ? undefined : this.#opener;
    if (opener) this.#opener = undefined;
    const isAdrift = !root.activeElement || (!!opener && root.activeElement.matches('.view'));
    // Safari gives a clicked button no focus, but a sheet that the reader opened must have it.
    if (!(focused || (sheet && isNew)) || !(isAdrift || isNew)) return;
    const inner = latest?.querySelector<HTMLElement>('[data-focus],.question input');
    (opener?.isConnected ? opener : (inner ?? latest))?.focus({ preventScroll: true });
    if (sheet && isNew) latest!.firstElementChild!.scrollIntoView({ block: 'nearest' });
    if (sheet?.startsAtEnd && isNew) latest!.lastElementChild!.scrollTo(0, 1e9);
  }
}
