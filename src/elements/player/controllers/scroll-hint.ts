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

/** Marks a card whose list has more below, since a phone shows no scrollbar at rest. */
export class ScrollHint implements Part {
  readonly #player: Player;
  readonly styles = [styles];

  constructor(player: Player) {
    this.#player = player;
    player.host.renderRoot.addEventListener('scroll', () => this.hostUpdated(), true);
  }

  hostUpdated(): void {
    const list = this.#player.host.renderRoot.querySelector<HTMLElement>('.card .list:not(.before)');
    const card = list?.closest<HTMLElement>('.card');
    if (!list || !card) return;
    card.classList.toggle('more', list.scrollHeight - list.scrollTop > list.clientHeight + 8);
    card.style.setProperty('--list-end', `${list.offsetTop + list.offsetHeight}px`);
  }
}
