// Walls, floors and windows. The wall meets the floor at y = 490.
import {
  SHADE,
  WHITE,
  beam,
  dashed,
  fade,
  glow,
  line,
  mirrored,
  oval,
  path,
  pattern,
  rect,
  times,
} from '../draw.js';
import { tree } from './plants.js';
import { cloud, dots, moon } from './sky.js';

export const OAK = '#b87a46';
export const WALNUT = '#7d4e36';
export const STRIPES = pattern('stripes', 64, 10, rect(0, 0, 28, 10, WHITE, 0, 0.13));
export const SPRIGS = pattern(
  'sprigs',
  70,
  80,
  line('M18 20h.1M53 60h.1', WHITE, 9, 0.3),
  line('M53 17v6M50 20h6M18 57v6M15 60h6', WHITE, 2, 0.35),
);
export const TILES = pattern(
  'tiles',
  50,
  50,
  line('M0 1H50M1 0V50', WHITE, 2, 0.5),
  path('M26 18l7 8l-7 8l-7-8Z', '#3a7ab0', 0.18),
);

export const wall = (top, bottom, paper) => [
  rect(0, 0, 1000, 492, fade(top, bottom)),
  paper ? rect(0, 0, 1000, 492, paper) : '',
  glow(500, 250, 420, '#fff3c4', 0.4),
  rect(0, 0, 1000, 34, SHADE, 0, 0.1),
];
export const cornice = (color) => rect(0, 0, 1000, 22, color);
export const panelling = (color) => [
  rect(0, 390, 1000, 102, color),
  dashed('M20 444H1000', SHADE, 3, '70 30', 0.1),
  line('M0 390H1000', color, 12),
  line('M0 397H1000', SHADE, 3, 0.16),
];
const seams = times(15, (i) => `M${i * 80 - 60} 490L${i * 140 - 480} 700`).join('');
export const floor = (top = '#dca468', bottom = '#b0703e') => [
  rect(0, 490, 1000, 210, fade(top, bottom)),
  line(seams, SHADE, 2, 0.12),
  beam('M0 490H1000V530H0Z', SHADE, 0.22),
];
export const tiledFloor = (top, bottom) => [
  floor(top, bottom),
  line('M0 520H1000M0 562H1000M0 620H1000', SHADE, 2, 0.12),
];
export const rug = (color, trim) => [
  oval(500, 606, 370, 68, color),
  dashed('M160 606a340 54 0 1 0 680 0a340 54 0 1 0-680 0', trim, 6, '2 16'),
  oval(500, 606, 290, 40, trim, 0.2),
];

export const dayView = [
  rect(-90, -190, 180, 190, fade('#7ccbee', '#e4f6e4')),
  cloud(20, -120, 0.5, WHITE),
  path('M-90 0V-50Q-40-80 10-46T90-56V0Z', '#8fd078'),
  tree(-36, -20, 0.3, '#4aa862'),
];
export const nightView = [
  rect(-90, -190, 180, 190, fade('#221c62', '#6a5ab8')),
  dots(14, [-84, -184, 168, 130], WHITE, 3),
  moon(36, -138, 0.45),
  path('M-90 0V-40Q-40-66 10-36T90-46V0Z', '#2c3470'),
];
export const windowOn = (view) => [
  view,
  line('M-90 0V-190H90V0ZM0 0V-190M-90-95H90', '#fff6e3', 9),
  rect(-108, 0, 216, 14, '#fff6e3', 5),
  rect(-100, 14, 200, 7, SHADE, 0, 0.12),
];
export const curtains = (color) => [
  mirrored(
    0,
    path('M-120-206H-50Q-56-120-98-76Q-82-30-86 22H-124Z', color),
    line('M-100-196Q-98-130-110-84M-76-196Q-80-140-102-90M-108-60V14', SHADE, 3, 0.14),
    line('M-120-76h22', '#ffd23f', 7),
  ),
  line('M-132-208H132', WALNUT, 9),
];
