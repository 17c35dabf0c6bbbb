import {
  INK,
  WHITE,
  circle,
  dashed,
  line,
  mirrored,
  oval,
  path,
  rect,
  turned,
  unlined,
} from '../backgrounds/draw.js';
import { BLUE, CREAM, GOLD, GREEN, RED, STEEL, WOOD, rod, shadow, shine, thing } from './thing.js';

export const manzana = thing(
  [6, 1, 88, 95],
  rod('M50 28Q48 14 42 8', WOOD, 3),
  path('M50 28C20 10 0 40 12 68Q26 102 50 92Q74 102 88 68C100 40 80 10 50 28Z', RED),
  shadow('M82 30Q96 46 88 68Q74 102 50 92Q36 97 28 90Q84 86 82 30'),
  path('M52 20Q58 0 80 4Q76 24 52 20Z', GREEN),
  shine('M22 52q0-14 12-17', 6),
);

export const platano = thing(
  [4, 4, 88, 85],
  path('M76 6H88L86 20C104 66 56 104 8 78L6 68C44 72 76 56 76 20Z', '#ffdc4a'),
  shadow('M86 22C104 66 56 104 8 78Q80 88 86 22'),
  line('M20 76Q70 76 81 32', '#d8a020', 2.5),
  path('M76 6H88L87 15H76Z', WOOD),
);

export const uvas = thing(
  [11, -1, 78, 100],
  rod('M48 26Q46 12 54 4', WOOD, 3),
  path('M50 20Q64 2 84 14Q70 32 50 20Z', GREEN),
  [
    [50, 84],
    [38, 68],
    [62, 68],
    [26, 52],
    [74, 52],
    [50, 54],
    [36, 36],
    [62, 36],
  ].map(([x, y]) => [circle(x, y, 13, '#a068d0'), shine(`M${x - 6} ${y - 2}q1-4 5-5`, 3)]),
);

export const zanahoria = thing(
  [13, -7, 87, 108],
  turned(
    36,
    50,
    50,
    path('M46 26Q22 12 30-4Q42 0 45 10Q42-8 52-12Q62-4 56 10Q62 0 72-2Q76 14 54 26Z', GREEN),
    path('M32 36Q32 22 50 22T68 36Q64 80 50 110Q36 80 32 36Z', '#ff8f2e'),
    line('M34 46h12M64 60H54M40 74h9', '#c85a1c', 3),
    shine('M58 32v14'),
  ),
);

export const pan = thing(
  [2, 22, 96, 60],
  path('M4 62Q4 24 50 24T96 62Q96 80 50 80T4 62Z', '#e8a450'),
  shadow('M4 62Q50 78 96 62Q96 80 50 80T4 62'),
  [24, 44, 64].map((x) => path(`M${x} 36q14 4 14 22q-14-4-14-22Z`, '#fff0c4')),
);

export const queso = thing(
  [2, 16, 96, 72],
  path('M4 50L66 18Q90 26 96 44V78L4 86Z', GOLD),
  path('M4 50L66 18Q90 26 96 44Z', '#ffe88a'),
  unlined(
    circle(24, 68, 8, '#df8f1c'),
    circle(54, 72, 6, '#df8f1c'),
    circle(78, 60, 8, '#df8f1c'),
    circle(44, 57, 3, '#df8f1c'),
    oval(62, 35, 9, 4, '#f0b030'),
  ),
);

export const miel = thing(
  [11, 6, 78, 92],
  path('M28 28Q4 56 18 82Q24 96 50 96T82 82Q96 56 72 28Z', '#d8804a'),
  rect(22, 14, 56, 15, '#e89c62', 7),
  path('M26 14Q50 2 74 14Q80 24 70 26V42q-6 8-11 0V32q-6-6-10 0v18q-6 9-12 0V28Q20 26 26 14Z', GOLD),
  oval(52, 64, 6, 7, WHITE),
  oval(54, 75, 14, 9, '#ffe45a'),
  line('M50 68v15M58 68v15', INK, 3.5),
  shine('M22 56q-2 10 2 18'),
);

export const pastel = thing(
  [1, -2, 98, 101],
  oval(50, 88, 47, 9, STEEL),
  path('M12 50V82Q50 96 88 82V50Z', '#f5c888'),
  line('M14 72Q50 86 86 72', '#b8603c', 5),
  path('M12 48Q12 36 50 36T88 48V58q-6 10-13 0q-6 14-16 3q-9 13-18 0q-10 11-16-3q-7 10-13 0Z', '#ff9fbe'),
  rect(46, 20, 8, 26, BLUE, 2),
  path('M50 0Q62 16 50 19Q38 16 50 0Z', GOLD),
  circle(28, 43, 6, RED),
  circle(72, 43, 6, RED),
);

