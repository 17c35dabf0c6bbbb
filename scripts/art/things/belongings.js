import { INK, WHITE, circle, dashed, line, oval, path, rect, turned, unlined } from '../backgrounds/draw.js';
import { BLUE, CREAM, GOLD, GREEN, RED, STEEL, WOOD, rod, shadow, shine, thing } from './thing.js';

export const cesta = thing(
  [3, 1, 94, 97],
  rod('M16 54C12-8 88-8 84 54', '#d99a4e', 6),
  path('M52 52L66 26Q76 20 80 32L72 54Z', '#f0be6e'),
  circle(38, 44, 12, RED),
  path('M38 32q2-10 12-8q-2 9-12 8', GREEN),
  path('M8 52H92Q90 86 76 96H24Q10 86 8 52Z', '#d99a4e'),
  dashed('M18 68H84M26 78H80M26 88H76', '#9c5f2c', 4, '6 9'),
  path('M5 54Q50 42 95 54Q90 64 74 61L54 78L32 61Q12 66 5 54Z', RED),
  line('M24 54v5M39 52v9M54 52v18M69 52v8M16 56H84M44 64H63', CREAM, 3, 0.8),
);

export const libro = thing(
  [14, 2, 74, 104],
  path('M16 14Q16 4 28 4H84V82H16Z', BLUE),
  path('M84 78H28a9 9 0 0 0 0 18H86Q78 87 84 78Z', CREAM),
  line('M28 6V76M30 87H74', INK, 2, 0.5),
  path('M56 20L61 33L75 34L64 43L68 57L56 49L44 57L48 43L37 34L51 33Z', GOLD),
  line('M44 67H68', CREAM, 4),
  path('M58 87v17l6-5l6 5V87Z', RED),
);

export const carta = thing(
  [2, 18, 96, 66],
  rect(4, 20, 92, 62, CREAM, 6),
  shadow('M6 80L50 46L94 80Z'),
  line('M7 79L38 50M93 79L62 50', INK, 2),
  path('M6 22L50 60L94 22Z', WHITE),
  path('M50 70C26 54 40 40 50 51C60 40 74 54 50 70Z', RED),
);

export const lapiz = thing(
  [7, 2, 91, 91],
  turned(
    45,
    50,
    50,
    path('M39 6V0q0-8 11-8t11 8V6Z', '#ff8fa8'),
    rect(39, 6, 22, 10, STEEL),
    rect(39, 16, 22, 66, GOLD),
    line('M47 19V79M54 19V79', '#e0900f', 2),
    path('M39 82H61L50 108Z', '#f8dcb0'),
    path('M46 99H54L50 108Z', INK),
  ),
);

export const mochila = thing(
  [6, 2, 88, 96],
  rod('M38 16Q50-2 62 16', '#b83c48', 4),
  rect(8, 54, 84, 32, GOLD, 9),
  path('M18 86V42Q18 14 50 14T82 42V86Q82 96 72 96H28Q18 96 18 86Z', RED),
  path('M18 44Q18 14 50 14T82 44Q50 58 18 44Z', '#ff8672'),
  rect(44, 44, 12, 13, GOLD, 3),
  rect(30, 66, 40, 22, '#35b5ac', 6),
  line('M36 73H64', CREAM, 2.5),
  shine('M27 34q3-9 11-12'),
);

export const paraguas = thing(
  [0, -3, 100, 106],
  rod('M50 2V88q0 10-9 10t-9-9', WOOD, 4),
  path('M2 52Q6 10 50 10T98 52Q86 42 74 52Q62 42 50 52Q38 42 26 52Q14 42 2 52Z', RED),
  path('M26 52Q28 18 50 10Q72 18 74 52Q62 42 50 52Q38 42 26 52Z', GOLD),
  path('M50 52V10Q72 18 74 52Q62 42 50 52Z', '#35b5ac'),
  shine('M14 36q4-10 12-15'),
);

export const saco = thing(
  [9, 2, 82, 96],
  path('M40 28L28 6Q40 12 48 4Q58 12 72 6L60 28Z', '#dcb078'),
  path('M40 28Q6 54 12 82Q16 96 50 96T88 82Q94 54 60 28Z', '#dcb078'),
  shadow('M60 28Q94 54 88 82Q84 96 50 96Q86 80 60 28'),
  rod('M38 28H62M58 30l10 14', RED, 3),
  turned(-10, 40, 70, rect(28, 60, 22, 20, '#b88450', 2)),
  line('M26 66h6M40 55v6M47 73h6', INK, 2),
);

export const sombrero = thing(
  [0, 20, 100, 63],
  oval(50, 66, 48, 15, '#f5cc72'),
  path('M24 62Q22 22 50 22T76 62Q50 74 24 62Z', '#f5cc72'),
  path('M24 52Q50 62 76 52V62Q50 74 24 62Z', RED),
  shine('M33 42q2-10 10-13'),
  dashed('M12 68Q50 86 88 68', '#c4903a', 2, '4 6'),
);

export const reloj = thing(
  [11, -2, 78, 101],
  rod('M42 10a8 8 0 1 1 16 0a8 8 0 1 1-16 0', GOLD, 2),
  rect(44, 16, 12, 10, GOLD, 2),
  circle(50, 60, 37, GOLD),
  circle(50, 60, 28, CREAM),
  line('M50 37v3M73 60h-3M50 83v-3M27 60h3', RED, 3),
  line('M50 46V60L62 67', INK, 4),
);

export const lupa = thing(
  [2, 2, 96, 96],
  rod('M62 62L90 90', RED, 10),
  circle(38, 38, 34, GOLD),
  circle(38, 38, 25, '#c8ecfc'),
  line('M23 36q2-12 14-14', WHITE, 5),
);

export const telefono = thing(
  [22, 2, 56, 96],
  rect(24, 4, 52, 92, '#7f8cf0', 10),
  rect(30, 14, 40, 66, '#d8f4fc', 3),
  unlined(rect(34, 22, 24, 13, GREEN, 5), rect(42, 41, 24, 13, '#ff8fa8', 5), rect(34, 60, 20, 13, GREEN, 5)),
  line('M44 88h12', WHITE, 4),
);
