import { nostrils, standing } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  ellipse,
  flat,
  line,
  mirrored,
  rimmed,
  scallops,
  shape,
  solid,
  spot,
  tube,
} from '../rig/pen.js';

const HEAVY = 'M64 130C110 120 176 130 176 190Q176 244 140 248Q90 260 40 246C-2 226 2 140 64 130Z';
const toenails = line('M36 286h1M46 286h1M56 286h1M118 286h1M128 286h1M138 286h1', c.CREAM, 6);

const elefante = {
  colours: { fur: '#a3b1d4' },
  hand: [252, 98],
  head: [152, 130, 1.08],
  body: [
    tube('M14 180Q-6 190-4 220', c.FUR, 4),
    beads('-4,224', c.CHARCOAL, 9),
    standing(HEAVY, {
      width: 34,
      top: 236,
      marks: [toenails, crease('M34 262h18M116 262h18M40 176q-12 20 0 42')],
    }),
  ],
  behind: solid('M24-40C70-76 84-10 44 14Z', c.FUR),
  skull: [
    solid('M-28-36C-92-84-112 10-74 44Q-44 58-32 20Z', c.FUR),
    flat('M-42-26C-82-52-92 6-68 30Q-48 36-44 12Z', c.PINK, 0.75),
    rimmed('M-46 0C-48-62 44-64 48-8Q52 50 0 52Q-46 48-46 0Z', c.FUR),
    line('M-4-46q-4-10-10-12M2-47q0-10 6-14', c.INK, 2),
  ],
  face: { eyes: [-16, -10, 22, -12], size: 0.92, mouth: [-2, 27, 0.9], cheeks: [-28, 14] },
  over: [
    shape('M22 34q6 22 28 20q-12-8-14-20Z', c.CREAM, 2.2),
    shape('M18 10Q36 4 52 14Q76 24 78-16q10-8 20 0Q98 54 48 44Q26 40 17 26', c.FUR),
    crease('M48 16l-4 12M64 18l2 12M76 6l12 4'),
  ],
};

const hipopotamo = {
  colours: { fur: '#b79bd1' },
  hand: [226, 226],
  head: [156, 150],
  body: [
    tube('M12 186q-14 2-16 18', c.FUR, 5),
    standing(HEAVY, {
      width: 32,
      top: 246,
      marks: [
        toenails,
        dots('44,164 62,152 64,174 84,160', c.INK, 9, 0.15),
        flat('M50 238q44-24 90 2q-44 16-90-2Z', c.PINK, 0.6),
      ],
    }),
  ],
  behind: mirrored(2, solid(ellipse(-30, -54, 12, 14), c.FUR), spot(-30, -55, 5, 7, c.PINK)),
  skull: [
    rimmed('M-42-10C-44-68 46-68 46-12Q76-4 76 28Q74 68 16 68Q-48 68-48 26Q-48 6-42-10Z', c.FUR),
    crease('M-22 8Q10-6 46-8'),
    nostrils(18, 12, 32),
  ],
  face: {
    eyes: [-15, -22, 22, -24],
    size: 0.88,
    mouth: [18, 34, [2, 1.4]],
    teeth: 'buck',
    cheeks: [-28, 26, 62, 26],
  },
};

const camello = {
  colours: { fur: '#e3ad68' },
  hand: [222, 150],
  head: [176, 74, 0.88],
  body: [
    tube('M22 180Q2 190 4 220', c.FUR, 3),
    shape('M4 214q-13 18 0 26q13-8 0-26Z', c.BROWN),
    standing(
      'M24 170C28 104 62 104 70 146C80 104 112 104 118 156Q152 160 150 90H190C196 170 176 214 144 222Q96 238 44 224Q12 210 24 170Z',
      {
        hoof: c.BROWN,
        width: 13,
        top: 214,
        marks: [
          shape('M34 134q12-26 28-4l-6 6-8-4-6 7ZM82 128q14-20 28 6l-9 3-5-7-8 5Z', c.BROWN, 2.2),
          solid('M50 154q20 8 40 0l6 48H46Z', c.PURPLE),
          line('M50 188l7-8 7 8 7-8 7 8 7-8 7 8', c.YELLOW, 3),
          beads('48,207 71,207 94,207', c.RED, 7),
        ],
      },
    ),
    beads('148,138 160,146 174,148 186,143', c.TEAL, 8),
  ],
  behind: mirrored(0, solid('M-34-24Q-58-46-64-26Q-58-8-38-8Z', c.FUR)),
  skull: [
    rimmed('M-42-4C-46-60 38-62 42-12L54 10L20 50Q-40 44-42-4Z', c.FUR),
    rimmed('M-4 34Q-2 10 34 6Q74 2 74 32Q68 58 30 58Q-4 56-4 34Z', c.CREAM),
    nostrils(44, 18, 16),
    shape(scallops(-2, -48, 18, 7, 7), c.BROWN, 2.2),
  ],
  face: {
    lashes: true,
    eyes: [-14, -9, 23, -12],
    size: 0.95,
    mouth: [30, 34, [1.25, 1]],
    muzzle: c.CREAM,
    teeth: 'buck',
    cheeks: [-20, 20],
  },
};

export default { elefante, hipopotamo, camello };
