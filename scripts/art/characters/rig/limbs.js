// Arms for a figure whose shoulders are at 72,156 and 128,156.
import { INK, SKIN } from './palette.js';
import { bands, line, place, shape, tube } from './pen.js';

/** The arm's path, then its hand's x, y and turn. The first four are the near arm's. */
const POSES = {
  down: ['M72 156Q52 170 48 198', 47, 209, 190],
  hip: ['M72 156Q28 180 58 202', 66, 205, 115],
  chest: ['M70 158Q50 200 80 194', 90, 191, 75],
  carry: ['M72 156Q56 188 34 182', 25, 179, -70],
  wave: ['M128 156Q160 172 174 146', 179, 135, 22],
  offer: ['M128 156Q142 190 166 184', 176, 181, 72],
  cheer: ['M128 156Q162 150 170 120', 172, 109, 12],
  low: ['M128 156Q148 170 156 194', 160, 204, 155],
};

export const handAt = (pose) => POSES[pose].slice(1, 3);

export const palm = (at, colour) =>
  place(
    at,
    shape('M-8 9Q-13-3-9-10Q-7-15-3-12Q0-17 4-12Q9-14 9-7V-3Q16-8 17-2Q15 6 7 10Q-1 13-8 9Z', colour, 2.5),
    line('M-3-12v7M4-12v7', INK, 1.5),
  );

export function arm(pose, sleeve, { hand = SKIN, cuff, short, width = 18 } = {}) {
  const [d, x, y, turn] = POSES[pose];
  const mirror = x < 100 === turn < 0 || pose === 'down' || pose === 'low' ? 1 : -1;
  return [
    short ? [tube(d, hand, width - 5), shortSleeve(d, sleeve, width)] : tube(d, sleeve, width),
    palm([x, y, [mirror, 1], turn], hand),
    cuff && place([x, y, 1, turn], shape('M-12 8h24v8h-24Z', cuff, 2.2)),
  ];
}

function shortSleeve(d, colour, width) {
  const shoulder = `${d.split('Q')[0]}h.1`;
  return [
    line(shoulder, INK, width + 7),
    bands(d, INK, width + 7, '23 99'),
    line(shoulder, colour, width + 1),
    bands(d, colour, width + 1, '20 99'),
  ];
}
