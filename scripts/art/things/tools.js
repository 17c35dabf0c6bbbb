import { INK, WHITE, line, oval, path, rect, turned, unlined } from '../backgrounds/draw.js';
import { BLUE, GOLD, RED, STEEL, WOOD, rod, shadow, shine, thing } from './thing.js';

export const linterna = thing(
  [0, 20, 104, 60],
  unlined(path('M70 34L104 20V80L70 66Z', '#ffe680', 0.75)),
  rect(22, 33, 14, 8, RED, 3),
  rect(2, 39, 50, 22, BLUE, 7),
  path('M48 39L64 28H74V72H64L48 61Z', STEEL),
  oval(74, 50, 6, 22, '#fff3a8'),
  shine('M10 46H40', 3),
);

export const farol = thing(
  [22, -4, 56, 102],
  rod('M36 20Q34 0 50 0T64 20', STEEL, 2),
  path('M32 30Q16 56 32 82H68Q84 56 68 30Z', '#fff0a8'),
  unlined(path('M50 40Q68 66 50 76Q32 66 50 40', '#ff9a2e'), oval(50, 68, 4, 7, WHITE)),
  path('M26 32L40 16H60L74 32Z', RED),
  path('M30 80H70L76 96H24Z', RED),
  shine('M33 48q-3 8-1 16'),
);

export const escoba = thing(
  [0, -7, 83, 120],
  turned(
    28,
    50,
    50,
    rod('M50-8V62', WOOD, 5),
    path('M42 60H58Q74 80 74 106L62 102L56 108L48 102L40 108L36 102L26 106Q26 80 42 60Z', '#f5cc62'),
    line('M44 76L39 98M51 76V98M57 76L63 96', '#c4903a', 2.5),
    rect(38, 62, 24, 9, RED, 4),
  ),
);

export const hacha = thing(
  [16, -4, 77, 103],
  turned(
    18,
    50,
    50,
    rod('M40 4Q44 50 38 98', WOOD, 8),
    path('M28 12H50Q64 12 76 2Q90 28 76 54Q64 38 50 36H28Z', STEEL),
    shadow('M28 28H54L76 54Q64 38 50 36H28Z'),
    shine('M74 14q5 14 0 28'),
    line('M35 78h9M35 86h8', RED, 4),
  ),
);

export const martillo = thing(
  [22, 4, 80, 94],
  turned(
    24,
    50,
    50,
    rod('M50 20V94', WOOD, 8),
    rod('M50 68V94', RED, 9),
    path('M14 32Q20 8 46 8H66V4H84V34H66V30H42Q28 22 14 32Z', STEEL),
    shine('M40 15H60', 3),
  ),
);

export const pala = thing(
  [15, -9, 73, 114],
  turned(
    24,
    50,
    50,
    rod('M50 14V64', WOOD, 6),
    rod('M38-4H62Q62 14 50 16Q38 14 38-4Z', RED, 3),
    path('M30 60H70V82Q68 100 50 108Q32 100 30 82Z', STEEL),
    shadow('M50 60H70V82Q68 100 50 108Z'),
    line('M50 60V84', INK, 3),
  ),
);

export const cubo = thing(
  [12, -1, 76, 97],
  rod('M16 38C14-8 86-8 84 38', STEEL, 2),
  path('M14 36L24 88Q50 100 76 88L86 36Z', RED),
  oval(50, 36, 36, 10, '#8cdcf0'),
  line('M21 60Q50 72 79 60', GOLD, 7),
  shine('M29 74l2 9'),
);
