import { arm, handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  ellipse,
  line,
  mirrored,
  oval,
  place,
  rimmed,
  scallops,
  shape,
  shine,
  solid,
  tube,
} from '../rig/pen.js';
import { shoe } from '../rig/people.js';

const BUG_HEAD = ellipse(0, 0, 50, 46);
const BUG_FACE = { eyes: [-15, -4, 24, -5], mouth: [6, 22] };
const antennae = (tip) => [
  line('M-16-42q-2-26-22-32M16-42q6-26 26-30', c.INK, 4),
  beads('-40,-75 44,-72', tip, 10),
];
const thinLegs = (shoeColour) => [
  line('M90 220l-6 58M112 220l8 58', c.INK, 6),
  shoe('shoe', [82, 290, 0.85], shoeColour),
  shoe('shoe', [120, 290, 0.85], shoeColour),
];
const thinArm = (pose, hand) => arm(pose, c.INK, { hand, width: 1 });
const clearWing = (d) => solid(d, '#dcf4ff');

const hormiga = {
  colours: { fur: '#d9634a' },
  hand: handAt('wave'),
  head: [104, 98],
  body: [
    solid('M90 214C70 176 6 190 4 250C50 268 92 252 90 214Z', c.FUR),
    crease('M60 198q14 26 2 54M34 206q12 22 2 48'),
    thinLegs(c.YELLOW),
    line('M116 196q24 10 34 28M86 196q-6 14 6 28', c.INK, 6),
    beads('152,227', c.FUR, 11),
    thinArm('wave', c.FUR),
    solid(ellipse(101, 208, 21, 20), c.FUR),
    solid(ellipse(101, 166, 29, 28), c.FUR),
    shape('M80 142h46l-20 26Z', c.YELLOW, 2.2),
    solid('M24 170C-26 150-14 92 6 74C40 96 56 146 24 170Z', c.LIME),
    line('M26 186L8 96m8 40l16-16m-16 16l-16-10', c.GREEN, 3),
    thinArm('carry', c.FUR),
  ],
  behind: antennae(c.FUR),
  skull: [rimmed(BUG_HEAD, c.FUR), shine('M-36-20q6-14 18-18')],
  face: BUG_FACE,
};

const cigarra = {
  colours: { fur: '#8fcb52' },
  hand: handAt('cheer'),
  head: [102, 96, 1, -6],
  body: [
    clearWing('M84 146C30 146 0 210-2 254C50 244 84 200 84 146Z'),
    clearWing('M88 150C50 180 36 240 42 274C80 250 96 200 88 150Z'),
    crease('M76 156L10 242M80 170l-32 92', 1.5),
    thinLegs(c.RED),
    thinArm('cheer', c.FUR),
    solid('M78 138Q56 200 98 250Q146 210 124 138Z', c.FUR),
    crease('M84 222q20 8 38-4M74 164q28 10 56 0'),
    place(
      [100, 200, 1, 62],
      tube('M0-20v-46', c.COCOA, 5),
      shape('M-7-80H7v16H-7Z', c.TAN, 2.2),
      solid('M0-28C22-28 16-10 16-6C36 10 22 34 0 34S-36 10-16-6C-16-10-22-28 0-28Z', c.ORANGE),
      dots('0,-4', c.INK, 14),
      line('M-8 18H8', c.INK, 4),
      line('M-2 18v-84M2 18v-84', c.CREAM, 1),
    ),
    thinArm('hip', c.FUR),
  ],
  behind: antennae(c.YELLOW),
  skull: [
    rimmed(BUG_HEAD, c.FUR),
    solid('M-24-42C-24-74 26-74 26-42Z', c.CREAM),
    line('M-22-48h46', c.RED, 6),
    tube('M-38-41h78', c.CREAM, 3),
  ],
  face: { ...BUG_FACE, iris: c.ORANGE },
};

const abeja = {
  colours: { fur: '#ffd23e' },
  hand: [166, 236],
  head: [140, 160],
  body: [
    clearWing('M92 168C62 120 74 78 100 84C124 94 112 140 92 168Z'),
    clearWing('M82 172C20 160 2 110 30 102C62 100 82 140 82 172Z'),
    crease('M78 164L36 116M93 154l3-54', 1.5),
    shape('M16 198L-10 214l28 8Z', c.CHARCOAL),
    line('M66 246l-6 22h10M96 246v22h10M124 226q16 18 34 10', c.INK, 5),
    solid(ellipse(76, 204, 64, 46), c.FUR),
    shape('M34 170q-12 34 2 70l18 7q-16-42-2-86ZM72 158q-14 46 0 92l20-2q-16-44-2-89Z', c.CHARCOAL, 2),
  ],
  behind: antennae(c.CHARCOAL),
  skull: [rimmed(BUG_HEAD, c.FUR), shape(scallops(0, -44, 14, 7, 6), c.CHARCOAL, 2)],
  face: { ...BUG_FACE, lashes: true },
};

const BUTTERFLY_BODY = '#ffd9a8';

