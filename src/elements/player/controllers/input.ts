import type { Part, Player } from '../player.js';

const CONTROLS = 'button,input,select,label,textarea,a';

/** Whether the event comes from such an element inside the player. */
const isIn = ({ target }: Event, selector: string): boolean => !!(target as Element).closest(selector);

/** The reader's touches and keys. Only those inside the player are heard, so the page keeps its own. */
export class Input implements Part {
  readonly #player: Player;
  #lastWasControl = false;

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    const root = this.#player.host.shadowRoot!;
    // On the way down, so that sound is unlocked before the click does anything.
    root.addEventListener('click', this.#claimSound, true);
    root.addEventListener('click', this.#click as EventListener);
    root.addEventListener('keydown', this.#key as EventListener);
  }

  hostUpdate(): void {
    const { host, store } = this.#player;
    store.update({ focused: !!host.shadowRoot!.activeElement });
  }

  /** The control that had the focus may be gone. */
  hostUpdated(): void {
    const { host, store } = this.#player;
    const root = host.shadowRoot!;
    if (store.state.focused && !root.activeElement)
      root.querySelector<HTMLElement>('.view')?.focus({ preventScroll: true });
  }

  #claimSound = (): void => this.#player.sound.claim();

  #click = (event: MouseEvent): void => {
    const onControl = isIn(event, CONTROLS);
    // The second half of a double tap on a button must not skip the line that the first one brought.
    const isEcho = event.detail === 2 && this.#lastWasControl;
    this.#lastWasControl = onControl;
    if (!onControl && !isEcho && isIn(event, '.view') && !isIn(event, '.card,.notice')) this.#goOn();
  };

  #key = (event: KeyboardEvent): void => {
    const { parts, sound } = this.#player;
    if (event.altKey || event.ctrlKey || event.metaKey || !isIn(event, '.frame')) return;
    if (parts.all.some((part) => part.key?.(event))) {
      sound.claim();
      return event.preventDefault();
    }
    if (event.key !== ' ' && event.key !== 'Enter') return;

    sound.claim();
    const movesOn = !isIn(event, `${CONTROLS},.sheet,.list`);
    if (movesOn || event.repeat) event.preventDefault();
    if (movesOn && !event.repeat) this.#goOn();
  };

  /** What a touch on the story, Space and Enter all do. */
  #goOn(): void {
    const { host, store } = this.#player;
    if (store.status === 'playing') host.next();
    else if (store.status === 'ready' || store.status === 'paused') host.play();
  }
}
