import { css, html, render, svg } from 'lit';
import { hash } from '../engine/random.js';
import { isOnlyHeard } from '../model/voices.js';
import { create, type Figure } from './figure.js';

const face = svg`<circle cx="50" cy="50" r="48" fill="#fff" stroke="none"/><circle cx="50" cy="50" r="43" fill="#ffd04a"/><path d="M20 56h3m54 0h3" stroke="#ff9466" stroke-width="12"/>`;

const star = (x: number, y: number, size: number) =>
  svg`<path transform="translate(${x} ${y})scale(${size})" d="m0-12 4 7 8 1-6 6 1 9-7-4-7 4 1-9-6-6 8-1z" fill="#ffd04a" stroke-width="2"/>`;

export const drawing = (shapes: unknown, width = 100) =>
  html`<svg viewBox="0 0 ${width} 100" aria-hidden="true">
    <g fill="none" stroke="#53302a" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      ${shapes}
    </g>
  </svg>`;

export const laughingFace = drawing(
  svg`${face}<path d="M25 41q8-15 17 0m16 0q9-15 17 0" stroke-width="6"/><path d="M27 53h46c-1 38-45 38-46 0z" fill="#53302a"/><path d="M31 55h38l-2 7H33z" fill="#fff" stroke="none"/><path d="M38 76q12-13 24 0-12 9-24 0" fill="#ff7085" stroke="none"/>`,
);

export const cryingFace = drawing(
  svg`${face}<path d="M25 34q9-1 15-9m20 0q6 8 15 9"/><path d="M37 77c0-24 26-24 26 0q-13-6-26 0z" fill="#53302a"/><path d="M25 52C0 66 8 86 21 83q13-4 4-31zm50 0c25 14 17 34 4 31q-13-4-4-31z" fill="#4cbcff" stroke="#fff" stroke-width="3"/><path d="M24 45q9 9 18-1m16 0q9 10 18 1" stroke-width="6"/>`,
);

export const puff = drawing(
  svg`<g stroke="#8d7cc4" stroke-width="2"><path d="M22 36C17 18 38 9 48 21c12-15 34-3 30 14 19 1 21 27 4 32 3 17-17 25-28 14-10 13-32 7-32-9C2 71 1 39 22 36z" fill="#fff"/><path d="M23 70q15 7 27-2 18 6 31-3c4 17-16 26-27 13-10 14-31 7-31-8" fill="#e6dffa" stroke="none"/><path d="M22 36c13-3 19 12 9 15q-6 0-5-6m52-10c-13-2-17 12-8 14M54 81c-9-9-2-19 6-16"/><path d="M7 82h0m84-55h0M68 95h0" stroke-width="5"/></g>${star(13, 15, 0.9)}${star(89, 86, 0.8)}${star(81, 9, 0.6)}`,
);

const beamedNotes = 'M28 70V24l34-9v45c0 15-24 17-24 6q2-11 20-10V31l-26 7v32C32 85 7 88 7 76q2-11 21-10';
const singleNote = 'M80 80V40c4 10 19 10 13 27q-1-11-9-12v25c0 15-23 17-23 6q2-10 19-10';

export const notes = drawing(
  svg`<path d="${beamedNotes}${singleNote}" stroke="#fff" stroke-width="9"/><path d="${beamedNotes}" fill="#e8457c" stroke="#e8457c" stroke-width="3"/><path d="${singleNote}" fill="#6d55d9" stroke="#6d55d9" stroke-width="3"/>`,
);

export const dizzy = drawing(
  svg`<ellipse cx="50" cy="50" rx="38" ry="17" stroke="#f5a623" stroke-dasharray="16 8" stroke-width="3"/>${star(34, 33, 0.8)}${star(70, 34, 0.9)}${star(15, 56, 1.1)}${star(85, 58, 1.1)}${star(50, 68, 1.35)}`,
);

const hand =
  'M36 88C24 78 14 62 12 54c-1-8 9-9 13-3l7 10-6-37c-1-9 10-10 12-2l6 23-1-32c0-9 12-9 12 0l2 31 6-26c2-8 13-6 12 3l-5 28 9-16c4-7 13-2 10 5-6 16-8 30-16 44-7 12-25 14-37 6z';

export const wavingHand = drawing(
  svg`<path d="${hand}" stroke="#fff" stroke-width="10"/><path d="${hand}" fill="#ffd04a" stroke-width="3"/><path d="M6 36q1-11 9-18M94 62q-1 10-8 17" stroke="#f5a623"/>`,
);

/** Stands in for an actor with no picture, in `currentColor`. A name tag covers its bottom fifth. */
export const standIn = drawing(
  svg`<g transform="translate(3)scale(.9)"><g stroke-width="2" fill="currentColor"><path d="M22 72v11c-12 5-5 10 9 7V72m7 0v18c15 3 21-2 9-7V72M13 46C1 53 0 67 6 67q4 0 8-8m39-4c12-3 19-21 13-25-7-3-6 9-14 12"/><path d="M17 24C7 6 21 2 27 17q7-2 13 0C46 2 60 6 51 24c6 9 7 24 6 35-2 27-45 27-47 0-1-11 1-26 7-35z"/></g><g stroke="none" fill="#fff"><path d="M22 68c2-15 24-15 26 0-5 10-21 10-26 0" opacity=".55"/><circle cx="27" cy="35" r="7"/><circle cx="44" cy="35" r="7"/></g><path d="M28 35v1m17-1v1" stroke-width="8"/><path d="M29.5 33h0m17 0h0" stroke="#fff" stroke-width="3"/><path d="M18 46h2m30 0h2M19 13l2 5m27-5-2 5" stroke="#ffa3a8" stroke-width="5"/><path d="M30 46h12c-1 9-11 9-12 0z" fill="#ff7085" stroke-width="2"/></g>`,
  70,
);

/** Puts a friendly creature, in a colour of its own, where an actor has no picture. */
export function showStandIn({ body, picture }: Figure, name: string): void {
  if (picture || isOnlyHeard(name)) return;
  const creature = body.querySelector<HTMLElement>('.stand-in') ?? create('div', 'actor stand-in');
  creature.style.color = `hsl(${hash(name) % 360} 75% 68%)`;
  render(html`${standIn}<b>${name}</b>`, creature);
  if (!creature.parentNode) body.prepend(creature);
}

export const styles = css`
  .effect svg {
    width: 100%;
    height: 100%;
  }
  .left .stand-in svg {
    scale: -1 1;
  }
  .stand-in b {
    position: absolute;
    bottom: 0;
    left: 50%;
    translate: -50%;
    max-width: 160%;
    padding: 0 0.6em;
    overflow: hidden;
    border-radius: 1em;
    font-size: max(11px, 2.2cqw);
    white-space: nowrap;
    text-overflow: ellipsis;
    color: #33254d;
    background: #fff;
  }
  .effect {
    position: absolute;
    top: max(-11cqw, -1 * var(--top));
    left: calc(50% - 5.5cqw);
    width: 11cqw;
    height: 11cqw;
    animation:
      pop 0.3s,
      sway 0.4s 0.3s 6 alternate ease-in-out;
  }
  .puff {
    inset: -5% -30%;
    width: auto;
    height: auto;
    animation: puff 0.9s both;
  }
  @keyframes sway {
    to {
      rotate: 12deg;
      translate: 0 6%;
    }
  }
  @keyframes puff {
    0% {
      scale: 0.3;
    }
    30%,
    55% {
      scale: 1;
      opacity: 1;
    }
    to {
      scale: 1.25;
      opacity: 0;
    }
  }
`;
