import { CAT_HEAD, ROUND_HEAD, foreleg, nose, paw, sitting, upright, whiskers } from '../rig/animals.js';
import { arm, handAt, palm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  bands,
  beads,
  crease,
  dots,
  ellipse,
  flat,
  line,
  mirrored,
  oval,
  place,
  rimmed,
  scallops,
  shape,
  shine,
  solid,
  spot,
  star,
  tube,
} from '../rig/pen.js';
import { glasses } from '../rig/people.js';

const zorro = {
  colours: { fur: '#f5833a' },
  hand: [170, 226],
  head: [118, 122, 1.05, -4],
  body: [
    solid('M64 284C-16 290-40 200-2 140C10 180 66 190 66 240Z', c.FUR),
    shape('M-2 140Q-22 172-19 206l12-10 6 12 8-14 12 4 3-20Q4 162-2 140Z', c.WHITE, 2.5),
    sitting(c.WHITE, c.COCOA),
    shape('M88 166q30 14 60-2l-2 14q-28 14-56 2Z', c.GREEN, 2.5),
    shape('M94 176l-20 16 4-20-12-8Z', c.GREEN, 2.2),
  ],
  skull: [
    solid('M12-42Q24-78 48-86Q56-52 42-22Z', c.FUR),
    flat('M26-42Q32-62 43-70Q46-50 40-34Z', c.COCOA),
    rimmed(
      'M-46-18Q-60-56-46-88Q-20-76-10-46Q38-52 46-6Q58 6 78 8Q66 48 8 50Q-36 50-68 18l14-4-10-10Z',
      c.FUR,
    ),
    flat('M-40-30Q-48-52-42-72Q-26-62-22-44Z', c.COCOA),
    flat('M-63 20Q-30 4 0 16Q36 20 75 11Q62 47 8 48Q-34 48-63 20Z', c.WHITE),
  ],
  face: {
    eyes: [-15, -7, 24, -9],
    iris: '#58a548',
    mouth: [22, 27, [1.25, 0.95], -4],
    muzzle: c.WHITE,
    cheeks: [-28, 23],
  },
  over: nose(75, 8, 1.05),
};

const BEAR_BODY = 'M72 130C40 160 30 220 46 248Q100 280 156 248C172 220 160 160 130 130Z';
const bearEars = (colour, inside) =>
  mirrored(0, solid(ellipse(-38, -40, 19), colour), inside && spot(-39, -41, 10, 10, inside));
const bearFace = {
  eyes: [-17, -8, 26, -9],
  size: 0.85,
  mouth: [9, 28, 0.9],
  muzzle: c.CREAM,
  overMouth: nose(10, 15, 1.1),
};

const oso = {
  colours: { fur: '#b0744a' },
  hand: [189, 137],
  head: [102, 92, 1.05],
  body: [
    tube('M74 246v26M128 246v26', c.FUR, 32),
    paw(70, c.FUR, 1.2),
    paw(130, c.FUR, 1.2),
    place([10, 2], foreleg('wave', 26)),
    solid(BEAR_BODY, c.FUR),
    spot(110, 208, 38, 44, c.CREAM, 0.75),
    solid('M72 186q-16 46 8 50h28q24-4 8-50Z', c.ORANGE),
    shape('M68 178h52v10q-6 18-12 2q-8 24-16 2q-10 6-24-4Z', c.YELLOW, 2.2),
    place([-14, 16], foreleg('chest', 25)),
  ],
  behind: bearEars(c.FUR, c.TAN),
  skull: [rimmed(ROUND_HEAD, c.FUR), oval(9, 27, 26, 20, c.CREAM, 2), crease('M-6-44l4 7M4-45v8')],
  face: bearFace,
};

