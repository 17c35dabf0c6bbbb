import { BARREL, ROUND_HEAD, foreleg, nostrils, standing } from '../rig/animals.js';
import { handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  flat,
  line,
  mirrored,
  oval,
  rimmed,
  scallops,
  shape,
  shine,
  solid,
  star,
  tube,
} from '../rig/pen.js';
import { TORSOS } from '../rig/people.js';

const cerdo = {
  colours: { fur: '#ffb3be', clothes: '#4a8fdd' },
  hand: handAt('wave'),
  head: [102, 96, 1.08],
  body: [
    tube('M48 226c-26 6-30-22-14-20s0 22-18 12', c.FUR, 4),
    tube('M80 246v26M122 246v26', c.FUR, 24),
    shape('M64 276h32l3 14H62ZM106 276h32l3 14h-37Z', c.COCOA),
    line('M84 282v8M126 282v8'),
    foreleg('wave', 19),
    solid(TORSOS.stout, c.FUR),
    solid('M78 182h50v20l27 8q3 22-3 38q-50 20-100 2q-6-18-3-40l29-8Z', c.CLOTHES),
    tube('M82 182l-4-36M124 182v-36', c.CLOTHES, 5),
    beads('85,189 121,189', c.YELLOW, 6),
    shape('M112 218l20-2 2 18-20 2Z', c.YELLOW, 2),
    foreleg('hip', 19),
  ],
  behind: solid('M20-42Q40-68 62-58Q62-34 44-22Z', c.FUR),
  skull: [
    rimmed(ROUND_HEAD, c.FUR),
    solid('M-16-42Q-40-72-64-56Q-64-30-42-20Q-38-38-16-42Z', c.FUR),
    flat('M-30-46Q-44-60-56-52Q-54-38-46-32Z', '#f2789a', 0.6),
  ],
  face: {
    eyes: [-17, -10, 26, -11],
    size: 0.92,
    mouth: [9, 32, 0.85],
    cheeks: [-30, 16],
    overMouth: [oval(12, 15, 19, 12, '#ff8fa8', 2.5), nostrils(6, 15, 13)],
  },
};

const cowHead = (horns, marks) => ({
  head: [158, 130],
  behind: [
    mirrored(
      0,
      shape(horns, c.CREAM),
      solid('M-38-24Q-64-40-78-18Q-62 2-40-6Z', c.FUR),
      flat('M-48-20q-12-6-20 2q10 8 20 4Z', c.PINK),
    ),
  ],
  skull: [
    rimmed('M-42-6C-44-64 44-64 44-6V24H-42Z', c.FUR),
    marks,
    rimmed('M-40 34Q-40 8 8 8T56 34Q54 62 8 62T-40 34Z', '#ffc2c2'),
    nostrils(-6, 21, 32),
  ],
  face: {
    eyes: [-16, -13, 23, -14],
    size: 0.92,
    mouth: [10, 37, [1.25, 1]],
    muzzle: '#ffc2c2',
    cheeks: [-24, 38],
  },
});

const vaca = {
  ...cowHead('M-28-40Q-44-52-36-70Q-28-56-14-50Z', shape(scallops(2, -50, 15, 8, 7), c.CHARCOAL, 2.2)),
  colours: { fur: '#fbf6f0' },
  hand: [206, 214],
  body: [
    tube('M26 180Q0 190 2 226', c.FUR, 4),
    shape('M2 220q-16 22 0 28q16-6 0-28Z', c.CHARCOAL),
    shape('M74 238q0 22 8 18v8h5v-7h8v7h5v-9q8 0 8-17Z', c.PINK, 2.2),
    standing(BARREL, {
      hoof: c.CHARCOAL,
      width: 21,
      marks: flat(
        'M44 160q22-4 40 0q4 26-20 28q-22-4-20-28ZM88 208q16-18 32-4q8 24-14 28q-22-2-18-24ZM22 196q22-4 24 14q-2 16-16 14q-8-12-8-28Z',
        c.CHARCOAL,
      ),
    }),
    tube('M122 166q10 34 50 26', c.RED, 6),
    solid('M146 222q2-24 12-24t13 24Z', c.YELLOW),
    beads('158,225', c.GOLD, 5),
  ],
};

const toro = {
  ...cowHead(
    'M-30-34Q-78-40-66-86Q-54-58-18-52Z',
    shape('M-18-48l4 14 8-8 8 10 6-10 10 6 2-14q-18-10-38 2Z', c.COCOA, 2.2),
  ),
  colours: { fur: '#a5694a' },
  hand: [206, 214],
  body: [
    tube('M24 184Q-6 176 0 140', c.FUR, 4),
    shape('M0 146q-16-22 2-30q14 10-2 30Z', c.COCOA),
    standing('M50 160Q80 156 100 132C170 100 190 216 152 240Q96 256 42 238C8 222 10 162 50 160Z', {
      hoof: c.CHARCOAL,
      width: 25,
      marks: crease('M56 190q-14 20 2 38M110 184q-12 24 2 44'),
    }),
    shape(scallops(106, 168, 10, 10, 6), c.WHITE, 2),
    beads('106,168', c.YELLOW, 6),
  ],
};