export const helado = thing(
  [24, -3, 52, 107],
  path('M30 54L50 102L70 54Z', '#f0be6e'),
  line('M38 66L56 84M50 60L61 72M62 66L44 84M50 60L39 72', '#b87a3c', 2),
  path('M28 48Q28 28 50 28T72 48q6 12-8 11q-6 8-14 1q-8 7-14-1q-14 1-8-11Z', '#8ce0c0'),
  path('M32 28Q32 8 50 8T68 28q4 10-8 9q-10 7-20 0q-12 1-8-9Z', '#ff9fbe'),
  circle(52, 5, 6, RED),
  shine('M39 24q1-6 6-8', 3),
);

export const galleta = thing(
  [3, 3, 94, 94],
  path('M66 8A45 45 0 1 0 94 40Q82 42 80 30Q64 28 66 8Z', '#e8b068'),
  shadow('M92 60A44 44 0 0 1 14 76Q60 96 92 60'),
  line('M34 28l3 2M24 54l2-3M50 48l3 2M44 74l3-1M72 62l1 3', '#6b3c30', 10),
);

export const caramelo = thing(
  [-1, 15, 102, 70],
  turned(
    -20,
    50,
    50,
    mirrored(50, path('M30 50L4 32Q10 42 2 50Q10 58 4 68Z', GOLD)),
    oval(50, 50, 26, 21, '#ff6f9e'),
    line('M42 33q-8 16 0 34M58 33q-8 16 0 34', WHITE, 5),
  ),
);

export const huevo = thing(
  [12, 2, 76, 96],
  path('M50 4C74 4 86 44 86 62Q86 96 50 96T14 62C14 44 26 4 50 4Z', '#fff0d0'),
  shadow('M72 20Q86 44 86 62Q86 96 50 96Q30 96 22 84Q80 92 72 20'),
  line('M56 34h.1M64 56h.1M42 68h.1', '#e8b878', 7),
  line('M28 44q3-16 12-24', WHITE, 6),
);

export const taza = thing(
  [2, 2, 97, 96],
  oval(46, 88, 42, 8, STEEL),
  rod('M74 46q24-2 18 18q-4 10-22 10', BLUE, 5),
  path('M14 38Q12 88 46 88T78 38Z', BLUE),
  oval(46, 38, 32, 8, '#8a5236'),
  unlined(path('M46 76C26 64 38 52 46 61C54 52 66 64 46 76Z', CREAM)),
  line('M36 24q-7-8 0-16M54 24q-7-10 0-20', '#b8b0cc', 4),
);

export const sopa = thing(
  [2, 6, 96, 88],
  rod('M62 46L88 14', STEEL, 5),
  path('M4 48Q6 80 32 86V92H68V86Q94 80 96 48Z', RED),
  oval(50, 48, 46, 11, '#ffd88a'),
  line('M30 48h.1M62 51h.1', GREEN, 6),
  line('M46 46h.1M74 46h.1', '#ff8f2e', 6),
  dashed('M20 68Q50 82 82 68', CREAM, 6, '.1 13'),
  line('M32 30q-7-8 0-16M50 28q-7-10 0-20', '#b8b0cc', 4),
);

export const leche = thing(
  [22, 2, 56, 96],
  path('M38 14V26Q24 36 24 52V88Q24 96 32 96H68Q76 96 76 88V52Q76 36 62 26V14Z', WHITE),
  shadow('M62 26Q76 36 76 52V88Q76 96 64 96Q70 50 56 26Z'),
  rect(34, 4, 32, 12, BLUE, 4),
  rect(24, 56, 52, 26, '#8cccf4'),
  unlined(path('M50 60Q62 76 50 78Q38 76 50 60', WHITE)),
);

export const hueso = thing(
  [-3, 8, 106, 84],
  turned(
    -28,
    50,
    50,
    path('M26 42H74a13 13 0 1 1 20 8a13 13 0 1 1-20 8H26a13 13 0 1 1-20-8a13 13 0 1 1 20-8Z', CREAM),
    line('M32 53H68', '#e4ccac', 3),
  ),
);

export const pescado = thing(
  [2, 19, 98, 56],
  path('M36 32Q46 12 66 28ZM26 50L4 30Q10 50 4 70Z', '#3a7cc8'),
  path('M20 50C44 14 84 24 98 50C84 78 44 84 20 50Z', '#7cc4ec'),
  line('M70 34q-8 16 0 32M42 42q5 4 0 8M54 40q5 4 0 8M50 54q5 4 0 8', '#3a7cc8', 2.5),
  circle(81, 45, 5, WHITE),
  line('M82 45h.1M90 56l-5 1', INK, 3.5),
);
