import type { Part, Player } from '../player.js';

const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/** The arrow keys move among a question's buttons. */
export class OptionKeys implements Part {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  key({ key, target }: KeyboardEvent): boolean {
    const { host, store } = this.#player;
    const direction = ARROWS.indexOf(key);
    if (direction < 0 || store.state.sheet || (target as Element).closest('input,select')) return false;
    const root = host.shadowRoot!;
    const options = [...root.querySelectorAll<HTMLElement>('.question button')];
    const at = options.indexOf(root.activeElement as HTMLElement);
    options.at(direction < 2 ? Math.max(at, 0) - 1 : (at + 1) % options.length)?.focus();
    return options.length > 0;
  }
}