const MUZZLE = '#fbe6d0';

/** The horse, and its kin that differ in mane, ears and marks. */
function horse({ fur, mane, hoof = c.COCOA, ear = 0, tail, marks, brow, face }) {
  return {
    colours: { fur },
    hand: [214, 168],
    head: [152, 84, 0.95],
    body: [
      tail ?? [
        solid('M30 172C-16 150-20 216-14 256q12-4 16-16q4 8 12 8Q14 206 30 190Z', mane),
        shine('M8 182q-12 18-12 44', 3),
      ],
      solid('M132 34Q92 40 96 74q-14 14-6 30q-16 16-8 32q-10 14-2 28l50-10Z', mane),
      shine('M112 58q-8 20-6 40M98 116q-6 16-4 30', 3),
      standing(
        'M56 160Q84 164 102 156Q116 130 116 90H168Q164 140 166 180Q168 222 144 230Q96 244 44 228C12 214 14 158 56 160Z',
        { hoof, width: 17, top: 220, marks },
      ),
    ],
    behind: [
      solid(
        `M10-42Q${14 + ear / 4} ${-66 - ear} ${28 + ear / 3} ${-72 - ear}Q${40 + ear / 3} -54 30-32Z`,
        c.FUR,
      ),
    ],
    skull: [
      solid(`M-34-28Q${-48 - ear / 3} -54 ${-36 - ear / 3} ${-74 - ear}Q-14 ${-62 - ear} -12-42Z`, c.FUR),
      flat(`M-29-38Q-38-52 ${-34 - ear / 4} ${-62 - ear}Q-22-54-20-42Z`, c.PINK),
      rimmed('M-42-2C-46-58 36-62 42-12L58 10L20 52Q-40 44-42-2Z', c.FUR),
      rimmed('M-2 34Q0 10 40 4Q78 2 78 32Q74 60 34 60Q-2 58-2 34Z', MUZZLE),
      nostrils(48, 17, 17),
      shape('M-22-42Q-6-70 26-50Q34-42 30-32Q18-34 12-42Q0-32-22-42Z', mane, 2.5),
      brow,
    ],
    face: {
      eyes: [-14, -8, 22, -12],
      size: 0.92,
      mouth: [32, 35, [1.25, 1]],
      muzzle: MUZZLE,
      cheeks: [-22, 18],
      ...face,
    },
  };
}

const tuftedTail = [
  tube('M26 180Q0 190 2 222', c.FUR, 5),
  shape('M2 216q-16 22 0 30q16-8 0-30Z', c.CHARCOAL),
];
const blanket = (colour) => [
  solid('M58 159q20 5 42-2l6 48q-26 10-52 0Z', colour),
  line('M58 194l8-7 8 9 8-9 8 9 10-9', c.YELLOW, 3),
];

const caballo = horse({ fur: '#c98450', mane: c.COCOA, marks: blanket(c.TEAL) });
const burro = horse({
  fur: '#a6a4ba',
  mane: c.CHARCOAL,
  hoof: c.CHARCOAL,
  ear: 34,
  tail: tuftedTail,
  marks: [
    blanket(c.RED),
    solid('M62 172h34l-4 44H66Z', c.TAN),
    crease('M65 186h28M66 200h26M74 174v40M84 174v40', 2),
  ],
});
const cebra = horse({
  fur: '#faf8f8',
  mane: c.CHARCOAL,
  hoof: c.CHARCOAL,
  tail: tuftedTail,
  marks: [
    flat(
      'M40 164l12-3-4 46ZM62 162l13 1-7 52ZM86 162l13-3-5 54ZM108 146l5-12 34 30ZM22 200l1-12 18 16ZM76 235l5-26 7 27ZM106 235l7-38 6 37ZM165 174v14l-30-4ZM162 204l-5 12-25-14Z',
      c.CHARCOAL,
    ),
    line('M37 250h13M37 264h13M119 250h13M119 264h13', c.CHARCOAL, 4),
  ],
  brow: flat('M-41-12v9l11-3ZM-38 20l6 10 6-8Z', c.CHARCOAL),
});
const unicornio = horse({
  fur: '#fdf7ff',
  mane: '#f78fd0',
  hoof: c.GOLD,
  marks: [
    shape(star(52, 194, 14), c.YELLOW, 1.8),
    flat(star(76, 184, 6) + star(74, 208, 7), c.PURPLE),
    line('M104 70q-2 14-2 30M96 112q-4 18-4 36M12 186q-8 24-8 46', c.SKY, 6),
    line('M0 184q-10 24-8 54', c.YELLOW, 5),
  ],
  brow: [solid('M0-48L24-108L22-44Z', c.YELLOW), line('M7-62l14 4M13-78l9 3', c.INK, 2)],
  face: { lashes: true, iris: c.PURPLE },
});

export default { cerdo, vaca, toro, caballo, burro, cebra, unicornio };
