// Furniture and ornaments. What does not hang stands on its origin.
import {
  INK,
  SHADE,
  TINT,
  WHITE,
  circle,
  glow,
  line,
  mirrored,
  oval,
  path,
  piece,
  rect,
  times,
} from '../draw.js';
import { FESTIVE } from './buildings.js';
import { OAK, WALNUT } from './rooms.js';

export const hangingLamp = piece(
  'hanging-lamp',
  glow(0, 104, 150, '#ffeea0', 0.75),
  line('M0 0V64', WALNUT, 4),
  circle(0, 100, 14, '#fffbe0'),
  path('M-44 100Q-40 60 0 60T44 100Z', TINT),
  line('M-28 88q4-14 16-18', WHITE, 4, 0.4),
);
export const clock = piece(
  'clock',
  circle(0, 0, 38, TINT),
  circle(0, 0, 30, '#fffaf0'),
  line('M0-24v2M24 0h-2M0 24v-2M-24 0h2M0-16V0L12 8', INK, 3),
);
export const painting = piece(
  'painting',
  rect(-50, -38, 104, 84, SHADE, 4, 0.12),
  rect(-52, -42, 104, 84, TINT, 4),
  rect(-43, -33, 86, 66, '#c8ecf4'),
  circle(22, -14, 9, '#ffcf45'),
  path('M-43 33V16L-18-12L4 14L18 4L43 24V33Z', '#58ae7a'),
);
export const books = piece(
  'books',
  [
    [0, 14, 52],
    [15, 18, 44],
    [34, 12, 56],
    [47, 17, 48],
    [65, 14, 40],
  ].map(([x, width, height], i) => rect(x, -height, width, height, FESTIVE[i], 2)),
  path('M98 0L80-46l13-5L111-4Z', '#58ae7a'),
  line('M4-40h6M20-32h8M38-44h4M52-36h7M4-12h6M52-12h7M69-28h6', '#fff6e3', 3),
);
export const bookcase = piece(
  'bookcase',
  rect(-130, -350, 260, 350, TINT, 6),
  rect(-116, -334, 232, 316, SHADE, 0, 0.5),
  times(4, (i) => [
    books(i % 2 ? -2 : -112, -22 - i * 80, i % 2 ? -1 : 1),
    books(i % 3 ? 4 : 112, -22 - i * 80, i % 3 ? 0.9 : -1),
    rect(-118, -22 - i * 80, 236, 11, TINT),
  ]),
  rect(-140, -360, 280, 18, TINT, 5),
);
export const shelf = piece(
  'shelf',
  line('M-70 4v20l20-20M70 4v20l-20-20', WALNUT, 5),
  rect(-96, 0, 192, 11, OAK, 4),
);
export const jar = piece(
  'jar',
  rect(-17, -44, 34, 44, TINT, 9),
  rect(-14, -52, 28, 10, WALNUT, 3),
  rect(-10, -29, 20, 16, '#fff6e3', 3),
);
export const table = piece(
  'table',
  oval(0, 0, 120, 9, SHADE, 0.14),
  line('M-84-4V-92M84-4V-92', TINT, 14),
  rect(-92, -96, 184, 26, TINT),
  rect(-92, -96, 184, 26, SHADE, 0, 0.2),
  rect(-112, -108, 224, 16, TINT, 6),
);
export const armchair = piece(
  'armchair',
  oval(0, 0, 100, 9, SHADE, 0.16),
  line('M-60-4v-20M60-4v-20', WALNUT, 12),
  rect(-66, -180, 132, 150, TINT, 44),
  rect(-66, -180, 132, 150, SHADE, 44, 0.14),
  line('M-24-140h.1M24-140h.1M0-116h.1', SHADE, 7, 0.25),
  line('M-72-92V-36H72V-92', TINT, 36),
  rect(-54, -76, 108, 30, TINT, 12),
  rect(-54, -76, 108, 30, WHITE, 12, 0.22),
);
export const fire = piece(
  'fire',
  glow(0, -30, 130, '#ffb84a', 0.75),
  path('M-28-4Q-46-34-22-58Q-20-44-12-42Q-16-70 6-92Q8-62 22-54Q28-60 28-68Q50-30 28-4Z', '#ff8a2e'),
  path('M-14-4Q-24-28 2-52Q4-34 16-28Q22-14 14-4Z', '#ffe066'),
);
export const logs = piece('logs', line('M-40 0L38-12M40 0L-38-12', '#6b4028', 13));
export const globe = piece(
  'globe',
  line('M-18-2H18M0-2V-14M-24-20A36 36 0 0 0 26-72', '#e0a030', 5),
  circle(0, -46, 29, '#5ab4ee'),
  path(
    'M-18-66q18-6 16 8q-10 6 0 12q12 4 0 22q-10-6-9-18q-16-8-7-24M12-64q16 8 15 22q-16 2-15-22',
    '#8fd878',
  ),
);
export const cobweb = piece(
  'cobweb',
  line(
    'M0 0L150 16M0 0L112 96M0 0L24 150M50 5Q34 16 38 32Q16 32 8 50M96 10Q68 32 74 63Q34 62 15 96M136 14Q98 48 104 89Q50 92 22 136',
    WHITE,
    2,
    0.45,
  ),
);

export const teddy = piece(
  'teddy',
  mirrored(
    0,
    circle(-16, -66, 8, '#b87a46'),
    oval(-20, -8, 12, 9, '#b87a46'),
    oval(-21, -28, 7, 11, '#b87a46'),
  ),
  oval(0, -22, 19, 22, '#d09858'),
  circle(0, -52, 19, '#d09858'),
  oval(0, -46, 8, 6, '#ffe4b8'),
  line('M-7-56h.1M7-56h.1M0-48h.1', INK, 4),
);
