import { css, html, nothing } from 'lit';
import { MAX_STARS } from '../../../reader/ratings.js';
import { counted, star } from '../../stars.js';
import type { Player } from '../player.js';

interface Verdict {
  /** The stars that this reading has been given. */
  given?: number;
  mean: unknown;
  rate(stars: number, event: Event): unknown;
}

export function ratingView({ host, store }: Player, { given, mean, rate }: Verdict): unknown {
  const starButton = (stars: number): unknown => {
    const name = counted(host, 'stars', stars);
    return html`<button
      class=${stars <= (given ?? 0) ? 'lit' : ''}
      part="star"
      title=${name}
      aria-label=${name}
      aria-pressed=${given === undefined ? nothing : stars === given}
      aria-disabled=${store.state.guarded || nothing}
      @click=${(event: Event) => rate(stars, event)}
    >
      ${stars ? star : html`<span class="zero">0</span>`}
    </button>`;
  };
  return html`<div class="verdict">
    <p id="rate" role="status">${host.word(given === undefined ? 'rate-question' : 'thanks')}</p>
    <div class="stars" role="group" aria-labelledby="rate">
      ${Array.from({ length: MAX_STARS + 1 }, (_, stars) => starButton(stars))}
    </div>
    <p class="about">${given === undefined ? '' : mean}</p>
  </div>`;
}

export const ratingStyles = css`
  /* The mean's place is kept, so that the stars stay under the finger that may mend them. */
  .verdict .about {
    min-height: 1.4em;
    font-size: 16px;
  }
  #rate {
    font-weight: 700;
  }
  .stars {
    display: flex;
    justify-content: center;
    margin-inline: -0.6em;
  }
  .stars button {
    padding: 0;
    font-size: 16px;
    border-color: transparent;
    background: none;
    color: var(--soft);
  }
  .stars [aria-pressed='true']:first-child {
    border-color: var(--ink);
  }
  .zero {
    width: 1.7em;
    border: 2px dashed;
    border-radius: 50%;
    line-height: calc(1.7em - 4px);
  }
  .stars .star {
    width: 40px;
    height: 40px;
    transition: scale 0.15s;
  }
  .stars .lit .star {
    scale: 1.12;
  }
  /* Pointing at a star lights it and those before it. */
  @media (hover: hover) {
    .stars:hover .star {
      fill: var(--cuento-star, #ffc21a);
    }
    .stars button:hover ~ button .star {
      fill: var(--paper);
    }
  }
`;
