import type { Part, Player } from '../player.js';

const FIRST_CONTROLS = ['[data-focus]', '.question input', '[part~=option]'];

/** Takes the focus to each new question or card, if the player had it. */
export class Focus implements Part {
  readonly #player: Player;
  #shown?: unknown;

  constructor(player: Player) {
    this.#player = player;
  }

  /** A card itself gets the focus where one key too many must not press anything. Enter then goes to its main button. */
  key({ key, target, repeat }: KeyboardEvent): boolean {
    const main =
      (target as Element).matches('.card') && (target as Element).querySelector<HTMLElement>('.row .primary');
    if (key !== 'Enter' || repeat || !main || this.#player.store.state.guarded) return false;
    main.focus();
    return true;
  }

  hostUpdated(): void {
    const { host, store } = this.#player;
    const root = host.shadowRoot!;
    if (store.state.sheet) return;
    const shown = store.step ?? store.status;
    const isNew = shown !== this.#shown;
    this.#shown = shown;
    const card = root.querySelector<HTMLElement>('.card[tabindex]');
    if (!isNew || !card || !store.state.focused) return;
    const control = FIRST_CONTROLS.map((selector) => card.querySelector<HTMLElement>(selector)).find(Boolean);
    (control ?? card).focus({ preventScroll: true });
  }
}
