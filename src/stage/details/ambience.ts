import { html, render, svg } from 'lit';
import { draw, seedGenerators } from '../../engine/random.js';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../model/geometry.js';
import type { Ambience } from '../../model/state.js';

// Each ambience is a few sheets that are drawn once and then only slid or faded, which costs the page's thread
// nothing. Standing still, as with reduced motion, they are a picture of the same weather.

type Spot = [x: number, y: number, luck: number];

/** Spots all over the stage, one to a cell so that none clump, and the same every time. */
function scatter(seed: string, columns: number, rows: number): Spot[] {
  const generators = seedGenerators(seed);
  const luck = (): number => draw(generators, 'staging');
  return Array.from({ length: columns * rows }, (_, cell) => [
    Math.round((((cell % columns) + luck()) * STAGE_WIDTH) / columns),
    Math.round(((Math.floor(cell / columns) + luck()) * STAGE_HEIGHT) / rows),
    luck(),
  ]);
}

/** A sheet two stages high that repeats, so sliding it down by one never shows a seam. */
function falling(depth: string, spots: Spot[], shape: (luck: number) => unknown): unknown {
  const copies = [-1, 0, 1, 2].flatMap((copy) =>
    spots.map(
      ([x, y, luck]) => svg`<g transform="translate(${x} ${y + copy * STAGE_HEIGHT})">${shape(luck)}</g>`,
    ),
  );
  return html`<div class="weather ${depth}">
    <div class="falling"><svg viewBox="0 0 1000 1400" preserveAspectRatio="none">${copies}</svg></div>
  </div>`;
}

function twinkling(depth: string, spots: Spot[], shape: (luck: number) => unknown): unknown {
  const shapes = spots.map(([x, y, luck]) => svg`<g transform="translate(${x} ${y})">${shape(luck)}</g>`);
  return html`<div class="weather twinkling ${depth}"><svg viewBox="0 0 1000 700">${shapes}</svg></div>`;
}

const drop = (length: number, width: number) => (luck: number) =>
  svg`<path d="M0 0v${length * (0.7 + luck / 2)}" stroke="#e6f4ff" stroke-width=${width} stroke-linecap="round" opacity=".7"/>`;

const flake = (size: number) => (luck: number) =>
  svg`<circle r=${size * (0.7 + luck / 2)} fill="#fff" stroke="#bcd4ee" stroke-opacity=".6"/>`;

const crystal = (luck: number) =>
  svg`<g transform="rotate(${luck * 60})scale(${0.8 + luck / 2})" stroke-linecap="round">${[6, 3].map(
    (width) =>
      svg`<path d="M0-12v24M-10-6l20 12M-10 6l20-12" stroke=${width > 3 ? '#bcd4ee' : '#fff'} stroke-width=${width}/>`,
  )}</g>`;

const LEAF_COLOURS = ['#e8743b', '#f5b53d', '#d1493a', '#c98a3c'];

const leaf = (size: number) => (luck: number) =>
  svg`<g transform="rotate(${luck * 1500})scale(${size})" stroke="#7a3f24" stroke-width="1.5" stroke-linecap="round"><path d="M0-16C13-8 12 8 0 13-12 8-13-8 0-16z" fill=${LEAF_COLOURS[Math.floor(luck * 40) % 4]}/><path d="M0-8v26M0 1l5-4M0 6l-5-4" fill="none"/></g>`;

const sparkle = (luck: number) =>
  svg`<g transform="scale(${0.45 + luck * 0.75})"><circle r="11" fill="#fff3b0" opacity=".25"/><path d="M0-15Q2-2 15 0 2 2 0 15-2 2-15 0-2-2 0-15z" fill="#fff3b0"/></g>`;

const firefly = (luck: number) =>
  svg`<g transform="scale(${0.9 + luck / 2})" fill="#fff59a"><circle r="13" opacity=".14"/><circle r="7" opacity=".3"/><circle r="3"/></g>`;

const DEPTHS = ['far', 'middle', 'near'];

const SHEETS: Record<Ambience, () => unknown[]> = {
  lluvia: () => [
    falling('far', scatter('a', 12, 6), drop(26, 2)),
    falling('near', scatter('b', 9, 4), drop(46, 3.5)),
  ],
  nieve: () => [
    falling('far', scatter('a', 9, 6), flake(3.5)),
    falling('middle', scatter('b', 7, 4), flake(6)),
    falling('near', scatter('c', 4, 3), crystal),
  ],
  hojas: () => DEPTHS.map((depth, at) => falling(depth, scatter(depth, 4, 2), leaf(0.7 + at * 0.3))),
  niebla: () => DEPTHS.map((depth) => html`<div class="weather mist ${depth}"></div>`),
  noche: () => DEPTHS.map((depth) => twinkling(depth, scatter(depth, 4, 3).slice(4), firefly)),
  estrellas: () => [
    ...DEPTHS.map((depth) => twinkling(depth, scatter(depth, 6, 6).slice(0, 18), sparkle)),
    html`<i class="shooting-star"></i>`,
  ],
};

export function drawAmbience(stage: HTMLElement, ambience?: Ambience): void {
  const shown = stage.querySelector<HTMLElement>('.ambience');
  if (shown?.dataset.ambience === ambience) return;
  shown?.remove();
  if (!ambience) return;
  const layer = stage.appendChild(Object.assign(document.createElement('div'), { className: 'ambience' }));
  layer.dataset.ambience = ambience;
  layer.setAttribute('aria-hidden', 'true');
  render(SHEETS[ambience](), layer);
}
