import { css, html, render, svg } from 'lit';
import type { Mood } from '../../model/mood.js';

const eyes = svg`<path d="M35 43v3m30-3v3" stroke-width="9"/>`;

/** The features of a small round face, for an actor whose own picture has no moods. */
const FEATURES: Record<Exclude<Mood, 'normal'>, unknown> = {
  feliz: svg`<path d="M26 44q8-13 16 0m16 0q8-13 16 0"/><path d="M30 58h40c-2 26-38 26-40 0z" fill="#ff7085"/>`,
  triste: svg`${eyes}<path d="M25 36l15-7m20 0 15 7M36 73q14-14 28 0"/><path d="M72 52c-9 13-5 19 1 19s9-7-1-19z" fill="#4cbcff" stroke="none"/>`,
  enojado: svg`<circle cx="50" cy="50" r="43" fill="#ff8663"/><path d="M36 48v2m28-2v2" stroke-width="9"/><path d="M24 32l20 10m12 0 20-10M36 73q14-11 28 0"/>`,
  sorprendido: svg`${eyes}<path d="M26 30q8-8 16-3m16 0q8-5 16 3"/><ellipse cx="50" cy="69" rx="8" ry="10" fill="#53302a"/>`,
  asustado: svg`<circle cx="50" cy="50" r="43" fill="#b9dcff"/><path d="M25 28l14-6m22 0 14 6M30 73l8-6 8 6 8-6 8 6 8-6"/><g fill="#fff" stroke-width="3"><circle cx="35" cy="44" r="11"/><circle cx="65" cy="44" r="11"/></g><path d="M35 44h0m30 0h0" stroke-width="8"/>`,
  pícaro: svg`<path d="M35 43v3" stroke-width="9"/><path d="M57 46q8-7 17 0M25 30q8-8 17-2M34 66q22 12 37-7"/>`,
  dormido: svg`<path d="M25 48q8 9 17 0m16 0q8 9 17 0"/><circle cx="50" cy="72" r="4"/><path d="M72 6h20L72 28h20" stroke="#fff" stroke-width="12"/><path d="M72 6h20L72 28h20" stroke="#6d55d9"/>`,
};

export function drawMoodSign(body: HTMLElement, mood: Mood): void {
  const shown = body.querySelector<HTMLElement>('.mood-sign');
  if (shown?.dataset.mood === mood) return;
  shown?.remove();
  if (mood === 'normal') return;
  const sign = body.appendChild(Object.assign(document.createElement('div'), { className: 'mood-sign' }));
  sign.dataset.mood = mood;
  render(
    html`<svg viewBox="0 0 100 100" aria-hidden="true">
      <g fill="none" stroke="#53302a" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
        <circle cx="50" cy="50" r="49" fill="#fff" stroke="none" />
        <circle cx="50" cy="50" r="43" fill="#ffd04a" />
        ${FEATURES[mood]}
      </g>
    </svg>`,
    sign,
  );
}

export const moodSignStyles = css`
  /* Behind the head, since the bubble is over it or in front. */
  .mood-sign {
    position: absolute;
    top: 0;
    left: -3.5cqw;
    width: 7cqw;
    height: 7cqw;
    animation: pop 0.3s;
  }
  .left .mood-sign {
    left: calc(100% - 3.5cqw);
  }
`;
