import {
  INK,
  SHADE,
  TINT,
  WHITE,
  at,
  background,
  beam,
  circle,
  dashed,
  fade,
  faint,
  line,
  outlined,
  oval,
  path,
  piece,
  rect,
  scatter,
  times,
  turned,
} from './draw.js';
import { bird, crab, fish } from './pieces/animals.js';
import { arch, barrel, chest, flag } from './pieces/buildings.js';
import { ground, hills, ripples, rock, sand, water } from './pieces/land.js';
import { blossom, palm, plant } from './pieces/plants.js';
import { WALNUT, floor } from './pieces/rooms.js';
import { birds, clouds, daySky, dots, sky, star, sun } from './pieces/sky.js';

const sailboat = piece(
  'sailboat',
  path('M-40-14H42L28 2H-28Z', '#d8624e'),
  path('M2-20V-96Q36-60 38-20ZM-4-20V-80L-36-20Z', '#fffaf0'),
);
const shell = piece(
  'shell',
  path('M-5 0L-18-14Q-16-30 0-30T18-14L5 0Z', TINT),
  line('M-2-4L-9-23M2-4L9-23', SHADE, 2, 0.18),
);
const starfish = (x, y, scale) => [
  outlined('#f4705a', 6, star(x, y, scale, '#f4705a', 16)),
  circle(x, y, 3, '#ffd8b0'),
];

export const playa = background(
  daySky,
  sun(700, 120),
  clouds(WHITE, [450, 170, 0.85], [900, 240, 0.6]),
  birds(520, 250, 0.8),
  path('M760 352Q860 290 1000 310V352Z', '#8cc4b0'),
  water(350, '#2fa0d0', '#8cf0dc'),
  ripples([0, 366, 980, 90], 18),
  sailboat(600, 376, 0.7),
  path('M0 480Q90 456 190 478T400 476T620 480T830 472T1000 476V560H0Z', WHITE, 0.85),
  sand(504),
  palm(50, 550, 1.25, '#2f9c66'),
  at(
    880,
    550,
    1,
    path('M-110 14L-80-14H70L100 14Z', '#5ab4ee'),
    line('M-60 12L-44-12M0 12V-12M54 12L40-12', WHITE, 9),
    turned(
      -10,
      0,
      0,
      line('M0 0V-230', '#fffaf0', 7),
      path('M-130-160Q-110-246 0-246T130-160Q0-184-130-160', '#ee5a52'),
      path('M-78-168Q-64-240 0-246Q-28-226-26-172ZM78-168Q64-240 0-246Q28-226 26-172Z', '#fffaf0'),
    ),
  ),
  at(
    90,
    660,
    0.9,
    path('M-60 0V-64h10v10h10v-10h10v28H-20V-90h10v10h20v-10h10v54H30V-64h10v10h10v-10h10V0Z', '#dca45c'),
    path(arch(0, 0, 22, 30), '#a8703c'),
    flag(0, -80, 0.7, '#ee5a52'),
  ),
  dots(50, [0, 530, 1000, 166], '#d09c58', 3, 0.6),
  shell(300, 684, 0.9, '#ffc4cc', -14),
  starfish(720, 676, 0.9),
  crab(910, 672),
);

export const isla = background(
  sky('#58b8e8', '#c8f0ec', '#ffe8b8'),
  sun(330, 130, 42),
  clouds(WHITE, [560, 110, 0.8], [120, 300, 0.6]),
  rect(0, 360, 1000, 340, fade('#2f9cd0', '#58dcd4', '#38bcc8')),
  ripples([0, 376, 980, 110], 16),
  at(
    440,
    384,
    0.8,
    path('M-70-34H-30V-24H40L80-36Q60 0 40 4H-50Z', '#6b4650'),
    line('M-14-24V-130M32-24V-104', '#6b4650', 4),
    path('M-42-40Q-30-76-42-110H10Q24-76 10-40ZM20-40Q28-66 20-92H54Q64-66 54-40Z', '#fffaf0'),
    flag(-14, -110, 0.6, INK),
  ),
  oval(500, 596, 560, 116, WHITE, 0.55),
  oval(500, 590, 530, 104, fade('#ffeab4', '#f0c07c')),
  rock(780, 520, 1.7, '#9c90a8'),
  palm(880, 548, -1.2, '#2f9c66'),
  palm(170, 530, -0.8, '#48b070'),
  palm(90, 560, 1.15, '#268c60'),
  plant(130, 566, 0.6, '#3f9f62'),
  plant(930, 570, 0.65, '#3f9f62'),
  blossom(150, 540, 0.9, '#ff5f8e'),
  chest(860, 590, 0.85),
  bird(858, 520, -1.1, '#ee4a4a'),
  dashed('M240 660Q380 620 500 654T690 650', '#c8884c', 4, '8 14'),
  line('M712 638l36 22M748 636l-36 26', '#e0584a', 8),
  dots(40, [100, 530, 800, 120], '#d09c58', 3, 0.6),
  starfish(190, 640, 0.7),
);

