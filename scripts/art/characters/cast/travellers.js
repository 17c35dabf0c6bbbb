import { foreleg } from '../rig/animals.js';
import { arm, handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  ellipse,
  line,
  mirrored,
  place,
  rimmed,
  scallops,
  shape,
  solid,
  star,
  tube,
} from '../rig/pen.js';
import {
  ADULT_HEAD,
  BEARDED,
  FRECKLES,
  TORSOS,
  beard,
  belt,
  collar,
  legs,
  person,
  shoe,
} from '../rig/people.js';

const exploradora = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.brown, clothes: '#e0b060' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'coleta',
  body: [
    solid('M70 146Q30 140 28 176v40q2 14 40 10Z', c.GREEN),
    solid(ellipse(42, 140, 15), c.RED),
    line('M42 140q6-6 8 2q-4 10-14 4', c.INK, 2),
    legs(330, c.SKIN, 'boot', c.BROWN, 15),
    solid('M64 210L59 266H97l4-22 4 22h38L137 210Z', '#5f8f72'),
    arm('wave', c.CLOTHES, { short: true }),
    solid(TORSOS.shirt, c.CLOTHES),
    belt(208, c.COCOA, c.GOLD, 62, 138),
    line('M88 144l8 32M122 144l-4 32'),
    shape('M92 174h12v24H90ZM110 174h12l2 24h-14ZM104 180h6v8h-6Z', c.CHARCOAL, 2),
    line('M93 195h8M113 195h8', c.SKY, 3),
    arm('hip', c.CLOTHES, { short: true }),
    collar(c.RED),
  ],
  skull: [
    solid('M-46-38C-46-90 46-90 46-40Z', c.CREAM),
    line('M-43-46Q0-56 43-48', c.BROWN, 7),
    solid('M-66-22L-48-42Q0-52 48-44L68-26Q0-40-66-22Z', c.CREAM),
  ],
  face: { lashes: true },
});

const pescador = person({
  colours: { skin: c.SKINS.olive, hair: '#b4b4c4', clothes: '#ffcb3a' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'corto',
  body: [
    legs(336, c.NAVY, 'boot', c.TEAL, 24),
    arm('offer', c.CLOTHES, { width: 21 }),
    solid(TORSOS.coat, c.CLOTHES),
    shape('M88 140l2 146h30l-2-146Z', c.WHITE, 2.2),
    line('M92 182h24M92 200h24M92 218h25M93 236h24M93 254h24M93 272h24', c.NAVY, 6),
    tube('M30 220Q24 110-8 70', c.BROWN, 2),
    line('M-8 70V190', c.INK, 1.5),
    solid('M-8 188q-22 22-3 42l-9 12H4l-9-12q19-20-3-42Z', c.ORANGE),
    dots('-11,202', c.INK, 4),
    arm('carry', c.CLOTHES, { width: 21 }),
  ],
  skull: [
    beard('M-45 12Q-34 30-14 24H28Q42 24 47 10C52 46 30 63 4 63C-26 63-46 46-45 12Z'),
    solid('M-48-34C-76-78 70-84 48-38Z', c.NAVY),
    shape('M-48-40Q0-52 48-42L62-28Q10-38-48-26Z', c.CHARCOAL, 2.5),
    beads('12,-57', c.GOLD, 9),
  ],
  face: BEARDED,
});

const ladron = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.brown, clothes: '#5f5873' },
  head: [106, 98, 0.92, 5],
  pose: 'offer',
  hair: 'corto',
  body: [
    solid('M70 150C30 100-16 150-8 200Q4 240 66 224Z', c.TAN),
    beads('20,190', c.YELLOW, 24),
    line('M20 184v12', c.GOLD, 4),
    tube('M84 230l-14 44 4 36M118 230l18 40-6 40', c.CHARCOAL, 20),
    shoe('pointed', [74, 332], c.COCOA),
    shoe('pointed', [130, 332], c.COCOA),
    arm('offer', c.WHITE, { hand: c.CLOTHES }),
    solid(TORSOS.jacket, c.WHITE),
    line('M70 162q30 7 60 0M65 184q35 7 70 0M63 206q37 7 74 0M63 228q37 7 74 0', c.CLOTHES, 10),
    arm('chest', c.WHITE, { hand: c.CLOTHES }),
  ],
  skull: [
    shape('M-45-14Q-16-22 6-12Q28-22 47-14Q50 24 26 21Q12 20 6 10Q0 22-16 22Q-44 22-45-14Z', '#756c8c', 2),
    solid('M-46-36C-50-90 46-90 46-38Z', c.CLOTHES),
    tube('M-46-34Q0-50 44-38', c.WINE, 9),
    dots('-14,40 -8,45 22,43 28,38', c.GREY, 2),
  ],
  face: { ground: '#756c8c', muzzle: c.SKIN, cheeks: [-28, 29] },
});

const pastor = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.black, clothes: '#d9503f' },
  pose: 'wave',
  hair: 'corto',
  body: [
    legs(292, c.CREAM, 'shoe', c.BROWN, 20),
    arm('wave', c.CREAM),
    tube('M24 289V104c0-30-34-30-32-4', c.TAN, 5),
    arm('carry', c.CREAM),
    line('M56 212v10M70 222v10M86 232v10M102 242v10M118 232v10M134 222v10M148 212v10', c.YELLOW, 4),
    solid('M76 136Q54 160 46 204L102 244L156 204Q148 160 126 136Z', c.CLOTHES),
    line('M53 196l49 35 47-35', c.TEAL, 7),
    line('M60 176l11-1 2 11 12-1 3 12 14 0 14 0 3-12 12 1 2-11 10 1', c.CREAM, 3),
  ],
  skull: [
    solid('M-68-20Q-50-48 0-50T68-26Q0-42-68-20Z', c.BROWN),
    solid('M-36-44C-38-86 34-88 36-46Q0-54-36-44Z', c.BROWN),
    line('M-33-51Q0-60 33-53', c.YELLOW, 6),
  ],
});

