import { arm } from '../rig/limbs.js';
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
  scallops,
  shape,
  shine,
  solid,
  star,
  tube,
} from '../rig/pen.js';
import { ADULT_HEAD, BEARDED, EARRING, FRECKLES, beard, belt, legs, person, shoe } from '../rig/people.js';

const POINTED_EAR = shape('M-44-2L-74-18Q-70 18-44 20', c.SKIN);

const bruja = person({
  colours: { skin: '#b4d984', hair: '#f0803c', clothes: '#7549a8' },
  head: [104, 98, 0.95, 3],
  pose: 'offer',
  behind: solid('M-46-24L-74 14l14-2-14 30 16-6-4 28 30-14H34l26 10-4-24 14 2-12-26 10-2-22-34Z', c.HAIR),
  body: [
    tube('M84 260v44M120 260v44', c.ORANGE, 12),
    bands('M84 260v44M120 260v44', c.INK, 12, '7'),
    shoe('pointed', [82, 324], c.CHARCOAL),
    shoe('pointed', [122, 324], c.CHARCOAL),
    arm('offer', c.CLOTHES, { width: 21 }),
    solid('M76 138Q56 190 38 282l22-10 12 16 18-14 16 16 16-16 18 12 8-14 18 8Q146 190 126 138Z', c.CLOTHES),
    shape('M112 238l22-3 3 21-22 3Z', c.TEAL, 2),
    line('M118 233v7M128 232v7M110 248h7', c.CREAM, 1.5),
    belt(200, c.CHARCOAL, c.GOLD, 59, 143),
    tube('M22 274V124', c.BROWN, 5),
    solid('M14 268Q-2 296-2 322l12-6 6 8 8-8 8 8 6-8 10 6Q46 296 30 268Z', c.GOLD),
    tube('M12 274h20', c.RED, 3),
    arm('carry', c.CLOTHES, { width: 21 }),
  ],
  skull: [
    solid('M-40-42Q-30-84-12-104Q-34-108-52-92Q-40-130 4-124Q26-90 40-44Z', c.CHARCOAL),
    shape('M-36-58Q0-66 35-60l5 16h-80Z', c.CLOTHES, 2.5),
    solid('M-82-20Q-50-50 0-50T80-30Q0-38-82-20Z', c.CHARCOAL),
    line('M0-62h14v12H0Z', c.YELLOW, 3),
  ],
  face: {
    lashes: true,
    iris: c.PURPLE,
    mouth: [4, 31],
    overEyes: [shape('M5 13q22 0 27 14q-12 0-27-3', c.SKIN, 2.2), dots('20,19', c.GREEN, 3.5)],
  },
});

const mago = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.white, clothes: '#4562c4' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'largo',
  body: [
    shoe('pointed', [84, 338], c.GOLD),
    shoe('pointed', [126, 338], c.GOLD),
    arm('wave', c.CLOTHES, { width: 25, cuff: c.GOLD }),
    solid('M74 138Q50 210 38 320Q100 336 164 320Q150 210 126 138Z', c.CLOTHES),
    line('M44 310q56 15 114 0', c.GOLD, 6),
    flat(
      star(72, 262, 11) + star(128, 242, 9) + star(112, 290, 11) + star(62, 294, 6) + star(142, 284, 6),
      c.YELLOW,
    ),
    tube('M22 335V122q-16-10-8-26', c.BROWN, 6),
    solid(ellipse(24, 100, 14), '#7fe6e0'),
    flat(star(24, 100, 9, 3, 4), c.WHITE),
    arm('carry', c.CLOTHES, { width: 25, cuff: c.GOLD }),
  ],
  skull: [
    beard('M-45 12Q-34 30-14 24H28Q42 24 47 10C56 70 20 90 14 128C-10 100-54 70-45 12Z'),
    crease('M-14 60q4 22 16 36M22 60q0 16-6 28'),
    solid('M-46-34Q-26-90-30-128Q22-96 46-38Z', c.CLOTHES),
    tube('M-48-28Q0-44 47-33', c.GOLD, 8),
    flat(star(2, -64, 12) + star(-14, -94, 7), c.YELLOW),
  ],
  face: { ...BEARDED, iris: '#3f86c9' },
});

