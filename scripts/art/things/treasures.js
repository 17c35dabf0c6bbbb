import { INK, WHITE, circle, dashed, line, oval, path, rect, turned, unlined } from '../backgrounds/draw.js';
import { BLUE, CREAM, GOLD, GREEN, RED, STEEL, WOOD, rod, shadow, shine, starShape, thing } from './thing.js';

export const llave = thing(
  [0, 16, 101, 76],
  turned(
    -35,
    50,
    50,
    path('M72 52V70H80V63H87V70H96V52Z', GOLD),
    rod('M36 50H98', GOLD, 7),
    rod('M2 50a17 17 0 1 0 34 0a17 17 0 1 0-34 0', GOLD, 8),
    rect(42, 40, 7, 20, '#f0a020', 3),
    shine('M4 43q3-7 10-9', 3),
  ),
);

export const espada = thing(
  [16, -6, 67, 107],
  turned(
    30,
    50,
    50,
    path('M41 68V6L50-12L59 6V68Z', STEEL),
    shadow('M50-12L59 6V68H50Z'),
    rod('M50 74V94', '#a8503c', 7),
    rod('M30 68Q50 76 70 68', GOLD, 6),
    circle(50, 99, 7, GOLD),
    circle(50, 72, 5, RED),
  ),
);

export const escudo = thing(
  [7, 2, 86, 98],
  path('M50 4Q70 16 90 14Q96 74 50 98Q4 74 10 14Q30 16 50 4Z', GOLD),
  path('M50 14Q66 23 81 23Q82 68 50 87Q18 68 19 23Q34 23 50 14Z', BLUE),
  path('M50 14Q66 23 81 23Q82 68 50 87Z', RED),
  path(starShape(50, 48, 19), CREAM),
);

export const varita = thing(
  [8, 0, 85, 100],
  rod('M14 94L58 38', '#9c6cdc', 5),
  path(starShape(64, 30, 28), GOLD),
  shine('M58 24l5-9', 3),
  line('M22 20v12M16 26h12M86 64v10M81 69h10', '#ff8fc0', 3.5),
);

export const corona = thing(
  [0, 9, 100, 79],
  path('M14 78L6 32L30 52L50 20L70 52L94 32L86 78Z', GOLD),
  shadow('M70 52L94 32L86 78H70Z'),
  rect(11, 72, 78, 14, '#f0a020', 6),
  circle(7, 29, 5, CREAM),
  circle(50, 17, 6, CREAM),
  circle(93, 29, 5, CREAM),
  path('M50 44l9 11l-9 11l-9-11Z', RED),
  line('M28 79h.1M50 79h.1M72 79h.1', '#48d0d8', 7),
);

export const cofre = thing(
  [4, 14, 92, 76],
  path('M6 88V42Q6 16 30 16H70Q94 16 94 42V88Z', '#b8703c'),
  shadow('M6 50H94V88H6Z'),
  line('M6 50H94', INK, 3),
  rect(18, 17, 11, 71, GOLD),
  rect(71, 17, 11, 71, GOLD),
  rect(40, 42, 20, 24, GOLD, 5),
  line('M50 51v7', INK, 5),
  shine('M38 26H62', 3),
);

export const moneda = thing(
  [3, 3, 94, 94],
  circle(50, 50, 45, '#f0a020'),
  circle(50, 50, 35, GOLD),
  path(starShape(50, 51, 22), '#fff0a0'),
  shine('M12 42q4-18 20-27'),
);

export const diamante = thing(
  [2, 14, 96, 80],
  path('M24 16H76L96 42L50 92L4 42Z', '#62d8ec'),
  unlined(path('M24 16L34 42H4ZM50 16L66 42H34Z', WHITE, 0.6)),
  shadow('M66 42H96L50 92Z'),
  line('M4 42H96M24 16L34 42L50 92L66 42L76 16M34 42L50 16L66 42', INK, 2.4),
);

export const anillo = thing(
  [15, 4, 70, 97],
  rod('M22 66a28 28 0 1 0 56 0a28 28 0 1 0-56 0', GOLD, 8),
  path('M38 6H62L72 20L50 42L28 20Z', '#ff6f9e'),
  line('M29 20H71M43 20L50 40L57 20', INK, 2),
  shine('M23 60q2-8 7-12M41 13h8', 3),
);

export const pocion = thing(
  [16, 0, 68, 100],
  rect(41, 2, 18, 16, WOOD, 4),
  path('M40 18V36A32 32 0 1 0 60 36V18Z', '#e4f8fc'),
  path('M20 58Q36 50 50 58T80 58A31 31 0 1 1 20 58Z', '#c060e0'),
  rect(35, 14, 30, 8, '#e4f8fc', 4),
  line('M44 76h.1M60 82h.1M62 68h.1', '#f8d0ff', 7),
  line('M52 44h.1', '#c060e0', 6),
  shine('M27 68q1 10 7 15'),
);

export const espejo = thing(
  [19, -3, 62, 106],
  rod('M50 66V96', GOLD, 8),
  oval(50, 38, 29, 34, GOLD),
  oval(50, 38, 21, 26, '#c4ecfc'),
  line('M40 38L52 22M46 48L60 30', WHITE, 4),
  circle(50, 72, 6, '#ff6f9e'),
  circle(50, 4, 5, '#ff6f9e'),
);

export const zapato = thing(
  [4, 16, 96, 70],
  path('M10 44L16 84H24L27 54Z', '#7cc4ec'),
  path(
    'M12 18Q30 50 58 58Q66 54 72 56Q92 64 98 78Q96 86 58 84Q44 80 36 64Q28 52 10 48Q2 34 12 18Z',
    '#b4e8fc',
  ),
  shine('M13 34q6 10 18 16M72 74l14 3'),
  path(starShape(68, 58, 10), WHITE),
);

export const bota = thing(
  [12, 4, 86, 92],
  path('M20 18H60V56Q94 60 94 84H20Z', '#b8603c'),
  shadow('M20 18H32V84H20Z'),
  path('M14 6H66L62 28H18Z', '#d8905a'),
  path('M18 84H96V92H50L44 88V94H18Z', '#6b4040'),
  line('M22 60H58', INK, 7),
  rect(38, 53, 14, 14, GOLD, 3),
  shine('M70 68q10 2 14 8', 3),
);

export const mapa = thing(
  [2, 12, 96, 76],
  path('M4 22L34 14L66 22L96 14V78L66 86L34 78L4 86Z', '#fbe4b0'),
  shadow('M34 14L66 22V86L34 78Z'),
  dashed('M16 72Q26 44 44 60T72 44', '#a8603c', 3, '4 7'),
  line('M74 28l14 14M88 28L74 42', RED, 5),
  path('M14 42L22 28L30 42Z', GREEN),
  line('M72 70q4-5 8 0t8 0', BLUE, 3),
);

export const lampara = thing(
  [-2, 3, 102, 87],
  rod('M24 52Q2 38 4 56Q6 68 26 68', GOLD, 4),
  path('M38 74H56L64 88H30Z', '#f0a020'),
  path('M20 50H66Q82 50 90 36L98 38Q86 78 48 78Q20 76 20 50Z', GOLD),
  path('M30 50Q46 26 62 50Z', '#f0a020'),
  circle(46, 33, 5, RED),
  shine('M29 59q4 8 13 10'),
  line('M93 28q-12-6-4-12t-6-10', '#b48cf0', 5),
);

export const estrella = thing(
  [2, 4, 96, 91],
  path(starShape(50, 54, 48), GOLD),
  shadow('M50 54L96 39L73 61L78 93L50 78L22 93Z'),
  shine('M42 38l7-15', 5),
);
