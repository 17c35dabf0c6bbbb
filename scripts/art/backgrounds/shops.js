import {
  SHADE,
  TINT,
  WHITE,
  at,
  background,
  circle,
  dashed,
  faint,
  line,
  oval,
  path,
  piece,
  rect,
  times,
} from './draw.js';
import { cat } from './pieces/animals.js';
import { FESTIVE, awning, barrel, bunting, cobbles, crate, townHouse } from './pieces/buildings.js';
import { hangingLamp, jar, shelf } from './pieces/furniture.js';
import { pot } from './pieces/plants.js';
import { OAK, STRIPES, WALNUT, dayView, panelling, tiledFloor, wall, windowOn } from './pieces/rooms.js';
import { clouds, daySky } from './pieces/sky.js';

const loaf = piece(
  'loaf',
  path('M-36 0Q-40-34 0-34T36 0Z', TINT),
  line('M-18-24l6 10M-2-28l6 12M14-25l6 10', '#fff0c4', 4),
);
const cupcake = piece(
  'cupcake',
  path('M-16-20H16L11 0H-11Z', '#c4854a'),
  path('M-20-18Q-22-42 0-42T20-18Z', TINT),
  circle(0, -45, 5, '#e0405a'),
);

export const tienda = background(
  wall('#ffc8b4', '#fff0d4', STRIPES),
  panelling('#5cb0a4'),
  tiledFloor('#fff0d8', '#dcb490'),
  times(4, (i) => awning(126 + i * 250, 50, 1.19, '#ee6a6a')),
  at(
    160,
    506,
    1,
    rect(-130, -370, 260, 370, OAK, 8),
    rect(-116, -356, 232, 340, '#7d4e36'),
    times(4, (i) => [
      times(3, (n) =>
        i % 2
          ? jar(n * 72 - 72, -22 - i * 86, 1.15, FESTIVE[(n + i) % 5])
          : loaf(n * 76 - 76, -22 - i * 86, 0.95, n % 2 ? '#d8904a' : '#f0b868'),
      ),
      rect(-118, -22 - i * 86, 236, 11, '#dca468'),
    ]),
  ),
  at(470, 330, 0.9, windowOn(dayView)),
  hangingLamp(640, 62, 0.75, '#35a8a4'),
  shelf(840, 220, 1.1),
  times(4, (i) => cupcake(765 + i * 50, 220, 1, FESTIVE[i])),
  at(
    830,
    526,
    1,
    oval(0, 0, 180, 10, SHADE, 0.15),
    rect(-156, -140, 312, 140, '#f08c7c', 6),
    rect(-136, -116, 272, 76, '#e0f4f8', 8),
    times(5, (i) => cupcake(i * 52 - 104, -44, 1, FESTIVE[4 - i])),
    rect(-168, -154, 336, 18, '#fff6e3', 6),
    path('M40-154L50-214H124L134-154Z', '#5a84c0'),
    rect(62, -240, 50, 28, '#ffe8a0', 5),
    dashed('M64-196h50M62-176h54', '#fff6e3', 9, '.1 16'),
    loaf(-90, -154, 1.2, '#e8a450'),
  ),
  crate(60, 690, 1.4, '#ee4a4a'),
  pot(960, 704, 1.2, '#35a8a4'),
);

const stall = piece(
  'stall',
  oval(0, 0, 150, 10, SHADE, 0.14),
  rect(-118, -230, 236, 150, SHADE, 0, 0.22),
  line('M-120 0V-240M120 0V-240', WALNUT, 9),
  rect(-128, -84, 256, 80, OAK, 4),
  path('M-132-88H132V-50L88-32L44-50L0-32L-44-50L-88-32L-132-50Z', TINT),
  awning(0, -226, 1.4),
);

export const mercado = background(
  daySky,
  clouds(WHITE, [480, 110, 0.7]),
  faint(
    0.75,
    ['#ffd0b0', '#fff0c4', '#c4e4dc', '#ffd8e0', '#ffe4a8', '#d8d0f0'].map((color, i) =>
      townHouse(80 + i * 170, 480, i % 3 ? 1 : 1.2, color),
    ),
  ),
  rect(0, 0, 1000, 480, '#fff6e3', 0, 0.2),
  cobbles(478),
  bunting(0, 1000, 30, 70),
  stall(500, 496, 0.85, '#f5b02e'),
  [440, 480, 520, 560].map((x, i) => jar(x, 422, 0.85, FESTIVE[i])),
  stall(160, 520, 1.05, '#ee5a52'),
  ['#ee4a4a', '#ff9f2e', '#9cd04a'].map((color, i) => crate(78 + i * 82, 428, 1.05, color)),
  stall(840, 520, 1.05, '#35a8a4'),
  ['#9c62c8', '#ffdc4a', '#ff7f8e'].map((color, i) => crate(758 + i * 82, 428, 1.05, color)),
  line('M90 300v60M910 300v50', '#e0483c', 12),
  dashed('M120 300v54M880 300v60', '#fff3d6', 14, '.1 15'),
  barrel(960, 640, 0.95),
  cat(958, 542, -0.8, '#f0a050'),
  crate(50, 690, 1.4, '#ff9f2e'),
  circle(130, 682, 13, '#ff9f2e'),
);
