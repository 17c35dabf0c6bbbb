import {
  INK,
  SHADE,
  TINT,
  WHITE,
  at,
  background,
  circle,
  fade,
  glow,
  line,
  outlined,
  oval,
  path,
  piece,
  scatter,
  times,
  turned,
} from './draw.js';
import { bat, bird } from './pieces/animals.js';
import { arch } from './pieces/buildings.js';
import { ground, hills, peak, pebbles, ripples, rock, sand } from './pieces/land.js';
import {
  cactus,
  cornerLeaves,
  grass,
  mushroom,
  palm,
  pine,
  plant,
  treeLine,
  tufts,
} from './pieces/plants.js';
import { WALNUT } from './pieces/rooms.js';
import { birds, clouds, dots, sky, sparkle, sun } from './pieces/sky.js';

const acacia = piece(
  'acacia',
  line('M0 0Q10-80-6-130L-70-200M-4-120Q40-150 70-206M-20-148L0-214', '#6e4434', 15),
  path('M-170-196Q-150-240-90-236Q-50-280 20-258Q90-270 120-234Q170-230 176-198Q0-170-170-196', TINT),
  path('M-170-196Q-60-214 0-200Q90-216 176-198Q0-170-170-196', SHADE, 0.2),
);
const giraffe = piece(
  'giraffe',
  line('M-24-60V0M-14-60V0M12-60V0M20-60V0M30-150v-12M-30-70l-8 26', TINT, 5),
  path('M-30-54Q-34-82 4-84L24-150L34-154L54-140L36-136L24-54Z', TINT),
);

export const sabana = background(
  sky('#f59a7a', '#ffcf86', '#fff0b4'),
  sun(560, 330, 72),
  clouds('#ffe8c4', [420, 130, 0.9], [820, 100, 0.7]),
  birds(620, 190),
  path('M40 440L240 290Q290 276 340 294L540 440Z', '#d8949c'),
  path('M198 322L240 290Q290 276 340 294L378 322L330 312L300 330L262 310Z', '#fff0e0'),
  ground(440, '#ecb864', '#ecb864'),
  giraffe(730, 450, -0.85, '#b4683c'),
  giraffe(660, 452, 0.5, '#b4683c'),
  acacia(900, 452, 0.6, '#a89c4c'),
  oval(440, 462, 110, 10, '#a4dcd8'),
  ground(496, '#f5d27a', '#d8984a'),
  scatter(18, [0, 492, 1000, 16], (x, y, size) => grass(x, y, size * 1.3, '#d0a040')),
  acacia(110, 540, 1.5, '#6c9444'),
  rock(920, 556, 1.6, '#b87c62'),
  bird(916, 482, -0.9, '#4a8ce0'),
  pebbles('#b8743c'),
  tufts('#b88434'),
  [20, 90, 910, 980].map((x, i) => grass(x, 710, i % 3 ? 2.4 : 3.6, '#8c7430')),
);

const camel = piece(
  'camel',
  line('M-26-36V0M-16-36V0M12-36V0M20-36V0M20-46Q42-42 40-74h12', TINT, 7),
  path('M-32-34Q-34-60-18-70Q-8-70-4-58Q6-74 14-66Q26-54 24-34Z', TINT),
);

export const desierto = background(
  sky('#48ace4', '#b4e4ec', '#fff0c4'),
  sun(280, 140, 56),
  clouds('#fffaf0', [760, 130, 0.7]),
  [
    [620, 1],
    [790, 0.65],
  ].map(([x, size]) =>
    at(
      x,
      410,
      size,
      path('M-160 0L0-180L160 0Z', '#f5c47c'),
      path('M0-180L160 0H50Z', '#d8945c'),
      line('M-40-134H12M-80-90H24M-120-44H36', '#d8945c', 2.5, 0.6),
    ),
  ),
  hills(420, '#f8c474', '#e89c58'),
  [
    [200, 0.7],
    [140, 0.55],
  ].map(([x, size]) => camel(x, 368, size, '#a8643c')),
  oval(380, 474, 64, 8, '#6cd4d8'),
  palm(326, 474, 0.3, '#48a868'),
  palm(440, 474, -0.24, '#48a868'),
  sand(500),
  line(
    'M200 560q50-14 100 0t100 0M560 620q50-14 100 0t100 0M260 670q40-12 80 0t80 0M640 540q40-10 80 0',
    '#dca460',
    3,
    0.6,
  ),
  cactus(70, 590, 1.45, '#48a06c'),
  cactus(930, 540, -0.95, '#62b078'),
  rock(850, 552, 0.7, '#cc8462'),
  rock(940, 700, 1.4, '#b87058'),
  at(
    936,
    636,
    1,
    line('M-12 0H14M-12 0q-20 4-26-10M-8 0l-5 8M10 0l5 8', '#48b08c', 6),
    oval(20, -4, 10, 7, '#48b08c'),
    circle(22, -6, 2, INK),
  ),
  dots(40, [0, 520, 1000, 176], '#c88c50', 3, 0.6),
  grass(50, 700, 2, '#a8944c'),
);

