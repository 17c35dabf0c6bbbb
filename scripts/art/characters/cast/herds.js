import { nose, nostrils, standing } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  flat,
  line,
  mirrored,
  place,
  rimmed,
  scallops,
  shape,
  solid,
  spot,
  tube,
} from '../rig/pen.js';

const FACE = '#f7d9bd';

const oveja = {
  colours: { fur: '#fffaf0' },
  hand: [200, 220],
  head: [152, 158],
  body: [
    shape(scallops(14, 186, 11, 11, 6), c.FUR),
    standing(scallops(92, 198, 76, 52, 14), {
      hoof: c.CHARCOAL,
      width: 13,
      top: 240,
      legs: FACE,
      marks: crease('M44 186q8 10 16 0M72 216q8 10 16 0M78 172q8 10 16 0M40 216q6 8 12 0'),
    }),
    beads('150,218', c.GOLD, 14),
  ],
  behind: [
    shape(scallops(0, -8, 50, 48, 11), c.FUR),
    mirrored(
      0,
      solid('M-36-18Q-66-22-74 6Q-50 14-36-2Z', FACE),
      flat('M-46-10q-14 0-19 11q12 2 19-5Z', c.PINK),
    ),
  ],
  skull: [
    rimmed('M-40-6C-42-56 42-56 42-6Q44 48 4 50Q-38 48-40-6Z', FACE),
    solid(scallops(0, -46, 34, 13, 9), c.FUR),
  ],
  face: {
    ground: FACE,
    lashes: true,
    eyes: [-15, -1, 22, -2],
    size: 0.92,
    mouth: [5, 28, 0.85],
    overMouth: nose(5, 18, 0.65, c.PINK),
  },
};

const SLIM = 'M56 176Q90 182 116 168L124 130H164Q174 216 146 234Q96 250 44 234C14 222 16 174 56 176Z';
const leafEars = mirrored(
  0,
  solid('M-34-24Q-60-44-78-28Q-64-4-38-8Z', c.FUR),
  flat('M-46-22q-12-10-22-4q10 10 22 10Z', c.PINK),
);
const TAPERED_HEAD = 'M-42-8C-44-58 42-58 44-8Q54 18 46 34Q34 52 12 50Q-38 44-42-8Z';

const cabra = {
  colours: { fur: '#efe2d0' },
  hand: [200, 196],
  head: [150, 116],
  body: [
    shape('M30 190Q6 184 10 158Q30 164 40 180Z', c.FUR),
    standing(SLIM, {
      hoof: c.COCOA,
      width: 14,
      marks: [flat('M48 178q24 4 46 1q0 30-24 30t-22-31Z', c.TAN), crease('M80 232l4 8 5-8 5 8 5-8')],
    }),
    tube('M120 166q22 16 44 2', c.GREEN, 5),
    solid('M134 200q2-22 11-22t11 22Z', c.YELLOW),
  ],
  behind: [
    [-22, 14].map((x) =>
      place([x, -40], solid('M-6 2Q-8-24-30-30Q4-52 14 0Z', c.TAN), crease('M-6-12l14-4M-12-22l10-8', 2)),
    ),
    leafEars,
    shape('M2 46q0 24 14 32q2-8 6-10l4 4q6-12 4-28Z', c.WHITE),
  ],
  skull: [rimmed(TAPERED_HEAD, c.FUR), shape('M-14-44l4 12 7-7 6 9 5-9 7 5 1-11q-14-10-30 1Z', c.WHITE, 2)],
  face: {
    eyes: [-15, -6, 23, -7],
    size: 0.92,
    iris: '#d9961e',
    mouth: [15, 27, 0.9],
    cheeks: [-22, 16],
    overMouth: nose(18, 16, 0.75, c.PINK),
  },
};

const ciervo = {
  colours: { fur: '#d4904f' },
  hand: [200, 196],
  head: [150, 108],
  body: [
    shape('M30 192Q4 190 8 164Q30 166 40 180Z', c.WHITE),
    standing(SLIM, {
      hoof: c.COCOA,
      width: 11,
      top: 222,
      marks: [
        flat('M136 156h28q4 46-12 66q-20-24-16-66Z', c.CREAM),
        dots('48,190 66,196 84,190 102,190 56,208 78,210 96,206', c.CREAM, 8),
      ],
    }),
  ],
  behind: [mirrored(0, tube('M-18-42Q-24-74-46-94M-25-64l-24-2M-32-78l6-22', c.CREAM, 6)), leafEars],
  skull: [
    rimmed(TAPERED_HEAD, c.FUR),
    flat('M-8 30Q-4 10 22 12Q46 10 45 30Q34 50 12 48Q-6 46-8 30Z', c.CREAM),
    dots('-4,-38 6,-34 14,-39', c.CREAM, 5),
  ],
  face: {
    lashes: true,
    eyes: [-15, -7, 23, -8],
    mouth: [17, 28, 0.85],
    muzzle: c.CREAM,
    cheeks: [-23, 17],
    overMouth: nose(22, 17, 0.9),
  },
};

