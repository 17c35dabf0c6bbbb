import { css } from 'lit';
import type { Part, Player } from '../player.js';

const styles = css`
  .more::after {
    content: '';
    position: absolute;
    inset: calc(var(--list-end) - 24px) 0 auto;
    height: 24px;
    background:
      conic-gradient(from -45deg at 50% 100%, var(--ink) 90deg, #0000 0) 50% 85% / 20px 10px no-repeat,
      linear-gradient(#0000, var(--paper) 70%);
    pointer-events: none;
  }
`;

/** Marks a card or a sheet whose list has more below, since a phone shows no scrollbar at rest. */
export class ScrollHint implements Part {
  readonly #player: Player;
  readonly styles = [styles];

  constructor(player: Player) {
    this.#player = player;
    player.host.renderRoot.addEventListener('scroll', () => this.hostUpdated(), true);
  }

  /** Where the last list ended, the mark would count as words that do not fit. */
  hostUpdate(): void {
    this.#player.host.renderRoot.querySelector('.card.more')?.classList.remove('more');
  }

  hostUpdated(): void {
    const root = this.#player.host.renderRoot;
    for (const list of root.querySelectorAll<HTMLElement>(
      '.card .list:not(.before), .sheet:not(.fills) .sheet-body',
    )) {
      const box = list.closest<HTMLElement>('.card, .sheet')!;
      box.classList.toggle('more', list.scrollHeight - list.scrollTop >= list.clientHeight + 2);
      box.style.setProperty('--list-end', `${list.offsetTop + list.offsetHeight}px`);
    }
  }
}
