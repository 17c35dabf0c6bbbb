import { circle, dashed, line, mirrored, oval, path, unlined } from '../backgrounds/draw.js';
import { CREAM, GOLD, GREEN, RED, WOOD, rod, shadow, shine, thing } from './thing.js';

const ORANGE = '#ff9a2e';
const STRAW = '#f5cc62';

export const fresa = thing(
  [12, 0, 76, 99],
  rod('M50 22Q48 10 56 5', GREEN, 3),
  path('M50 26Q90 14 86 48Q78 84 50 97Q22 84 14 48Q10 14 50 26', RED),
  line('M32 52v3M50 54v3M68 52v3M40 70v3M60 70v3M50 84v2', '#ffe680', 4),
  path('M50 20L24 16L34 28L24 40L42 35L50 46L58 35L76 40L66 28L76 16Z', GREEN),
);

export const naranja = thing(
  [6, 0, 88, 100],
  circle(50, 56, 41, ORANGE),
  shadow('M80 28A41 41 0 1 1 20 84Q84 88 80 28'),
  path('M50 20Q54 0 80 4Q76 26 50 20', GREEN),
  line('M62 66h.1M70 56h.1M56 78h.1', '#d9701e', 3.5),
  shine('M22 50q3-14 14-20'),
);

export const sandia = thing(
  [1, 28, 98, 51],
  path('M3 30A47 47 0 0 0 97 30Z', GREEN),
  unlined(path('M10 32A40 39 0 0 0 90 32Z', CREAM), path('M14 32A36 34 0 0 0 86 32Z', RED)),
  line('M30 42l-2 4M44 52v4M58 52v4M70 42l2 4M50 39v4', '#3b2747', 4),
);

export const maiz = thing(
  [16, 0, 68, 100],
  path('M50 3Q72 10 68 76H32Q28 10 50 3', GOLD),
  line('M44 10Q40 40 44 74M56 10Q60 40 56 74M38 22H62M35 34H65M34 46H66M34 58H66', '#d9961e', 2),
  mirrored(50, path('M19 40Q54 54 54 97Q22 94 19 40', GREEN)),
);

export const calabaza = thing(
  [0, 4, 100, 90],
  rod('M50 28Q48 14 58 10', GREEN, 6),
  mirrored(50, oval(30, 58, 27, 32, '#f5852a')),
  oval(50, 58, 21, 33, ORANGE),
  shine('M13 52q2-10 9-15'),
);

export const bellota = thing(
  [12, 0, 76, 100],
  rod('M50 20Q50 10 57 5', '#8a5636', 4),
  path('M22 42Q18 84 50 97Q82 84 78 42Z', '#dda05c'),
  path('M15 46Q14 16 50 16T85 46Q50 56 15 46', '#8a5636'),
  dashed('M30 30H72M24 40H78', WOOD, 4, '3 9'),
  shine('M32 60q1 12 7 19'),
);

export const seta = thing(
  [0, 4, 100, 94],
  path('M38 50Q36 72 30 88Q50 102 70 88Q64 72 62 50Z', CREAM),
  path('M3 52Q10 7 50 7T97 52Q50 68 3 52', RED),
  unlined(
    circle(26, 38, 8, CREAM),
    circle(52, 24, 8, CREAM),
    circle(74, 42, 8, CREAM),
    circle(50, 47, 5, CREAM),
  ),
);

export const hoja = thing(
  [1, 2, 95, 97],
  path('M18 82Q0 12 94 4Q98 88 18 82', GREEN),
  line('M20 80L76 24M38 62V38M38 62H62M56 44V26M56 44H76', '#2f7f44', 3),
  rod('M5 95L20 80', GREEN, 2),
);

export const paja = thing(
  [12, 0, 76, 100],
  path(
    'M42 56L15 14L29 20L31 5L43 16L50 3L57 16L69 5L71 20L85 14L58 56L76 94L60 90L50 97L40 90L24 94Z',
    STRAW,
  ),
  line('M34 26L46 52M50 22V52M66 26L54 52M46 66L38 84M54 66L62 84', '#c4903a', 2.5),
  rod('M41 58H59', RED, 5),
);

export const pizza = thing(
  [6, 0, 88, 100],
  path('M14 19Q50 0 86 19L50 97Z', '#ffd966'),
  [
    [38, 36],
    [62, 40],
    [49, 64],
  ].map(([x, y]) => circle(x, y, 7, RED)),
  rod('M15 19Q50 0 85 19', '#dda05c', 10),
);