const snowyPine = piece(
  'snowy-pine',
  pine(0, 0),
  path(
    'M0-232Q14-198 30-178Q10-168 0-180Q-14-168-30-178Q-14-198 0-232M-32-150Q0-134 32-150L50-120Q26-108 12-122Q-10-106-24-120Q-38-112-50-120ZM-48-90Q0-72 48-90L68-56Q40-44 22-60Q0-42-22-58Q-46-44-68-56Z',
    WHITE,
  ),
);

export const nieve = background(
  sky('#6c94dc', '#c4dcf8', '#ffe4e8'),
  line('M-20 170Q200 40 460 120T1020 60', '#b4ffe4', 70, 0.22),
  line('M-20 190Q200 70 460 146T1020 90', '#d8fff0', 22, 0.25),
  peak(300, 450, 0.95, '#a8bce8'),
  peak(680, 450, 0.75, '#b8c8f0'),
  hills(430, '#e4ecfc', '#d0e0f8'),
  [230, 280, 760].map((x, i) => snowyPine(x, 480, 0.4 + (i % 2) * 0.14, '#6c9cb4')),
  at(
    600,
    480,
    1,
    path('M-74 0a74 70 0 0 1 148 0Z', WHITE),
    line('M-68-24H68M-52-48H52M-30-48v24M20-48v24M0-68v20M46-24V0', '#b8ccec', 2.5),
    path(arch(-16, 0, 36, 38), '#5c7cbc'),
  ),
  ground(496, '#fff', '#c8dcf8'),
  snowyPine(160, 526, 1, '#3c8c8c'),
  snowyPine(56, 570, 1.65, '#2a7478'),
  snowyPine(970, 520, 1.3, '#2a7478'),
  at(
    876,
    570,
    1,
    oval(0, 0, 62, 9, '#a8c0e8'),
    line('M-30-90L-76-122M30-90L72-118M-62-112l-2-18', WALNUT, 5),
    outlined('#b8ccec', 3, circle(0, -46, 48, WHITE), circle(0, -116, 33, WHITE)),
    line('M-26-90Q0-78 26-90M18-84l8 30', '#ee5a52', 11),
    path('M-22-146v-32h44v32h12v8h-68v-8Z', '#4a4070'),
    path('M-4-118L-34-110L-4-108Z', '#ff8f2e'),
    line('M-14-124h.1M8-124h.1M-4-58h.1M-4-36h.1', INK, 7),
  ),
  times(8, (i) => oval(260 + i * 56, 672 - i * 5 + (i % 2) * 14, 11, 4, '#a8c0e8', 0.7)),
  dots(44, [0, 10, 1000, 500], WHITE, 7, 0.85),
  dots(40, [4, 0, 990, 480], WHITE, 4, 0.7),
  path('M0 650Q90 630 200 700H0ZM1000 640Q900 650 830 700H1000Z', WHITE),
);

const crystals = piece(
  'crystals',
  glow(0, -40, 120, '#b4e4ff', 0.5),
  [
    [-30, 0.7],
    [28, 0.8],
    [0, 1.1],
  ].map(([turn, size]) =>
    turned(
      turn,
      0,
      10,
      at(
        0,
        0,
        size,
        path('M-12 0L-18-70L0-98L18-70L12 0Z', TINT),
        path('M0 0V-98L-18-70L-12 0Z', WHITE, 0.4),
      ),
    ),
  ),
);

