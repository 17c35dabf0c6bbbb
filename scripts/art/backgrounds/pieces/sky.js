import { TINT, WHITE, circle, fade, glow, line, path, piece, rect, scatter } from '../draw.js';

export const sky = (...colors) => rect(0, 0, 1000, 560, fade(...colors));
export const daySky = sky('#6cc3e8', '#c4ecf0', '#fff3cf');
export const morningSky = sky('#8ccbe6', '#fbe9cb', '#ffd3a0');
export const eveningSky = sky('#b9a2dc', '#ffbfa8', '#ffeab0');
export const nightSky = sky('#191650', '#3d3590', '#a065ac');

export const sun = (x, y, r = 46) => [
  glow(x, y, r * 5, '#fff6c0'),
  circle(x, y, r * 1.3, '#fffbe0', 0.4),
  circle(x, y, r, '#fffbe0'),
];
export const moon = piece(
  'moon',
  glow(0, 0, 190, '#e4dcff', 0.55),
  circle(0, 0, 54, '#fff6d6'),
  circle(-18, -14, 11, '#eddfb4'),
  circle(20, 16, 14, '#eddfb4'),
  circle(-14, 26, 6, '#eddfb4'),
  circle(18, -26, 5, '#eddfb4'),
);
export const cloud = piece(
  'cloud',
  path('M-80 0a22 22 0 0 1 4-44a34 34 0 0 1 46-22a42 42 0 0 1 78 14a27 27 0 1 1 26 52Z', TINT),
  path('M-97-14Q-60-4-30-16Q10-2 40-16Q70-6 94-16Q88-2 74 0H-80Q-92-2-97-14', '#8f86d0', 0.16),
);
/** Each cloud is `[x, y, scale]`. */
export const clouds = (color, ...places) => places.map(([x, y, scale]) => cloud(x, y, scale, color));
export const birds = piece(
  'birds',
  line('M0 0q10-10 18 2q8-12 18-4M50-26q8-8 14 2q6-10 14-3M64 18q6-6 11 1q5-7 11-2', '#5d5288', 3),
);
export const sparkle = piece('sparkle', path('M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12', TINT));
export const star = piece('star', path('M0-20L6-7L20-6L9 4L12 18L0 10L-12 18L-9 4L-20-6L-6-7Z', TINT));
export const firefly = piece('firefly', glow(0, 0, 20, '#ffee8a', 0.8), circle(0, 0, 3, '#fffbd0'));

/** Many dots in one path: far smaller than a circle each. */
export const dots = (count, box, color, width, opacity) =>
  line(
    scatter(count, box, (x, y) => `M${Math.round(x)} ${Math.round(y)}h.1`).join(''),
    color,
    width,
    opacity,
  );

export const stars = (height) => [
  dots(60, [0, 4, 1000, height], WHITE, 3, 0.7),
  scatter(11, [20, 24, 960, height - 60], (x, y, size) => sparkle(x, y, size, '#fff3c4')),
];
export const rainbow = piece(
  'rainbow',
  ['#ff8a8a', '#ffbe73', '#ffec8a', '#9fe29a', '#8cc8f5', '#b9a0ee'].map((color, i) =>
    line(`M${i * 15 - 300} 0a1 1 0 0 1 ${600 - i * 30} 0`, color, 16),
  ),
);
