import { css } from 'lit';
import type { Part, Player } from '../player.js';

const styles = css`
  .picture::before {
    content: '';
    position: absolute;
    inset: -3em;
    background: var(--margins) center / cover;
    filter: blur(1.2em) brightness(0.8);
  }
`;

/** Where the stage leaves a margin, its background goes on there, blurred. */
export const margins = ({ host }: Player): Part => ({
  styles: [styles],
  hostUpdated() {
    const picture = host.renderRoot.querySelector<HTMLElement>('.picture');
    if (!picture) return;
    const { offsetLeft, offsetTop } = picture.querySelector<HTMLElement>('.stage')!;
    const background = [...picture.querySelectorAll<HTMLImageElement>('.background')].pop();
    const hasMargin = offsetLeft > 0 || offsetTop > 0;
    picture.style.setProperty(
      '--margins',
      hasMargin && background ? `url(${JSON.stringify(background.src)})` : null,
    );
  },
});