export const cueva = background(
  sky('#2c2460', '#54448e', '#6a58a0'),
  path('M330 500Q310 250 440 190Q560 140 660 230Q740 320 720 500Z', '#44387e'),
  path('M400 500Q390 300 480 256Q560 226 620 300Q664 370 654 500Z', fade('#241c54', '#30448c')),
  glow(526, 440, 170, '#5ce0e8', 0.45),
  scatter(10, [40, 170, 920, 260], (x, y, size) =>
    Math.abs(x - 520) > 200 ? oval(x, y, 34 * size, 15 * size, '#8874c0', 0.3) : '',
  ),
  line(
    'M190 300q30-22 66 0v20M190 300v22M204 306v16M240 306v16M256 300l14-16l-4-14M270 284l12-8M150 322v-30l-10 12M150 292l12 8M150 282h.1',
    '#f0b49c',
    4,
    0.6,
  ),
  path('M690 500L730 380L762 500ZM250 500L286 400L316 500ZM740 500L780 430L800 500Z', '#7462ac'),
  ground(494, '#8c78b8', '#4c3c84'),
  oval(510, 590, 380, 62, '#c8b4e8', 0.22),
  path(
    'M0 0H1000V560Q940 480 950 340Q920 260 920 150L880 230L850 110L790 96L764 190L730 90L620 70L596 140L570 66L420 70L396 124L366 76L280 96L250 206L214 110L150 130L120 220L90 170Q50 300 56 400Q50 500 0 570Z',
    '#201a4a',
  ),
  bat(680, 150, 0.9, '#201a4a', 10),
  bat(330, 160, 0.6, '#201a4a', -14),
  crystals(110, 548, 1.3, '#62e0e8'),
  crystals(886, 540, -1.45, '#d09cff'),
  crystals(806, 526, 0.55, '#62e0e8'),
  rock(110, 566, 0.9, '#54448e'),
  rock(900, 560, 1, '#54448e'),
  scatter(9, [80, 200, 840, 240], (x, y, size) => sparkle(x, y, size * 0.6, '#c8f4ff')),
  pebbles('#342a6c'),
  oval(800, 676, 110, 16, '#58c8dc'),
  ripples([740, 670, 90, 12], 3),
  rock(40, 712, 1.6, '#2a2258'),
  rock(980, 716, 1.4, '#2a2258'),
  mushroom(140, 690, 0.8, '#ff9fd0'),
  mushroom(174, 696, 0.5, '#ff9fd0'),
);

export const volcan = background(
  sky('#8c74c0', '#ffa890', '#ffe4a0'),
  glow(560, 190, 260, '#ffd86a', 0.8),
  clouds('#ffd8c8', [570, 160, 0.6], [620, 110, 0.9], [740, 70, 1.1], [200, 150, 0.7]),
  hills(420, '#c490a8', '#a87c9c'),
  path('M220 480Q430 360 496 190H624Q690 360 900 480Z', fade('#7a4c80', '#9c6c88')),
  path('M590 190H624Q690 360 900 480H690Q610 340 590 190', SHADE, 0.15),
  path(
    'M496 188Q560 174 624 188L646 240Q628 256 614 232Q614 310 590 300Q576 290 574 246Q560 236 552 270Q550 350 526 340Q512 330 520 244Q496 264 478 234Z',
    fade('#ffd84a', '#ff6a3c'),
  ),
  dots(9, [470, 120, 170, 56], '#ff7a3c', 9),
  treeLine(470, '#4c9474'),
  ground(502, '#dcb884', '#a8785c'),
  palm(50, 550, 1.15, '#26805c'),
  palm(960, 530, -0.9, '#349068'),
  plant(160, 530, 0.6, '#3f9f62'),
  rock(880, 560, 1.1, '#7a5c74'),
  at(
    820,
    566,
    1,
    oval(0, 0, 40, 9, '#8a5a3c'),
    oval(-12, -20, 15, 21, '#fff3d6'),
    oval(16, -16, 13, 17, '#d8f0d0'),
    line('M-16-28h.1M-7-16h.1M18-20h.1', '#62b078', 6),
  ),
  birds(280, 240),
  pebbles('#7a5048'),
  cornerLeaves('#1c6450', '#ff6a4a'),
);
