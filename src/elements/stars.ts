import { css, html, type TemplateResult } from 'lit';
import { plural } from '../i18n/plural.js';
import { MAX_STARS, type Tally } from '../reader/ratings.js';
import type { CuentoElement } from './cuento-element.js';

export const star = html`<svg class="star" viewBox="0 0 24 24" aria-hidden="true">
  <path d="m12 2.5 2.9 6 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.4l6.6-.9z" />
</svg>`;

export const counted = ({ word, language }: CuentoElement, key: string, count: number): string =>
  plural(language, word, key, count);

/** A story's mean, as stars and as text to one decimal, and its number of votes. */
export function meanStars(host: CuentoElement, { total, count }: Tally): TemplateResult {
  const mean = total / count;
  const figure = mean.toLocaleString(host.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const five = Array.from({ length: MAX_STARS }, () => star);
  return html`<span class="mean" part="rating">
    <span class="mean-stars" role="img" aria-label=${host.word('mean', figure)}>
      ${five}<span class="lit" .style=${`width:${(mean / MAX_STARS) * 100}%`}>${five}</span>
    </span>
    <b aria-hidden="true">${figure}</b> <span>(${counted(host, 'votes', count)})</span>
  </span>`;
}

export const starStyles = css`
  .star {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: var(--paper);
    stroke: #b97400;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .lit .star {
    fill: var(--cuento-star, #ffc21a);
  }
  .mean {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.35em;
  }
  .mean-stars {
    position: relative;
    display: flex;
    direction: ltr;
  }
  .mean-stars .lit {
    position: absolute;
    display: flex;
    overflow: hidden;
  }
`;