const llama = {
  colours: { fur: '#f2d7b0' },
  hand: [190, 160],
  head: [140, 62, 0.9],
  body: [
    shape(scallops(14, 178, 12, 10, 6), c.FUR),
    standing(
      'M112 90h54q8 16 0 28q10 16 2 30q12 16 2 32q10 20-6 32q0 22-22 22q-12 14-30 4q-18 12-34 0q-18 10-32-4q-24 0-22-22q-12-18 4-30q2-20 24-18q16-10 30-2q16-6 28-4q-8-14 0-22q-8-16 2-24q-6-12 0-22Z',
      {
        hoof: c.COCOA,
        width: 15,
        marks: [
          solid('M50 163q28-8 56-2l2 50H48Z', c.WINE),
          line('M51 198l9-9 9 9 9-9 9 9 9-9 9 9', c.YELLOW, 3.5),
          line('M52 178h52', c.TEAL, 6),
          beads('52,216 70,216 88,216 105,216', c.YELLOW, 6),
          crease('M132 160q7 8 14 0M128 200q7 8 14 0'),
        ],
      },
    ),
    beads('118,122 130,128 143,130 156,127 165,121', c.TEAL, 8),
  ],
  behind: mirrored(
    0,
    solid('M-34-34Q-48-70-30-92Q-12-70-14-42Z', c.FUR),
    line('M-28-50q-4-14-2-24', c.PINK, 5),
    beads('-44,-62', '#f2609a', 9),
  ),
  skull: [
    rimmed(TAPERED_HEAD, c.FUR),
    shape(scallops(0, -44, 30, 10, 9), c.WHITE, 2.5),
    spot(15, 29, 24, 18, c.WHITE),
  ],
  face: {
    lashes: true,
    eyes: [-15, -5, 23, -6],
    size: 0.92,
    mouth: [15, 27, 0.9],
    muzzle: c.WHITE,
    cheeks: [-23, 17],
    overMouth: nose(17, 17, 0.65, c.COCOA),
  },
};

const jirafa = {
  colours: { fur: '#ffcf5c' },
  hand: [190, 130],
  head: [146, 6, 0.85],
  body: [
    tube('M30 180Q8 190 8 218', c.FUR, 3),
    shape('M8 212q-13 18 0 26q13-8 0-26Z', c.BROWN),
    tube('M122 30Q116 110 102 152', c.BROWN, 9),
    standing(
      'M58 164Q88 162 104 148Q122 100 124 20H156Q152 120 164 176Q168 214 144 220Q96 234 46 220C18 208 20 164 58 164Z',
      {
        hoof: c.COCOA,
        width: 13,
        top: 212,
        marks: line(
          'M136 66l6 2-4 8ZM130 98l12 2-4 10ZM124 132l10-2v12ZM148 150l4 10-10 2ZM108 170l14 2-6 12ZM76 178l14 2-8 12ZM42 182l14-2-4 14ZM136 190l12 2-8 10ZM98 204l12 2-8 6ZM64 208h10l-4 5Z',
          '#cf7a35',
          8,
        ),
      },
    ),
  ],
  behind: [mirrored(0, tube('M-14-44l-4-24', c.FUR, 5), beads('-18,-72', c.BROWN, 13)), leafEars],
  skull: [
    rimmed('M-42-4C-46-60 38-62 42-12L54 10L20 50Q-40 44-42-4Z', c.FUR),
    rimmed('M-4 34Q-2 10 34 6Q70 4 70 32Q66 58 30 58Q-4 56-4 34Z', c.CREAM),
    nostrils(40, 18, 16),
    dots('0,-40 -32,14', '#cf7a35', 9),
  ],
  face: {
    lashes: true,
    eyes: [-14, -9, 23, -12],
    size: 0.95,
    mouth: [28, 34, [1.2, 1]],
    muzzle: c.CREAM,
    cheeks: [-18, 22],
  },
};

export default { oveja, cabra, ciervo, llama, jirafa };
