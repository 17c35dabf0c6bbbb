import { nose, sitting } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import { beads, dots, flat, line, rimmed, shape, solid, spot, tube } from '../rig/pen.js';

const perro = {
  colours: { fur: '#e0a562' },
  hand: [168, 226],
  head: [118, 122, 1.08, -5],
  body: [
    tube('M54 262Q18 254 20 214', c.FUR, 12),
    line('M20 222v-8', c.CREAM, 12),
    sitting(c.CREAM, c.CREAM),
    flat('M76 190q16 6 8 22q-10 12-24 8q4-16 16-30Z', c.BROWN),
    tube('M88 172q28 18 58 0', c.RED, 8),
    beads('122,192', c.GOLD, 14),
  ],
  behind: solid('M26-44Q60-52 68-6Q64 14 48 6Z', c.BROWN),
  skull: [
    rimmed('M-46-4C-48-60 46-62 48-6Q54 44 4 46Q-46 44-46-4Z', c.FUR),
    flat('M2-46q8 26 0 56h12q-6-30 0-55Z', c.CREAM, 0.8),
    shape('M-14 26Q-10 8 20 9Q58 4 58 26Q54 50 20 50Q-12 48-14 26Z', c.CREAM, 2.5),
    dots('-2,24 3,20 48,26', c.TAN, 2.5),
    solid('M-22-45Q-62-54-70 2Q-68 30-50 22Q-34 6-36-24Z', c.BROWN),
    spot(-54, -14, 3, 9, c.WHITE, 0.2),
  ],
  face: { eyes: [-13, -8, 27, -10], mouth: [22, 29, 1.05], muzzle: c.CREAM, cheeks: [-26, 18] },
  over: nose(28, 14, 1.25),
};

export default { perro };
