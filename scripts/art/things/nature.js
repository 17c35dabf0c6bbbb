import { INK, at, circle, line, mirrored, oval, path, rect, times, turned } from '../backgrounds/draw.js';
import { CREAM, GOLD, GREEN, RED, WOOD, rod, shadow, shine, thing } from './thing.js';

export const flor = thing(
  [20, -1, 60, 110],
  rod('M50 50Q46 80 52 104', GREEN, 4),
  path('M50 88Q54 66 78 68Q74 90 50 88Z', GREEN),
  times(6, (i) => turned(i * 60, 50, 32, oval(50, 15, 11, 14, '#ff8fb4'))),
  circle(50, 32, 12, GOLD),
  shine('M44 30q1-4 5-5', 3),
);

export const ramo = thing(
  [2, -1, 96, 103],
  mirrored(50, path('M36 54Q8 56 4 34Q28 32 36 54Z', GREEN)),
  path('M20 46H80L56 84L62 100H38L44 84Z', '#b4e4f0'),
  [
    [50, 20, '#ff7f8e'],
    [30, 40, CREAM],
    [70, 40, '#b48cf0'],
    [50, 48, '#ff9fc8'],
  ].map(([x, y, color]) => [
    path(
      `M${x - 6} ${y - 8}a7 7 0 1 1 12 0a7 7 0 1 1 4 11a7 7 0 1 1-10 7a7 7 0 1 1-10-7a7 7 0 1 1 4-11Z`,
      color,
    ),
    line(`M${x} ${y}h.1`, '#f5b020', 9),
  ]),
  path('M34 76L66 90V76L34 90Z', RED),
);

export const semilla = thing(
  [12, 5, 78, 91],
  rod('M50 50Q46 34 52 24', GREEN, 4),
  path('M52 26Q56 4 82 8Q78 30 52 26ZM49 32Q24 34 22 14Q46 10 49 32Z', GREEN),
  path('M14 70Q14 44 38 48Q50 54 62 48Q88 44 88 70Q86 94 50 94T14 70Z', '#c4704a'),
  shine('M24 68q0-9 9-11', 5),
  shadow('M88 70Q86 94 50 94Q24 94 18 82Q64 94 88 70'),
);

export const pluma = thing(
  [6, 2, 88, 96],
  path('M24 76Q14 24 92 4Q92 30 76 44L64 46L70 54Q54 76 24 76Z', '#62c8dc'),
  shadow('M24 76L92 4Q92 30 76 44L64 46L70 54Q54 76 24 76'),
  rod('M10 94Q36 54 70 26', CREAM, 1.5),
  shine('M36 44q8-12 20-18', 3),
);

export const piedra = thing(
  [4, 18, 94, 66],
  path('M6 68L16 36L44 20L78 28L96 60L84 82H22Z', '#aca8c4'),
  shadow('M78 28L96 60L84 82H22L6 68L66 64Z'),
  shine('M24 42L45 30'),
  line('M58 42l-6 9l6 6', INK, 2),
);

export const lena = thing(
  [2, 19, 96, 62],
  [
    [6, 24],
    [0, 50],
  ].map(([x, y]) =>
    at(
      x,
      y,
      1,
      rect(4, 0, 80, 26, WOOD, 12),
      oval(80, 13, 10, 13, '#f8d8a0'),
      line('M80 9q5 4 0 8M16 10H32M52 17H62', '#8a5236', 2.5),
    ),
  ),
  rod('M46 24Q36 50 42 76', RED, 3),
);