const hada = person({
  colours: { skin: c.SKINS.brown, hair: '#f78fc0', clothes: '#6fd6b4' },
  pose: 'wave',
  hairstyle: 'mono',
  body: [
    mirrored(
      100,
      solid('M84 170C40 70-28 92 0 154Q16 182 60 182C0 196 14 262 54 236Q76 220 86 184Z', '#d4f0ff'),
      line('M70 168Q40 140 16 128M68 194L40 220', c.WHITE, 4),
    ),
    tube('M90 220l-4 52M112 220l6 52', c.SKIN, 11),
    shoe('pointed', [86, 290, 0.85], c.CLOTHES),
    shoe('pointed', [120, 290, 0.85], c.CLOTHES),
    arm('wave', c.SKIN, { width: 12 }),
    solid(
      'M74 190Q48 206 42 234q18 0 26-8q4 16 16 20q12-6 17-16q6 12 20 15q10-8 12-19q10 8 27 6Q150 204 126 190Z',
      c.CLOTHES,
    ),
    solid('M78 138Q68 160 74 194q26 8 52 0Q132 160 122 138Z', c.CLOTHES),
    beads('78,196 90,199 102,200 114,199 125,196', c.YELLOW, 6),
    tube('M28 192L10 132', c.WHITE, 2),
    shape(star(8, 122, 18, 9), c.YELLOW, 2.2),
    arm('carry', c.SKIN, { width: 12 }),
  ],
  skull: POINTED_EAR,
  face: { lashes: true, iris: c.PURPLE },
  over: beads('-40,-36 -24,-46 -6,-50 12,-50 28,-44', c.WHITE, 6),
});

const duende = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.red, clothes: '#55b55c' },
  pose: 'cheer',
  hair: 'corto',
  head: [101, 92, 1.05, -5],
  behind: shape('M42-4L72-22Q70 14 42 20', c.SKIN),
  body: [
    tube('M86 214l-6 44M116 214l8 44', c.WHITE, 12),
    bands('M86 214l-6 44M116 214l8 44', c.RED, 12, '7'),
    shoe('pointed', [76, 278, [-1.15, 1.15]], c.CLOTHES),
    shoe('pointed', [126, 278, 1.15], c.CLOTHES),
    beads('38,248 164,248', c.YELLOW, 7),
    arm('cheer', c.CLOTHES, { cuff: c.RED }),
    solid('M76 138Q60 170 54 230l18-8 12 12 16-10 16 10 12-12 19 8Q140 170 124 138Z', c.CLOTHES),
    belt(194, c.COCOA, c.GOLD, 60, 140),
    arm('hip', c.CLOTHES, { cuff: c.RED }),
    shape('M72 138l-4 22 18-4 4 18 14-14 14 12 2-18 16 2-8-18Z', c.RED, 2.2),
  ],
  skull: [
    POINTED_EAR,
    FRECKLES,
    solid('M46-36C34-104-44-116-80-64Q-56-78-42-68Q-50-50-48-30Z', c.CLOTHES),
    tube('M-48-28Q0-46 46-34', c.RED, 8),
    beads('-80,-60', c.YELLOW, 13),
  ],
  face: { iris: '#3f9160' },
});