const mariposa = {
  colours: { fur: '#ff8a4f' },
  hand: [140, 206],
  head: [100, 124, 0.85],
  body: [
    mirrored(
      100,
      solid('M90 196C30 184-2 226 18 258C48 286 90 244 90 196Z', c.PURPLE),
      solid('M90 186C60 70-34 52-26 126C-18 186 40 204 90 186Z', c.FUR),
      beads('14,126', c.YELLOW, 30),
      dots('14,126', c.TEAL, 14),
      dots('-12,100 8,92 -6,158 22,172 48,176', c.WHITE, 8),
      beads('44,234', c.PINK, 18),
    ),
    solid('M86 156Q74 220 100 258Q126 220 114 156Z', c.TEAL),
    crease('M84 190q16 8 32 0M86 210q14 8 28 0M91 230q9 6 18 0'),
  ],
  behind: antennae(c.FUR),
  skull: rimmed(BUG_HEAD, BUTTERFLY_BODY),
  face: { ...BUG_FACE, ground: BUTTERFLY_BODY, lashes: true, iris: c.PURPLE },
};

const mariquita = {
  colours: { fur: '#f04a48' },
  hand: [196, 262],
  head: [152, 216, 0.92],
  body: [
    line('M44 260l-8 26h12M80 262v24h12M116 260l6 26h12', c.INK, 6),
    oval(78, 254, 60, 16, c.CHARCOAL),
    solid('M6 252C-2 128 156 124 150 252Q78 268 6 252Z', c.FUR),
    line('M112 172Q50 176 28 254'),
    dots('38,196 72,170 66,232 92,204 20,230', c.INK, 19),
    shine('M44 178l12-8', 5),
  ],
  behind: antennae(c.FUR),
  skull: [
    rimmed(BUG_HEAD, BUTTERFLY_BODY),
    shape('M-49 6C-58-58 52-64 49-8Q36-38 6-28Q-34-42-49 6Z', c.CHARCOAL, 2.5),
  ],
  face: { eyes: [-14, 0, 24, -1], mouth: [6, 24, 0.95], ground: BUTTERFLY_BODY, lashes: true },
};

const SNAIL_SKIN = '#f5dc96';

const caracol = {
  colours: { fur: '#e8826a' },
  hand: [204, 240],
  head: [160, 168, 0.9],
  body: [
    solid('M134 190Q136 250 100 256Q20 262-14 290H150Q196 286 188 190Z', SNAIL_SKIN),
    solid(ellipse(68, 206, 64, 62), c.FUR),
    line('M72 208c-12 4-16-16 0-20c28-4 32 36 2 42c-46 6-56-58-8-66c40-4 62 30 54 72', c.INK, 3),
    dots('18,206 28,238 56,254 90,250 28,174', c.CREAM, 8),
    crease('M146 272q6 6 12 0M164 252q6 6 12 0'),
  ],
  behind: [tube('M-16-40l-10-30M18-40l12-30', SNAIL_SKIN, 5), beads('-27,-74 31,-74', c.FUR, 13)],
  skull: rimmed(BUG_HEAD, SNAIL_SKIN),
  face: { ...BUG_FACE, ground: SNAIL_SKIN, iris: c.GREEN },
};

const SEGMENTS = [
  [0, 258, 21],
  [30, 246, 25],
  [66, 240, 27],
  [104, 250, 28],
  [138, 236, 29],
  [150, 202, 28],
];

const oruga = {
  colours: { fur: '#8fd455' },
  hand: [196, 220],
  head: [152, 142],
  body: SEGMENTS.map(([x, y, radius]) => [
    y > 220 && [line(`M${x} ${y}V284`, c.INK, 5), oval(x + 4, 284, 9, 6, c.RED, 2)],
    solid(ellipse(x, y, radius), c.FUR),
    dots(`${x - 6},${y - 8}`, c.YELLOW, 12),
  ]),
  behind: antennae(c.PURPLE),
  skull: [rimmed(BUG_HEAD, c.FUR), shine('M-36-20q6-14 18-18')],
  face: BUG_FACE,
};

const arana = {
  colours: { fur: '#8f74c4' },
  hand: [196, 190],
  head: [102, 214, 1.05],
  body: [
    mirrored(
      100,
      tube(
        'M64 200Q20 140 4 186M60 214Q-4 176-12 250M60 228Q12 210 14 280M68 244Q40 244 44 280',
        c.CHARCOAL,
        5,
      ),
      beads('4,190 -12,254 13,282 44,282', c.ORANGE, 12),
    ),
    solid(scallops(90, 168, 46, 40, 14), c.FUR),
    line('M62 152l12-10 12 10 12-10 12 10', c.YELLOW, 5),
  ],
  skull: rimmed(BUG_HEAD, c.FUR),
  face: { ...BUG_FACE, iris: c.GREEN, teeth: 'fangs' },
};

export default { hormiga, cigarra, abeja, mariposa, mariquita, caracol, oruga, arana };