const ricitos = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.blond, clothes: '#6cb8ee' },
  pose: 'offer',
  hair: 'rizado',
  head: [101, 92, 1, -3],
  behind: [
    solid(scallops(-1, 10, 66, 62, 15), c.HAIR),
    crease('M-58 26q10-4 8 8M-48 50q10-4 8 8M54 28q-8 0-4 10'),
  ],
  body: [
    legs(290, c.WHITE, 'shoe', c.WINE, 13),
    arm('offer', c.CLOTHES, { short: true }),
    shape(scallops(100, 234, 56, 14, 14), c.WHITE, 2.2),
    solid('M78 138C64 164 56 200 44 228Q100 248 156 228C146 200 138 164 122 138Z', c.CLOTHES),
    shape('M88 164h30l2 22q10 16 12 36q-30 10-58 0q2-20 12-36Z', c.WHITE, 2.2),
    line('M64 186q38 8 74 0', c.PINK, 5),
    arm('hip', c.CLOTHES, { short: true }),
  ],
  skull: FRECKLES,
  face: { lashes: true, iris: '#3f86c9' },
  over: place(
    [26, -52, 1, 20],
    shape('M0 0l-20-12v24ZM0 0l20-12v24Z', c.CLOTHES, 2.5),
    beads('0,0', c.CLOTHES, 7),
  ),
});

const SACKING = '#efd09a';
const straw = (at) => place(at, shape('M-8 0l-10 22 11-6 2 12 7-11 9 10 0-13 10 4L8 0Z', c.YELLOW, 2.2));

const espantapajaros = {
  colours: { clothes: '#e06a4f' },
  hand: [196, 164],
  head: [101, 98, 1, -6],
  body: [
    tube('M100 220V322', c.BROWN, 9),
    [
      [74, 270, 1, 12],
      [128, 270, 1, -12],
      [26, 164, 1, 90],
      [176, 164, 1, -90],
    ].map(straw),
    solid('M68 214L58 270l32 6 11-34 11 34 32-6-10-56Z', c.BLUE),
    shape('M112 240l18-3 3 18-18 3Z', c.LIME, 2),
    solid('M76 142L24 150v28l44 2-6 48h78l-6-48 44-2v-28l-52-8Z', c.CLOTHES),
    crease('M44 150v28M80 148v76M122 148v76M158 150v28M28 164h146M68 196h66', 5),
    tube('M66 218h70', c.TAN, 3),
    beads('102,178 102,198', c.CREAM, 7),
    shape(star(101, 146, 28, 14, 8), c.YELLOW, 2.2),
  ],
  behind: mirrored(0, straw([-44, -24, 1.3, 40])),
  skull: [
    rimmed(ellipse(0, 0, 48, 46), SACKING),
    crease('M-40 4l6 2M-40 12l6 0', 2),
    solid('M-34-40L-14-90L22-84L36-42Z', c.GREEN),
    solid('M-68-24Q0-66 68-30Q0-42-68-24Z', c.GREEN),
    shape('M0-72l15 2-1 14-15-2Z', c.RED, 2),
  ],
  face: {
    ground: SACKING,
    eyes: [-15, -3, 24, -4],
    mouth: [5, 25, [1.25, 0.95]],
    overMouth: shape('M6 8l7 11H-1Z', c.ORANGE, 2),
  },
};

const momia = {
  colours: { fur: '#f0e6cf' },
  hand: handAt('offer'),
  head: [102, 94, 1.05, 6],
  body: [
    shape('M66 200Q30 196 24 232q-4 16-18 14l2 12q24 2 28-22q4-24 30-22Z', c.FUR, 2.2),
    legs(294, c.FUR, 'shoe', c.FUR, 24),
    crease('M70 242l24 8M70 262l22-6M108 250l24-8M110 258l22 8'),
    foreleg('offer', 20),
    crease('M148 174l-6 16M160 176l2 18'),
    solid(TORSOS.shirt, c.FUR),
    crease('M70 152l64 22M68 180l62-24M64 188l72 12M63 210l73-26M70 218l66-8'),
    beads('108,166', c.TEAL, 13),
    foreleg('chest', 20),
  ],
  skull: [
    rimmed(ellipse(0, 0, 50, 50), c.FUR),
    shape('M-48-14Q0-38 46-22Q52-4 48 10Q0 20-48 14Q-52 0-48-14Z', '#9cc98a', 2.2),
    crease('M-40-30L22-44M-20-44L42-27M-44 24l26 20M26 42l18-20'),
    shape('M-40-32q-26-8-28 18l10 2q2-14 14-10Z', c.FUR, 2.2),
  ],
  face: {
    ground: '#9cc98a',
    muzzle: c.FUR,
    eyes: [-15, -3, 25, -4],
    size: 0.92,
    iris: c.GOLD,
    mouth: [5, 28],
    cheeks: [-28, 25],
  },
};

export default { exploradora, pescador, ladron, pastor, ricitos, espantapajaros, momia };
