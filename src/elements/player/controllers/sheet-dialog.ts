import type { Step } from '../../../model/step.js';
import type { Sheet } from '../../../stage/feature-view.js';
import type { Part, Player } from '../player.js';
import { sheetStyles, sheetView } from '../views/sheet.js';

/** A second tap this soon and this near is the other half of the one that opened or closed a sheet. */
const DOUBLE_TAP = { ms: 500, px: 32 };

/** Shows the store's sheet as a modal dialog, and gives the focus back when it closes. */
export class SheetDialog implements Part {
  readonly #player: Player;
  #open?: { sheet: Sheet; opener: HTMLElement | null; step?: Step };
  #lastClick?: { event: MouseEvent; sheet?: Sheet };

  readonly styles = [sheetStyles];
  readonly views = { overlay: sheetView };

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    this.#player.host.shadowRoot!.addEventListener('click', this.#dropEcho as EventListener, true);
  }

  hostDisconnected(): void {
    this.#player.store.update({ sheet: undefined });
  }

  hostUpdated(): void {
    const { host, store } = this.#player;
    const { sheet } = store.state;
    const root = host.shadowRoot!;
    const open = this.#open;
    if (sheet === open?.sheet || !host.isConnected) return;
    if (sheet) {
      this.#open = { opener: root.activeElement as HTMLElement | null, step: store.step, ...open, sheet };
      const dialog = root.querySelector('dialog')!;
      if (!dialog.open) dialog.showModal();
      (
        dialog.querySelector<HTMLElement>('[data-focus]') ?? dialog.querySelector<HTMLElement>('.sheet-body')!
      ).focus();
      if (sheet.startsAtEnd) dialog.querySelector('.sheet-body')!.scrollTo(0, 1e9);
      return;
    }
    this.#open = undefined;
    // A reader who used something from the bag goes on with the story.
    const { opener, step } = open!;
    const target =
      step === store.step && opener?.isConnected ? opener : root.querySelector<HTMLElement>('.view');
    target?.focus({ preventScroll: true });
  }

  #dropEcho = (event: MouseEvent): void => {
    if (!event.isTrusted || !event.detail) return;
    const { sheet } = this.#player.store.state;
    const last = this.#lastClick;
    const isEcho =
      last &&
      last.sheet !== sheet &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.screenX - last.event.screenX, event.screenY - last.event.screenY) < DOUBLE_TAP.px;
    if (!isEcho) return void (this.#lastClick = { event, sheet });
    event.preventDefault();
    event.stopPropagation();
  };
}
