import { circle, dashed, line, path } from '../backgrounds/draw.js';
import { CREAM, GREEN, RED, rod, thing } from './thing.js';

export const cesta = thing(
  [0, 0, 100, 100],
  rod('M16 54C12-8 88-8 84 54', '#d99a4e', 6),
  path('M52 52L66 26Q76 20 80 32L72 54Z', '#f0be6e'),
  circle(38, 44, 12, RED),
  path('M38 32q2-10 12-8q-2 9-12 8', GREEN),
  path('M8 52H92Q90 86 76 96H24Q10 86 8 52Z', '#d99a4e'),
  dashed('M18 68H84M26 78H80M26 88H76', '#9c5f2c', 4, '6 9'),
  path('M5 54Q50 42 95 54Q90 64 74 61L54 78L32 61Q12 66 5 54Z', RED),
  line('M24 54v5M39 52v9M54 52v18M69 52v8M16 56H84M44 64H63', CREAM, 3, 0.8),
);
