// Houses and their parts, seen from outside. Each stands on its origin.
import {
  INK,
  SHADE,
  TINT,
  WHITE,
  circle,
  fade,
  faint,
  glow,
  line,
  outlined,
  oval,
  path,
  pattern,
  piece,
  rect,
  scatter,
  times,
} from '../draw.js';

const roofTiles = pattern('roof-tiles', 30, 22, line('M0 6q15 20 30 0', SHADE, 2.5, 0.16));
const masonry = pattern(
  'masonry',
  120,
  72,
  rect(6, 6, 46, 22, SHADE, 6, 0.07),
  rect(62, 42, 50, 22, WHITE, 6, 0.13),
  rect(28, 46, 24, 16, SHADE, 5, 0.05),
);

export const tiledRoof = (d, color) => [path(d, color), path(d, roofTiles)];
export const stoneWall = (d, color) => [path(d, color), path(d, masonry)];
/** The outline of a round-topped opening, by the middle of its foot. */
export const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}Z`;
export const door = piece(
  'door',
  path(arch(0, 0, 84, 132), '#fff6e3'),
  path(arch(0, 0, 68, 124), TINT),
  line('M-17-4V-112M0-4V-78M17-4V-112', SHADE, 2, 0.18),
  circle(0, -94, 11, '#ffe9a0'),
  circle(23, -52, 4.5, '#ffd23f'),
);
export const shutteredWindow = piece(
  'shuttered-window',
  rect(-44, -60, 88, 58, TINT, 4),
  line('M-39-46h10M-39-32h10M-39-18h10M29-46h10M29-32h10M29-18h10', SHADE, 2, 0.22),
  outlined('#fff6e3', 4, rect(-23, -62, 46, 60, fade('#4a6cb0', '#9cd0ee'), 3)),
  line('M0-60V-4M-22-34H22', '#fff6e3', 3),
  line('M-22-3H22', '#4aa558', 14),
  line('M-20-9h.1M-6-6h.1M7-10h.1M21-7h.1', '#ff6f8e', 9),
  rect(-30, 0, 60, 12, '#a8643c', 3),
);
export const litWindow = piece(
  'lit-window',
  glow(0, -28, 70, '#ffd86a', 0.6),
  path(arch(0, 0, 38, 58), '#ffe08a'),
  line('M0-57V0M-18-28H18', TINT, 4),
);
export const smoke = piece(
  'smoke',
  faint(
    0.7,
    circle(0, -14, 11, WHITE),
    circle(14, -40, 16, WHITE),
    circle(40, -66, 21, WHITE),
    circle(64, -70, 15, WHITE),
  ),
);
export const townHouse = piece(
  'town-house',
  rect(-85, -230, 170, 230, TINT),
  path('M-85-230H85V0H66V-212H-85Z', SHADE, 0.1),
  rect(-85, -24, 170, 24, SHADE, 0, 0.12),
  rect(34, -304, 22, 50, '#b8705c'),
  tiledRoof('M-100-226L-64-286H64L100-226Z', '#d8624e'),
  shutteredWindow(-38, -142, 0.75, '#2b9aa0'),
  shutteredWindow(38, -142, 0.75, '#2b9aa0'),
  door(-32, 0, 0.72, '#8a5a3c'),
  shutteredWindow(42, -44, 0.65, '#2b9aa0'),
);
export const flag = piece(
  'flag',
  line('M0 0V-52', '#6b4636', 3),
  path('M1-52Q16-58 26-48T52-44Q36-32 22-34T1-28Z', TINT),
);
export const turret = piece(
  'turret',
  stoneWall('M-44 0V-250H44V0Z', '#f5e6dc'),
  rect(20, -250, 24, 250, '#6a4a9a', 0, 0.14),
  rect(-52, -262, 104, 26, '#e2ccd0', 6),
  flag(0, -366, 0.9, '#ffc83d'),
  tiledRoof('M-62-258Q-20-306 0-372Q20-306 62-258Z', TINT),
  path(arch(0, -170, 24, 46), '#5a4a8e'),
  path(arch(0, -84, 16, 34), '#5a4a8e'),
);
export const streetLamp = piece(
  'street-lamp',
  glow(0, -236, 70, '#ffeea0', 0.7),
  line('M0-4V-212M-12-2H12M-8-60H8', '#3f4a6e', 8),
  outlined('#3f4a6e', 4, path('M-12-214L-20-252H20L12-214Z', '#fff0b0')),
  path('M-27-252L0-276L27-252Z', '#3f4a6e'),
);
export const bench = piece(
  'bench',
  oval(0, 0, 90, 7, SHADE, 0.13),
  line('M-62 0V-84M62 0V-84', '#3f4a6e', 7),
  line('M-76-80H76M-76-60H76', TINT, 13),
  line('M-82-36H82', TINT, 15),
  line('M-80-29H80', SHADE, 3, 0.2),
);
export const barrel = piece(
  'barrel',
  oval(0, 0, 48, 7, SHADE, 0.16),
  path('M-34 0Q-52-50-34-100H34Q52-50 34 0Z', '#b87a46'),
  line('M-14-2Q-22-50-14-98M14-2Q22-50 14-98', SHADE, 2.5, 0.2),
  line('M-39-22Q0-14 39-22M-39-78Q0-70 39-78', '#5a5470', 7),
  oval(0, -100, 34, 7, '#dca468'),
);
export const chest = piece(
  'chest',
  oval(0, 0, 70, 8, SHADE, 0.18),
  path('M-56 0V-50Q-56-82-26-82H26Q56-82 56-50V0Z', '#a8643c'),
  line('M-54-46H54', SHADE, 4, 0.4),
  line('M-36-3V-77M36-3V-77', '#ffc83d', 8),
  rect(-10, -56, 20, 26, '#ffc83d', 5),
  line('M0-46v7', INK, 4),
);
export const balloon = piece(
  'balloon',
  line('M0 0q-10 30 0 56t0 50', '#fff6e3', 2),
  path('M0 0C-44-18-34-70 0-70S44-18 0 0l6 7H-6Z', TINT),
  line('M-18-44q2-12 12-16', WHITE, 4, 0.6),
);

export const FESTIVE = ['#ee5a52', '#ffcf45', '#35b5ac', '#ff8fb4', '#7f8cf0'];
const pennant = piece('pennant', path('M-16 0H16L0 38Z', TINT));

/** A string of pennants that hangs from (left, y) to (right, y). */
export function bunting(left, right, y, sag) {
  const count = Math.round((right - left) / 46);
  const pennants = times(count, (i) => {
    const along = (i + 0.5) / count;
    const slope = (4 * sag * (1 - 2 * along)) / (right - left);
    return pennant(
      left + along * (right - left),
      y + 4 * sag * along * (1 - along),
      1,
      FESTIVE[i % 5],
      Math.round(slope * 55),
    );
  });
  return [line(`M${left} ${y}Q${(left + right) / 2} ${y + 2 * sag} ${right} ${y}`, '#8a6a70', 2), pennants];
}

export const cobbles = (y) => [
  rect(0, y, 1000, 700 - y, fade('#f5dcb0', '#dfac8c')),
  scatter(22, [0, y + 20, 1000, 670 - y], (x, top, size, i) =>
    oval(x, top, (top - 400) * 0.13 * size, (top - 400) * 0.04, i % 3 ? '#c48c74' : '#fff0d4', 0.45),
  ),
];

export const crowd = pattern(
  'crowd',
  150,
  44,
  times(5, (i) => [
    rect(i * 30 + 3, 24, 24, 22, FESTIVE[i], 9),
    circle(i * 30 + 15, 16, 8, ['#f0b88c', '#a8683c', '#ffd8b4', '#7a4a30', '#d8986c'][i]),
  ]),
);

export const awning = piece(
  'awning',
  path('M-90-44H90L105 0H-105Z', '#fffaf0'),
  times(7, (i) =>
    path(
      `M${i * 30 - 105} 0l${15 - i * 4.25} -44h25.5L${i * 30 - 75} 0a15 13 0 0 1-30 0`,
      i % 2 ? '#fffaf0' : TINT,
    ),
  ),
);

export const crate = piece(
  'crate',
  line('M-22-30h.1M0-32h.1M22-30h.1M-11-46h.1M11-46h.1', TINT, 22),
  line('M-14-50h.1M8-50h.1M-26-35h.1', WHITE, 5, 0.55),
  rect(-36, -28, 72, 28, '#e4b074', 3),
  line('M-34-14H34', '#7d4e36', 2, 0.4),
);