const panda = {
  colours: { fur: '#fdfaf7' },
  hand: [189, 137],
  head: [102, 98, 1.12, -4],
  body: [
    place([10, 2], arm('wave', c.CHARCOAL, { hand: c.CHARCOAL, width: 26 })),
    solid(BEAR_BODY, c.FUR),
    shape('M72 130Q56 146 48 170q54 18 106 0Q146 146 130 130Z', c.CHARCOAL),
    mirrored(
      102,
      solid(ellipse(56, 248, 27, 29), c.CHARCOAL),
      dots('56,256', c.PINK, 20),
      dots('43,238 55,233 67,238', c.PINK, 8),
    ),
    tube('M22 220L10 100', c.LIME, 7),
    line('M8 126h10M11 156h10'),
    shape('M10 108Q-16 104-22 82Q4 84 10 108ZM12 136Q-12 142-26 124Q-2 118 12 136Z', c.GREEN, 2.2),
    place([-4, 4], arm('carry', c.CHARCOAL, { hand: c.CHARCOAL, width: 25 })),
  ],
  behind: bearEars(c.CHARCOAL),
  skull: [
    rimmed(ROUND_HEAD, c.FUR),
    flat(
      'M-38 6Q-38-24-16-23Q2-20-2 0Q-8 18-24 18Q-36 16-38 6ZM46 4Q46-24 25-24Q8-20 12 0Q18 16 34 16Q44 14 46 4Z',
      '#756c8c',
    ),
  ],
  face: {
    ...bearFace,
    eyes: [-18, -4, 27, -5],
    ground: '#756c8c',
    muzzle: c.FUR,
    mouth: [6, 28, 0.9],
    overMouth: nose(6, 17, 0.9),
    cheeks: [-30, 26, 38, 25],
  },
};

const ardilla = {
  colours: { fur: '#d2763c' },
  hand: handAt('offer'),
  head: [104, 98, 1.05],
  body: [
    solid('M64 262C-10 262-4 190 6 156Q-30 160-34 124C-30 56 66 50 62 140Q56 180 70 210Z', c.FUR),
    line('M44 236C10 210 44 150 30 116q-14-24-38 0', c.CREAM, 9, 0.6),
    foreleg('offer', 14),
    upright(),
    solid('M88 184q-2 34 20 40q22-6 20-40Z', c.TAN),
    shape('M82 188q2-22 26-22t26 22ZM108 166l4-8', c.COCOA, 2.5),
    foreleg('chest', 14),
  ],
  behind: mirrored(
    0,
    solid('M-40-24Q-52-56-38-78Q-18-62-14-42Z', c.FUR),
    flat('M-35-36q-6-16-2-28q10 10 12 22Z', c.PINK),
  ),
  skull: [
    rimmed('M-44-4C-46-60 44-60 46-4Q64 44 4 48Q-60 46-44-4Z', c.FUR),
    flat('M-40 26Q-20 8 6 16Q30 6 48 24Q42 46 4 46Q-30 46-40 26Z', c.CREAM),
  ],
  face: {
    eyes: [-15, -5, 25, -6],
    mouth: [7, 25, 0.95],
    muzzle: c.CREAM,
    teeth: 'buck',
    cheeks: [-26, 27, 38, 26],
    overMouth: nose(8, 14, 0.7, c.COCOA),
  },
};

const HEDGEHOG_FACE = '#f7dcb4';

const erizo = {
  colours: { fur: '#96664a' },
  hand: [196, 256],
  head: [134, 214],
  body: [
    paw(70, HEDGEHOG_FACE, 0.8),
    paw(130, HEDGEHOG_FACE, 0.8),
    solid(star(88, 196, 92, 72, 19), c.FUR),
    line(
      'M40 180l-14-6M56 152l-8-12M86 140v-14M48 214l-16 2M72 186l-10-8M116 146l6-12M66 240l-12 8',
      c.TAN,
      3,
    ),
    solid('M52 126c-22-4-22-36 0-32c22-6 26 28 0 32Z', c.RED),
    shape('M52 94q2-16 16-12q-2 12-16 12Z', c.GREEN, 2),
  ],
  skull: rimmed(
    'M-44 8Q-50-36-20-42L-4-34L12-44Q40-38 44-6Q54 8 70 10Q56 58 0 58Q-42 54-44 8Z',
    HEDGEHOG_FACE,
  ),
  face: { ground: HEDGEHOG_FACE, eyes: [-15, -2, 21, -4], size: 0.9, mouth: [16, 28], cheeks: [-24, 20] },
  over: beads('68,9', c.INK, 11),
};

