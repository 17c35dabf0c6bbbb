import { nameKey } from '../../../model/names.js';
import { placeBubble, placeStrip } from '../../../stage/bubble.js';
import { chooseLayout } from '../choose-layout.js';
import type { Part, Player } from '../player.js';

const TEXT_SCALES = { normal: 1, large: 1.25, huge: 1.55 };
/** Words that do not fit shrink by steps of this much, but never below the normal size. */
const SHRINK = 0.2;
/** In ems, the last card and a list of errors. */
const CARD_PANEL = 9;

const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight + 1;

/** Measures the player, chooses where its words go, and makes them fit there. */
export class Layout implements Part {
  readonly #player: Player;
  #resizes?: ResizeObserver;
  /** What is measured, since a page may give the element itself padding, or make it inline. */
  #box: HTMLElement | null = null;

  constructor(player: Player) {
    this.#player = player;
  }

  hostConnected(): void {
    // The box's own size never depends on what is in it, so laying it out cannot resize it again.
    this.#resizes = new ResizeObserver(() => this.#player.host.requestUpdate());
    this.#player.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#box = null;
    this.#resizes!.disconnect();
  }

  hostUpdated(): void {
    const { host, store } = this.#player;
    const box = host.isConnected ? host.renderRoot.querySelector<HTMLElement>('.layout') : null;
    if (this.#box !== box) {
      this.#resizes!.disconnect();
      if (box) this.#resizes!.observe(box);
      this.#box = box;
    }
    if (!box) return;
    const em = parseFloat(getComputedStyle(box).fontSize);
    const textScale = TEXT_SCALES[host.hub.settings.textSize];
    const panel = /^(ended|error)$/.test(store.status) ? CARD_PANEL : store.state.panel;
    const { words, short } = chooseLayout({
      width: box.clientWidth / em,
      height: box.clientHeight / em,
      textScale,
      panel,
    });
    box.className = `layout ${words} ${short ? 'short' : ''} ${store.state.panel ? 'steady' : ''}`;
    box.querySelector<HTMLElement>('.panel')!.style.setProperty('--text', `${textScale}`);
    box.style.setProperty('--reserved', `${(panel ?? 0) * Math.sqrt(textScale)}em`);
    box.style.setProperty('--wanted', `${textScale}`);
    // Words that would hide a face wherever they went go under the picture.
    if (words === 'over' && !this.#placeOverPicture(box)) box.classList.replace('over', 'below');
    if (!box.matches('.over')) this.#fitInPanel(box, textScale);
  }

  get #speaker() {
    const { store, stage } = this.#player;
    return stage?.stage.figures.get(nameKey(store.step?.actor ?? ''))?.box;
  }

  #placeOverPicture(box: HTMLElement): boolean {
    const bubble = box.querySelector<HTMLElement>('.bubble');
    const strip = box.querySelector<HTMLElement>('.strip');
    const actors = [...(this.#player.stage?.stage.figures.values() ?? [])].map((figure) => figure.box);
    const width = box.querySelector('.stage')!.clientWidth;
    const speaker = this.#speaker;
    if (bubble) return !!speaker && placeBubble(bubble, width, speaker, actors);
    const fits = !strip || placeStrip(strip, width, actors);
    box.classList.toggle('words-above', fits && !!strip?.matches('.above'));
    return fits;
  }

  /** By then the picture has given what room it can. A list that is too long at any size scrolls. */
  #fitInPanel(box: HTMLElement, textScale: number): void {
    const panel = box.querySelector<HTMLElement>('.panel')!;
    const lists = [...panel.querySelectorAll('.list')];
    const shrinkWhile = (isTooLarge: () => boolean): boolean => {
      for (let scale = textScale; ; scale = Math.max(1, scale - SHRINK)) {
        panel.style.setProperty('--text', `${scale}`);
        if (!isTooLarge()) return true;
        if (scale === 1) return false;
      }
    };
    const scrolled = lists.map((list) => list.scrollTop);
    const card = panel.querySelector('.card');
    // A list reaches a little out of its card, to leave room for the focus ring.
    const isCut = (): boolean => overflows(panel) || (!!card && card.scrollHeight > card.clientHeight + 5);
    const isCrowded = (): boolean => isCut() || lists.some(overflows);
    if (!shrinkWhile(isCrowded)) {
      box.classList.add('tight');
      if (isCrowded()) shrinkWhile(isCut);
    }
    lists.forEach((list, index) => scrolled[index] && (list.scrollTop = scrolled[index]));

    const speaker = this.#speaker;
    const { offsetLeft, offsetWidth } = box.querySelector<HTMLElement>('.stage')!;
    if (speaker)
      panel.style.setProperty(
        '--speaker',
        `${offsetLeft + ((speaker.x + speaker.width / 2) * offsetWidth) / 1000}px`,
      );
  }
}
