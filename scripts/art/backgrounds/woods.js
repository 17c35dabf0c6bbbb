import { background, beam, faint, glow, line, oval, path, times } from './draw.js';
import { bird, butterfly, owl, snail, squirrel } from './pieces/animals.js';
import { EARTH, lawn, pebbles } from './pieces/land.js';
import { bush, cornerLeaves, foliage, mushroom, treeLine, trunk, tufts } from './pieces/plants.js';
import { dots, sky } from './pieces/sky.js';

export const bosque = background(
  sky('#5cb894', '#dff3ae', '#b4e096'),
  glow(520, 250, 340, '#fffbc8'),
  faint(
    0.4,
    [200, 330, 430, 640, 730, 850].map((x, i) => trunk(x, 470, i % 2 ? 0.45 : -0.55, '#62ac88')),
  ),
  faint(
    0.5,
    times(7, (i) => foliage(120 + i * 130, 150 + (i % 2) * 36, 1, '#7cc692')),
  ),
  treeLine(430, '#86c88a'),
  trunk(262, 492, 0.75, '#7d8a62'),
  trunk(770, 486, -0.7, '#7d8a62'),
  lawn(490),
  path(
    'M500 482Q560 510 400 536Q150 560 0 580V670Q500 720 1000 660V580Q760 560 640 530Q590 506 560 484Z',
    EARTH,
  ),
  [170, 350, 690, 850].map((x, i) =>
    bush(x, 498 + (i % 2) * 4, i % 3 ? 0.8 : -1.1, i % 2 ? '#58ae62' : '#3f9a62'),
  ),
  dots(7, [130, 452, 90, 34], '#ff6f7d', 9),
  beam('M430 60H500L380 560H220ZM560 60H600L600 560H490Z', '#fffbc8', 0.55),
  line('M80 262Q150 250 210 214M930 230Q870 226 820 200', '#75492f', 17),
  trunk(62, 560, 1.15, '#845436'),
  trunk(946, 552, -1.1, '#845436'),
  oval(944, 316, 25, 36, '#3d2426'),
  owl(944, 346, 0.85),
  squirrel(164, 234, 0.95),
  bird(846, 205, -0.9, '#5aa8ee'),
  times(6, (i) => foliage(80 + i * 170, 60 + (i % 2) * 22, i % 2 ? 1.1 : -1.1, '#46a464')),
  times(6, (i) => foliage(i * 200, i % 5 ? -4 : 70, 1.25, '#257a56')),
  pebbles('#b8884e', [120, 580, 760, 80]),
  tufts('#3f9450', [100, 684, 800, 16]),
  mushroom(148, 566, 0.95, '#e8484c'),
  mushroom(186, 562, 0.6, '#f58a3c'),
  mushroom(862, 556, 0.75, '#e8484c'),
  snail(800, 688, -0.9, '#e88a5a'),
  butterfly(620, 230, 0.8, '#ff9f3c', 16),
  cornerLeaves('#1f6c50'),
);