const enano = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.white, clothes: '#4a8fdd' },
  pose: 'wave',
  hair: 'melena',
  head: [101, 98],
  body: [
    legs(276, c.TAN, 'boot', c.COCOA, 24),
    arm('wave', c.CLOTHES, { width: 21, cuff: c.CREAM }),
    solid('M74 138C48 160 38 204 50 232Q100 248 152 232C164 204 152 160 126 138Z', c.CLOTHES),
    belt(206, c.COCOA, c.GOLD, 46, 156),
    line('M36 230q11-36 22 0', c.INK, 3),
    shape('M34 228h26l4 34H30Z', c.YELLOW),
    tube('M33 228h28M29 263h36', c.CHARCOAL, 3),
    flat('M47 235q10 18 0 20q-10-2 0-20', c.ORANGE),
    arm('down', c.CLOTHES, { width: 21, cuff: c.CREAM }),
  ],
  skull: [
    beard('M-45 12Q-34 30-14 24H28Q42 24 47 10C60 60 30 84 6 96C-24 84-56 60-45 12Z'),
    solid('M-54-18Q-46-80-8-122Q36-80 52-26Q0-40-54-18Z', c.RED),
    shine('M-32-48q6-26 20-48'),
  ],
  face: BEARDED,
});

const sirena = person({
  colours: { skin: c.SKINS.olive, hair: '#7a55c4', clothes: '#35c0b0' },
  pose: 'wave',
  hairstyle: 'largo',
  body: [
    arm('wave', c.SKIN, { width: 13 }),
    solid('M24 240Q-14 238-16 196Q12 198 22 218Q28 190 56 186Q60 222 36 240Z', c.PINK),
    crease('M24 232L0 210M30 230l14-28'),
    solid('M78 138Q68 160 72 204H130Q132 160 122 138Z', c.SKIN),
    solid('M71 198C66 250 50 260 34 232L20 238C24 310 152 312 131 198Q102 214 71 198Z', c.CLOTHES),
    shine(
      'M82 226q7 9 14 0q7 9 14 0q7 9 14 0M76 246q7 9 14 0q7 9 14 0q7 9 14 0M64 266q7 9 14 0q7 9 14 0q7 9 14 0',
      2.5,
    ),
    shape('M72 160q30 6 57 0l2 26q-30 8-60 0Z', c.PINK, 2.2),
    shape(scallops(104, 176, 9, 7, 6), c.WHITE, 1.5),
    beads('74,201 85,205 97,207 109,207 120,204 130,200', c.WHITE, 5),
    arm('hip', c.SKIN, { width: 13 }),
  ],
  face: { lashes: true, iris: c.TEAL },
  over: shape(star(-36, -38, 17, 8), c.ORANGE, 2.2),
});

const genio = person({
  colours: { skin: '#7cc4f2', hair: c.HAIRS.black, clothes: '#a65ac9' },
  head: ADULT_HEAD,
  pose: 'cheer',
  body: [
    line('M52 306q-26-16-22 6q4 10 22 10', c.GOLD, 5),
    solid('M48 304h56l26-12q-6 34-40 36l8 10H60l8-10q-20-4-20-24Z', c.YELLOW),
    solid('M64 304q14-20 28 0Z', c.GOLD),
    solid('M64 210C60 262 150 250 130 292C176 262 136 246 138 210Z', c.SKIN),
    arm('cheer', c.SKIN, { width: 22, cuff: c.GOLD }),
    solid('M72 138Q54 160 64 214H138Q146 160 128 138Z', c.SKIN),
    mirrored(101, solid('M72 138Q54 160 62 204q34-4 26-66Z', c.CLOTHES)),
    tube('M66 212q36 10 70 0', c.RED, 11),
    arm('hip', c.SKIN, { width: 22, cuff: c.GOLD }),
  ],
  skull: [
    POINTED_EAR,
    shape('M-6 49q2 20 22 20q-6-8 0-21Z', c.HAIR, 2),
    solid('M-50-14C-84-84 76-98 50-20Q26-28 8-40Q-14-22-50-14Z', c.CREAM),
    crease('M8-40Q-10-62-32-64M8-40q14-18 32-20M-50-34q24-4 44-18'),
    shape('M8-50Q-4-84 22-100Q28-72 8-50Z', c.CLOTHES, 2.2),
    beads('8,-46', c.RED, 13),
  ],
  over: EARRING(c.GOLD),
});

export default { bruja, mago, hada, duende, enano, sirena, genio };
