import { SHADE, TINT, WHITE, fade, line, oval, path, piece, rect, scatter, times } from '../draw.js';

/** The ground from `y` down, with a gentle rise in it. */
export const ground = (y, ...colors) =>
  path(`M0 ${y}Q250 ${y - 26} 500 ${y - 4}T1000 ${y - 8}V700H0Z`, fade(...colors));
export const lawn = (y) => ground(y, '#a8d866', '#58a84e');
export const sand = (y) => ground(y, '#ffe6ac', '#efbd78');
export const EARTH = fade('#f5dfa4', '#dcae6c');
export const hills = (y, far, near) => [
  path(`M0 ${y}Q170 ${y - 110} 380 ${y - 10}T720 ${y - 30}T1000 ${y - 50}V560H0Z`, far),
  path(`M0 ${y + 20}Q150 ${y + 80} 360 ${y + 40}T700 ${y + 36}T1000 ${y + 10}V560H0Z`, near),
];
export const rock = piece(
  'rock',
  oval(0, 0, 58, 7, SHADE, 0.14),
  path('M-50 0Q-52-34-20-46Q20-56 40-30Q54-14 50 0Z', TINT),
  path('M50 0Q54-14 40-30Q30-6-50-6V0Z', SHADE, 0.16),
  line('M-32-28q10-12 28-12', WHITE, 4, 0.35),
);
export const peak = piece(
  'peak',
  path('M-260 0L-110-190L-80-176L0-310L90-190L116-200L270 0Z', TINT),
  path('M0-310L-58-213L-26-228L-8-196L20-226L44-206L66-222Z', '#fffdf8'),
  path('M0-310L90-190L116-200L270 0H60L10-110L30-180Z', '#34307a', 0.18),
);
export const pebbles = (color, box = [40, 560, 920, 130], count = 12) =>
  scatter(count, box, (x, y, size) => oval(x, y, 13 * size, 5 * size, color, 0.45));
export const water = (y, top = '#7fdcdc', bottom = '#2fa6c4') => rect(0, y, 1000, 600 - y, fade(top, bottom));
export const ripples = (box, count = 14) =>
  line(
    scatter(count, box, (x, y, size) => `M${Math.round(x)} ${Math.round(y)}h${Math.round(size * 44)}`).join(
      '',
    ),
    WHITE,
    3,
    0.55,
  );
/** The light of a low sun or moon on water. */
export const glitter = (x, y, rows) =>
  line(
    times(rows, (i) => `M${x - 30 - ((i * 37) % 34)} ${y + i * 12}h${56 + ((i * 53) % 60)}`).join(''),
    '#fffbe0',
    4,
    0.7,
  );
export const fence = piece(
  'fence',
  line('M-8-48H188M-8-20H188', TINT, 8),
  times(5, (i) => path(`M${i * 42} 0V-62l8-12l8 12V0Z`, TINT)),
  line('M14-60V-2M56-60V-2M98-60V-2M140-60V-2M182-60V-2', SHADE, 3, 0.14),
);
