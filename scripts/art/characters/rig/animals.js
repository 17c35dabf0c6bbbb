// Bodies that animals share. Each stands on y 290.
import { arm } from './limbs.js';
import { CREAM, FUR, INK } from './palette.js';
import { crease, flat, line, place, shape, shine, solid, spot, tube } from './pen.js';

export const paw = (x, colour = FUR, scale = 1) =>
  place([x, 290, scale], shape('M-15 0q-5-19 12-19q26 0 26 19Z', colour), line('M6 0v-7M14 0v-7', INK, 2));

/** On two legs, with the shoulders that rig/limbs.js expects. */
export const upright = (belly = CREAM, feet = FUR) => [
  tube('M80 240L77 274M120 240L124 274', FUR, 24),
  paw(76, feet),
  paw(125, feet),
  solid('M76 132C58 160 48 206 56 234Q66 262 102 262Q140 260 146 232C152 202 142 160 126 132Z', FUR),
  belly &&
    flat('M108 160C82 160 74 210 80 232Q88 252 108 252Q132 250 136 228C140 204 132 160 108 160Z', belly),
];

/** Sitting like a dog. The head goes at about 118,130. */
export const sitting = (chest = CREAM, feet = FUR) => [
  tube('M136 210L142 274', FUR, 19),
  paw(143, feet, 0.9),
  solid('M90 160C62 190 42 230 48 266Q52 288 84 288H116Q150 250 146 160Z', FUR),
  chest && flat('M102 168Q98 214 124 238Q146 212 144 168Z', chest),
  line('M62 238q30-8 32 30'),
  paw(72, feet),
  shape('M100 222l3 54h23l1-48', FUR),
  paw(114, feet, 0.9),
];

function leg(x, top, width, hoof, colour, isFar) {
  const half = width / 2;
  const d = `M${x - half - 4} ${top}L${x - half} 284q0 6 5 6h${width - 8}q5 0 4-6L${x + half + 3} ${top}`;
  return [
    shape(d, colour),
    isFar && flat(d, INK, 0.2),
    hoof && shape(`M${x - half} 277h${width + 1}l2 13h-${width + 4}Z`, hoof, 2.5),
  ];
}

/** On four legs: `trunk` is the body's path, from about x 20 to 170, and `marks` lie on it. */
export const standing = (trunk, { hoof, width = 19, top = 226, legs = FUR, colour = FUR, marks } = {}) => [
  [68, 150].map((x) => leg(x, top - 16, width, hoof, legs, true)),
  [44, 126].map((x) => leg(x, top - 16, width, hoof, legs)),
  solid(trunk, colour),
  marks,
];

export const BARREL = 'M60 156Q96 162 130 148C176 140 180 216 150 236Q96 254 44 236C8 222 12 154 60 156Z';

export const nose = (x, y, scale = 1, colour = INK) =>
  place([x, y, scale], shape('M-9-3q9-6 18 0q0 8-9 10q-9-2-9-10Z', colour, 2), shine('M-3-2h4', 2.5));

export const nostrils = (x, y, gap) => [spot(x, y, 3, 4.5, INK, 0.7), spot(x + gap, y - 1, 2.6, 4, INK, 0.7)];

export const birdLegs = (top, colour) =>
  tube(`M86 ${top}V284m-10 3l10-3 15 3M116 ${top}V284m-8 3l8-3 16 3`, colour, 4);

export const BEAKS = {
  short: { length: 24, upper: 'M0 0Q0-12 9-12Q22-10 29 1Z', lower: 'M0 0H24Q14 11 4 8Z' },
  long: { length: 42, upper: 'M0 0Q0-15 12-15Q36-14 50 2Z', lower: 'M0 0H42Q22 13 4 10Z' },
  bill: {
    length: 38,
    upper: 'M0 0Q0-14 11-13Q24-6 40-10Q50-5 42 1Z',
    lower: 'M0 0H38Q36 10 18 10Q4 10 0 0Z',
  },
  hooked: { length: 23, upper: 'M0 0Q-2-20 14-20Q44-16 37 12Q30-1 0 0Z', lower: 'M0 0H23Q22 15 6 13Z' },
};

/** An arm in the colour of the fur. */
export const foreleg = (pose, width = 18, hand = FUR) => arm(pose, FUR, { hand, width });

/** Three whiskers that spread from each of two points of a head. */
export const whiskers = (nearX, farX, y) =>
  line(`M${nearX} ${y}l-24-5m24 11l-25 2M${farX} ${y}l22-6m-22 12l23 1`, INK, 1.8);

export const CAT_HEAD =
  'M-48-14L-50-66L-16-44Q2-48 20-44L52-66L50-14L58 8l-6 2 6 12Q40 48 2 48Q-38 48-58 22l7-11-7-3Z';
export const ROUND_HEAD = 'M-52 4C-54-62 52-62 52 2Q56 50 2 50T-52 4Z';

/** The face of a bird whose head is about 44 in radius. */
export const beaked = (kind, colour, face) => ({
  eyes: [-14, -9, 22, -11],
  size: 0.9,
  mouth: [14, 20],
  cheeks: [-22, 14],
  beak: { ...BEAKS[kind], colour },
  ...face,
});

export const wing = (at, colour = FUR) =>
  place(
    at,
    solid('M30-16C10-34-26-22-50-14q4 12 16 14q-4 12 12 14q2 12 18 10C26 26 44 2 30-16Z', colour),
    crease('M-30 0l26-2M-20 13l22-4'),
  );
