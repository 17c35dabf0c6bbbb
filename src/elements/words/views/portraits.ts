import { html, svg, type TemplateResult } from 'lit';
import type { Entrant, Level } from '../../../words/game/model.js';

const shape = (fill: string, path: string): unknown => svg`<path fill=${fill} d=${path} />`;
const patch = (fill: string, path: string): unknown => svg`<path fill=${fill} stroke="none" d=${path} />`;
const line = (path: string): unknown => shape('none', path);

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
/** Two discs, this far to each side of the face's middle. */
const pair = (apart: number, y: number, radius: number): string =>
  disc(24 - apart, y, radius) + disc(24 + apart, y, radius);

const eyes = (apart: number, y: number): unknown[] => [
  patch('#33254d', pair(apart, y, 2.6)),
  patch('#fff', disc(24.8 - apart, y - 0.9, 0.9) + disc(24.8 + apart, y - 0.9, 0.9)),
];
const cheeks = (y: number): unknown => patch('#ff8a8a99', pair(12, y, 2.8));

const HEAD = 'M5 29c0-11 8-16 19-16s19 5 19 16c0 10-8 15-19 15S5 39 5 29z';
const SNOUT = [patch('#33254d', 'M21.5 31h5L24 34z'), line('M19.5 35.5q2.5 2.5 4.5-1.5 2 4 4.5 1.5')];

const CAT = [
  shape('#b9a6e8', 'M7 23 7 5l14 9zM41 23V5l-14 9z'),
  shape('#b9a6e8', HEAD),
  line('M24 14v5M19 15l1 3M29 15l-1 3M2 32l6 1M46 32l-6 1'),
  [eyes(8, 27), cheeks(33), SNOUT],
];
const FROG = [
  shape('#8fd06a', HEAD),
  shape('#8fd06a', pair(10, 15, 7.5)),
  patch('#fff', pair(10, 15, 4.6)),
  [eyes(10, 15), cheeks(29), shape('#e8625a', 'M16 31q8 3 16 0-2 8-8 8t-8-8z')],
];
const BEAR = [
  shape('#c98a52', pair(13, 14, 7)),
  patch('#f6dcb4', pair(13, 14, 3.5)),
  shape('#c98a52', HEAD),
  [patch('#f6dcb4', disc(24, 34, 8)), eyes(9, 26), SNOUT],
];
const RABBIT = [
  shape('#fff', 'M13 19C6 2 20-5 22 16zM35 19C42 2 28-5 26 16z'),
  patch('#ffb8c2', 'M15.5 15c-3-10 2-13 3.5-1zM32.5 15c3-10-2-13-3.5-1z'),
  shape('#fff', 'M7 31c0-10 7-15 17-15s17 5 17 15c0 9-7 14-17 14S7 40 7 31z'),
  [eyes(7, 28), cheeks(34), SNOUT],
];
const CHICK = [
  shape('#ffe066', 'M21 13c-6-8 0-9 3-4 2-8 9-5 3 4z'),
  shape('#ffe066', disc(24, 28, 17)),
  [eyes(7.5, 25), cheeks(31), shape('#ff9a3d', 'M19 31l5-3 5 3-5 5z')],
];
const FOX_HEAD = 'M3 31c4-12 9-17 21-17s17 5 21 17c-6 8-14 13-21 13S9 39 3 31z';
const FOX = [
  shape('#f58a3c', 'M8 24 7 3l15 12zM40 24l1-21-15 12z'),
  patch('#f58a3c', FOX_HEAD),
  patch('#fff', 'M3 31c9-3 16 0 21 7 5-7 12-10 21-7-6 8-14 13-21 13S9 39 3 31z'),
  [line(FOX_HEAD), eyes(8, 26), patch('#33254d', disc(24, 37.5, 2.8))],
];
const OWL = [
  shape('#5b8fd6', 'M6 6l10 5q8-3 16 0l10-5q-1 7 0 20c1 12-7 18-18 18S5 38 6 26q1-13 0-20z'),
  shape('#fff6dc', pair(8, 24, 8)),
  [eyes(7, 24), shape('#ffc93c', 'M21 30l3-2 3 2-3 6z'), line('M14 37l2 2 2-2M30 37l2 2 2-2')],
];

const PEOPLE = [CAT, FROG, BEAR, RABBIT];
const COMPUTERS: Record<Level, unknown> = { easy: CHICK, medium: FOX, hard: OWL };

export const portrait = ({ level }: Pick<Entrant, 'level'>, seat = 0): TemplateResult =>
  html`<svg class="portrait" viewBox="0 0 48 48" aria-hidden="true">
    ${level ? COMPUTERS[level] : PEOPLE[seat]}
  </svg>`;
