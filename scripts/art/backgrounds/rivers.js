import { WHITE, background, circle, dashed, fade, faint, line, oval, path, piece, scatter } from './draw.js';
import { duck, fish } from './pieces/animals.js';
import { stoneWall } from './pieces/buildings.js';
import { glitter, ground, hills, lawn, peak, ripples, rock, water } from './pieces/land.js';
import {
  cornerLeaves,
  flowers,
  foliage,
  pine,
  reeds,
  tree,
  treeLine,
  trunk,
  tufts,
  vine,
} from './pieces/plants.js';
import { clouds, daySky, eveningSky, sun } from './pieces/sky.js';

const lily = piece(
  'lily',
  path('M0 0L30-6A34 11 0 1 0 33 3Z', '#4aa862'),
  path('M-8 0Q-26-4-26-18Q-16-16-13-10Q-14-22-8-28Q-2-22-3-10Q0-16 10-18Q10-4-8 0', '#ffb4cc'),
);
const dragonfly = piece(
  'dragonfly',
  faint(0.8, oval(-4, -9, 5, 12, WHITE), oval(6, -9, 5, 12, WHITE)),
  line('M-24 2L12 0', '#4a6ce0', 4),
  circle(13, 0, 4.5, '#4a6ce0'),
);

export const rio = background(
  daySky,
  sun(480, 110, 42),
  clouds(WHITE, [290, 150, 0.8], [740, 90, 0.7]),
  hills(310, '#b0d8b8', '#8ccc8c'),
  treeLine(370, '#62b47a'),
  ground(396, '#a8d866', '#8cc860'),
  path('M640 380H720Q700 420 1000 430V560H0V450Q560 440 640 380Z', fade('#a4ecec', '#38b0cc')),
  ripples([40, 456, 880, 50]),
  [360, 440, 930].map((x, i) => tree(x, 410, 0.42 + i * 0.06, i % 2 ? '#f5a4c0' : '#48a468')),
  stoneWall('M490 440V400Q680 250 870 400V434H770Q760 362 680 362T590 436Z', '#e4c4a4'),
  line('M490 398Q680 248 870 398M490 436V384M870 430V384', '#b8806c', 13),
  dashed('M586 432Q600 356 680 356T774 430', '#b8806c', 8, '10 13'),
  duck(700, 484, -0.75, '#fffaf0'),
  rock(250, 484, 0.6, '#a8a8c0'),
  rock(330, 498, 0.45, '#a8a8c0'),
  fish(470, 440, 0.8, '#ff8a4a', -36),
  line('M430 474q12-10 6-20M452 478q8-4 14-14', WHITE, 3),
  ground(526, '#f0dca4', '#f0dca4'),
  lawn(540),
  tree(70, 560, 1.65, '#3f9f62'),
  reeds(930, 556, 1.2),
  reeds(868, 548, -0.8),
  dragonfly(840, 330),
  tufts('#4a9c4c', [0, 570, 1000, 120]),
  flowers(7, [150, 700, 700, 16], 0.7),
  cornerLeaves('#26785a'),
);

export const lago = background(
  eveningSky,
  sun(520, 300, 48),
  clouds('#ffe8dc', [260, 130, 1], [760, 160, 0.8]),
  peak(150, 370, 0.7, '#b49ccc'),
  peak(860, 370, 0.6, '#b49ccc'),
  scatter(16, [0, 370, 1000, 4], (x, y, size) =>
    Math.abs(x - 520) > 110 ? pine(x, y, size * 0.36, '#5c9490') : '',
  ),
  water(364, '#bce4dc', '#48a8c0'),
  path('M0 364H420Q200 410 0 404ZM1000 364H630Q820 404 1000 400Z', '#3c7c90', 0.25),
  glitter(520, 374, 7),
  ripples([20, 410, 920, 90], 10),
  duck(720, 462, -0.9, '#fffaf0'),
  duck(776, 468, -0.5, '#ffdc4a'),
  duck(816, 464, -0.5, '#ffdc4a'),
  lily(230, 486),
  lily(320, 462, -0.7),
  lily(620, 500, 0.8),
  ground(530, '#ecd8a4', '#ecd8a4'),
  ground(544, '#a4cc6a', '#4c9858'),
  reeds(50, 570, 1.5),
  reeds(130, 554, -1),
  trunk(990, 570, -1, '#7d5440'),
  [790, 840, 890, 940].map((x, i) => vine(x, 60, 0.8 + i * 0.15, '#6cb860')),
  foliage(840, 30, 1, '#58a862'),
  foliage(980, 60, 1.2, '#3f9060'),
  dragonfly(170, 360),
  tufts('#3f8c50', [0, 570, 1000, 120]),
  cornerLeaves('#26705a', WHITE, '#ff9fbe'),
);