const mapache = {
  colours: { fur: '#a8a6b8' },
  hand: handAt('wave'),
  head: [102, 96, 1.05, -4],
  body: [
    tube('M60 240Q6 240 4 180', c.FUR, 30),
    bands('M60 240Q6 240 4 180', c.CHARCOAL, 30, '13 12'),
    foreleg('wave', 16, c.CHARCOAL),
    upright('#ece9f2', c.CHARCOAL),
    foreleg('chest', 16, c.CHARCOAL),
  ],
  skull: [
    rimmed(CAT_HEAD, c.FUR),
    flat('M-43-30l-1-25 18 13ZM45-30l1-25-17 13Z', c.CHARCOAL),
    flat('M-54 16Q-44-38-12-32L5-18L22-32Q48-36 54 16Q40 46 2 46Q-36 46-54 16Z', c.WHITE),
    flat('M-52 16Q-38-24-14-20L5-8L24-21Q44-22 53 14Q30 22 6 10Q-22 24-52 16Z', '#756c8c'),
  ],
  face: {
    ground: '#756c8c',
    muzzle: c.WHITE,
    eyes: [-17, -2, 27, -3],
    size: 0.88,
    mouth: [7, 27, 0.9],
    cheeks: [-26, 27, 36, 26],
    overMouth: nose(7, 16, 0.85),
  },
};

const murcielago = {
  colours: { fur: '#9080b8' },
  hand: [150, 196],
  head: [100, 104],
  body: [
    mirrored(
      100,
      solid('M76 156Q40 130 22 82Q-26 112-30 176q20-16 32 6q20-16 34 10q22-12 42 6Z', '#6b5694'),
      crease('M22 86L2 178M22 86l14 102'),
      tube('M88 204v16m-6 2l6-4 5 4', c.PINK, 3),
    ),
    solid(ellipse(100, 172, 32, 38), c.FUR),
    flat(scallops(102, 176, 16, 20, 8), c.CREAM, 0.7),
  ],
  behind: mirrored(
    0,
    solid('M-46-14Q-68-52-52-84Q-20-70-12-42Z', c.FUR),
    flat('M-43-30Q-54-52-48-70Q-30-60-24-42Z', c.PINK),
  ),
  skull: [rimmed(ROUND_HEAD, c.FUR), shape('M-10-44l4-12 6 8 8-10 2 14', c.FUR, 2.5)],
  face: {
    eyes: [-17, -3, 24, -3],
    iris: c.GOLD,
    mouth: [4, 26],
    teeth: 'fangs',
    overMouth: nose(4, 15, 0.65, c.PINK),
  },
};

const topo = {
  colours: { fur: '#8a7899' },
  hand: [176, 216],
  head: [100, 176, 1.05],
  body: [
    rimmed('M40 270C24 70 170 70 160 270Z', c.FUR),
    shape('M88 122l-2-16 10 10 6-14 4 16', c.FUR, 2.5),
    solid('M-6 290q8-26 32-22q12-20 36-10q20-12 40 0q24-12 40 2q26-8 36 10q22 0 28 20Z', c.BROWN),
    dots('30,280 78,274 118,280 168,278', c.TAN, 6),
    palm([50, 246, 1.6, 160], c.PINK),
    palm([166, 226, 1.6, 40], c.PINK),
  ],
  face: {
    eyes: [-16, -8, 24, -9],
    size: 0.8,
    mouth: [6, 33],
    teeth: 'buck',
    overEyes: place([-1, -12], glasses(c.YELLOW)),
    overMouth: [oval(8, 20, 12, 8, c.PINK, 2.2), shine('M6 17h6', 3)],
  },
  over: whiskers(-30, 44, 22),
};

export default { topo, zorro, oso, panda, ardilla, erizo, mapache, murcielago };