export const barco = background(
  daySky,
  sun(850, 170, 42),
  clouds(WHITE, [130, 200, 0.8], [760, 270, 0.6]),
  path('M790 342Q850 300 930 342Z', '#f0d498'),
  palm(856, 326, 0.2, '#48a878'),
  water(340, '#2f94cc', '#58ccd8'),
  ripples([0, 352, 980, 70], 16),
  times(17, (i) => rect(i * 60 + 8, 410, 16, 50, '#96603c')),
  rect(0, 446, 1000, 46, '#a86c40'),
  line('M0 408H1000', '#c88c50', 18),
  floor('#e4b074', '#b87a46'),
  line('M330 60L30 404M330 60L110 404M330 60L190 404M190 220h74M134 284h104M82 346H212', '#7d5a48', 3),
  line('M500 506V0', WALNUT, 30),
  path('M280 50H720Q770 160 716 270Q500 226 284 270Q330 160 280 50', fade('#fffdf4', '#f0dcb8')),
  path(
    'M368 50h66Q466 150 436 249l-68 7Q406 150 368 50M566 50h66Q674 150 632 256l-66-7Q600 150 566 50',
    '#ee6a5a',
    0.85,
  ),
  line('M262 48H738', WALNUT, 15),
  line('M484 450h32M484 462h32M484 474h32', '#f0d498', 8),
  at(
    890,
    420,
    1,
    path('M-16 0H16L28 130H-28Z', WALNUT),
    times(4, (i) => turned(i * 45 + 10, 0, 0, line('M-76 0H76', '#dca050', 10))),
    line('M-52 0a52 52 0 1 0 104 0a52 52 0 1 0-104 0', '#96603c', 14),
    circle(0, 0, 15, '#ffc83d'),
  ),
  barrel(60, 560, 1.15),
  barrel(156, 530, 0.85),
  bird(60, 444, 1.15, '#fffaf0'),
  times(3, (i) => outlined('#a8783c', 2, oval(90, 668 - i * 10, 50 - i * 4, 15, '#f5dca4'))),
  oval(90, 647, 22, 6, '#a8783c'),
  line('M136 672q40 16 70 0', '#f5dca4', 8),
  chest(930, 680, 0.9),
);

const seaweed = piece(
  'seaweed',
  path(
    'M0 0Q-30-50-4-100T-6-210Q34-160 16-104T16 0ZM24 0Q20-40 44-74T50-140Q78-100 58-62T38 0ZM-14 0Q-50-30-44-110Q-20-60-4 0Z',
    TINT,
  ),
);
const coral = piece(
  'coral',
  line(
    'M0 0V-96M0-26Q-40-30-42-76M0-46Q36-48 38-96M-36-48Q-62-48-66-62M30-62Q58-60 62-76M0-74l-16-30',
    TINT,
    15,
  ),
  line('M-42-72h.1M0-60h.1M38-90h.1M0-20h.1', WHITE, 5, 0.5),
);
const bubble = piece(
  'bubble',
  outlined('#d8faff', 2, circle(0, 0, 11, '#8ce0f0', 0.55)),
  line('M-6-2q1-4 5-4', WHITE, 2.5),
);

export const fondoDelMar = background(
  sky('#6ce0e4', '#2aa0cc', '#2470b4'),
  beam('M220 0H320L240 520H60ZM450 0H540L600 540H420ZM680 0H740L920 500H790Z', '#e4ffff', 0.4),
  line(`M0 20${'q50 24 100 0'.repeat(10)}`, WHITE, 5, 0.35),
  faint(
    0.3,
    path(
      'M560 170Q620 110 720 140Q770 160 800 130L796 100L820 120L850 110Q820 210 700 216Q590 220 560 170',
      '#1c5ca4',
    ),
    hills(440, '#1c5ca4', '#184c94'),
    turned(
      -12,
      600,
      450,
      path('M480 400h60v20H690l50-20Q720 480 670 480H510Z', '#143c7c'),
      line('M600 420V290M560 330h80', '#143c7c', 8),
    ),
  ),
  [250, 380, 780].map((x) => seaweed(x, 510, 0.7, '#2c94a8')),
  ground(506, '#d8e0b4', '#dcb880'),
  seaweed(50, 560, 1.7, '#2cac84'),
  seaweed(950, 550, -1.5, '#2cac84'),
  rock(90, 570, 1.5, '#7a74b8'),
  coral(170, 544, 1.05, '#ff7f9a'),
  coral(850, 540, -1.2, '#ffa04a'),
  rock(940, 570, 1.2, '#7a74b8'),
  scatter(5, [200, 130, 220, 100], (x, y) => fish(x, y, 0.6, '#ffdc4a')),
  fish(850, 290, -1.1, '#ff7a3c'),
  at(
    560,
    270,
    0.8,
    line('M-16 0q-8 20 0 40M0 0q8 24 0 50M16 0q8 20 0 36', '#ffc8ec', 4),
    path('M-30 0a30 32 0 0 1 60 0Q0 10-30 0', '#ffc8ec'),
    line('M-9-12h.1M9-12h.1', INK, 5),
  ),
  scatter(7, [110, 60, 70, 320], (x, y, size) => bubble(x, y, size)),
  scatter(5, [880, 50, 70, 200], (x, y, size) => bubble(x, y, size)),
  dots(40, [0, 540, 1000, 156], '#b08c60', 4, 0.5),
  coral(30, 716, 1, '#b46cdc'),
  shell(930, 684, 1.7, '#ffc4dc'),
  circle(930, 676, 10, WHITE),
  starfish(200, 676, 0.9),
  crab(790, 690, 0.8),
);
