import {
  INK,
  WHITE,
  circle,
  line,
  mirrored,
  oval,
  path,
  rect,
  turned,
  unlined,
} from '../backgrounds/draw.js';
import { BLUE, CREAM, GOLD, RED, STEEL, WOOD, rod, shadow, shine, thing } from './thing.js';

export const pelota = thing(
  [3, 3, 94, 94],
  circle(50, 50, 45, CREAM),
  path('M50 5Q16 44 34 92A45 45 0 0 1 50 5Z', RED),
  path('M50 5Q84 44 66 92A45 45 0 0 0 50 5Z', BLUE),
  path('M50 5Q36 50 44 95H56Q64 50 50 5Z', GOLD),
  shadow('M92 66A45 45 0 0 1 12 74Q56 94 92 66'),
  shine('M15 44q3-14 12-21'),
);

export const globo = thing(
  [22, 0, 56, 113],
  line('M50 66q-8 14 0 24t0 22', INK, 2),
  path('M50 60L44 69H56Z', RED),
  path('M50 62C12 46 20 2 50 2S88 46 50 62Z', RED),
  shine('M34 26q2-11 11-14', 5),
);

export const regalo = thing(
  [6, 6, 88, 92],
  mirrored(50, path('M50 28Q18 32 22 14Q32-2 50 28Z', GOLD)),
  rect(14, 42, 72, 54, '#7f8cf0', 4),
  shadow('M14 44H86V53H14Z'),
  rect(8, 28, 84, 17, '#9ca8ff', 4),
  rect(42, 28, 16, 68, GOLD),
  line('M26 64h.1M30 84h.1M72 66h.1M74 86h.1', WHITE, 6),
);

export const guitarra = thing(
  [2, -8, 95, 112],
  turned(
    35,
    50,
    50,
    path('M50 36Q72 36 68 56Q66 62 72 70Q86 104 50 106Q14 104 28 70Q34 62 32 56Q28 36 50 36Z', '#f0a450'),
    rect(45, 0, 10, 56, '#8a5236'),
    rect(42, -14, 16, 18, WOOD, 4),
    circle(50, 66, 9, '#5a3430'),
    line('M40 89H60M38-9h.1M62-9h.1M38-1h.1M62-1h.1', INK, 5),
    line('M48 0V88M52 0V88', CREAM, 1),
    shine('M32 78q-3 8 0 14', 3),
  ),
);

export const flauta = thing(
  [-3, 1, 102, 102],
  turned(
    45,
    50,
    50,
    path('M44-10H56L58 6V92L64 108H36L42 92V6Z', '#e8b068'),
    rect(39, 14, 22, 7, RED, 3),
    rect(39, 86, 22, 7, RED, 3),
    line('M50 34h.1M50 47h.1M50 60h.1M50 73h.1M48 5h4', INK, 5.5),
  ),
);

export const tambor = thing(
  [6, 3, 88, 93],
  path('M10 42V80Q50 102 90 80V42Z', RED),
  line('M14 54L28 84L42 58L56 87L70 57L84 78', CREAM, 3),
  rod('M11 80Q50 102 89 80', GOLD, 4),
  oval(50, 42, 41, 14, CREAM),
  rod('M16 8L42 34M86 8L60 34', WOOD, 3),
  circle(43, 35, 6, GOLD),
  circle(59, 35, 6, GOLD),
);

export const cometa = thing(
  [26, 0, 64, 111],
  line('M44 70Q30 86 46 94T30 110', INK, 2),
  path('M62 2L88 34L44 72L28 22Z', RED),
  path('M62 2L57 28L28 22ZM57 28L88 34L44 72Z', GOLD),
  path('M28 80L48 88V78L28 90ZM36 98L54 106V96L36 108Z', BLUE),
);

export const peluche = thing(
  [14, 1, 72, 99],
  mirrored(50, circle(29, 13, 10, WOOD), turned(35, 26, 62, oval(26, 62, 8, 14, WOOD))),
  oval(50, 70, 22, 24, '#dca468'),
  mirrored(50, circle(29, 87, 11, WOOD), line('M29 88h.1', CREAM, 9)),
  oval(50, 31, 26, 23, '#dca468'),
  unlined(oval(50, 39, 11, 9, CREAM)),
  line('M39 28h.1M61 28h.1M49 35h2', INK, 5.5),
  line('M45 41q5 4 10 0', INK, 2),
  path('M36 49L64 63V49L36 63Z', RED),
);

export const pincel = thing(
  [15, -1, 76, 101],
  turned(
    35,
    50,
    50,
    path('M43 40H57Q58 80 50 108Q42 80 43 40Z', RED),
    rect(42, 26, 16, 16, STEEL, 2),
    path('M42 26Q30 8 54-12Q52 2 60 10Q64 20 58 26Z', '#f0cc94'),
    path('M39 10Q42-2 54-12Q52 2 60 10Q54 18 50 10Q44 16 39 10Z', BLUE),
  ),
);
