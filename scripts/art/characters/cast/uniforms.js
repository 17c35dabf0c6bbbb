import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  bands,
  beads,
  dots,
  ellipse,
  line,
  mirrored,
  oval,
  scallops,
  shape,
  shine,
  solid,
  spot,
  star,
  tube,
} from '../rig/pen.js';
import {
  ADULT_HEAD,
  BEARDED,
  EARRING,
  TORSOS,
  beard,
  belt,
  collar,
  legs,
  person,
  shoe,
} from '../rig/people.js';

const policia = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.black, clothes: '#4a72c9' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'coleta',
  body: [
    legs(342, c.NAVY, 'shoe', c.CHARCOAL, 24),
    arm('wave', c.CLOTHES, { hand: c.WHITE, cuff: c.YELLOW }),
    solid(TORSOS.jacket, c.CLOTHES),
    shape('M103 150l-7 40 8 10 8-10Z', c.NAVY, 2),
    shape(star(126, 178, 11), c.YELLOW, 1.8),
    belt(222, c.CHARCOAL, c.GOLD, 58, 142),
    collar(c.SKY),
    arm('hip', c.CLOTHES, { hand: c.WHITE, cuff: c.YELLOW }),
  ],
  skull: [
    solid('M-46-34L-58-58Q4-92 58-60L46-36Z', c.CLOTHES),
    shape('M-47-42Q0-52 47-44v10Q0-40-47-28Z', c.WHITE, 2.5),
    bands('M-44-35Q0-46 46-39', c.NAVY, 9, '8'),
    shape('M-18-36Q24-44 48-36L62-26Q20-24-18-36Z', c.CHARCOAL, 2.5),
    shape(star(8, -62, 10), c.YELLOW, 1.8),
  ],
  face: { lashes: true },
});

const bombero = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#f2783a' },
  head: ADULT_HEAD,
  pose: 'cheer',
  hair: 'rapado',
  body: [
    legs(340, c.NAVY, 'boot', c.CHARCOAL, 26),
    arm('cheer', c.CLOTHES, { width: 22, cuff: c.YELLOW }),
    solid('M74 138Q54 160 52 262Q100 274 150 262Q146 160 126 138Z', c.CLOTHES),
    line('M62 194q38 8 76 0M57 242q44 9 88 0', c.YELLOW, 10),
    line('M108 150v117M102 172h12M102 218h12'),
    collar(c.NAVY),
    solid('M28 240q0-16 16-16t16 16v50H28Z', c.RED),
    shape('M28 250h32v20H28Z', c.WHITE, 2),
    tube('M44 222q-34-10-28 34', c.CHARCOAL, 3),
    arm('down', c.CLOTHES, { width: 22, cuff: c.YELLOW }),
  ],
  skull: [
    solid('M-48-32C-50-92 48-92 48-36Z', c.RED),
    solid('M-72-8Q-62-40 0-44Q50-44 64-28Q0-38-44-20Z', c.RED),
    shape('M0-74l14-6 14 6q2 22-14 28q-16-6-14-28Z', c.YELLOW, 2.2),
    shape('M14-72q12 16 0 19q-10-3 0-19Z', c.RED, 1),
  ],
});

const pirata = person({
  colours: { skin: c.SKINS.olive, hair: '#5a4048', clothes: '#cf3f50' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'largo',
  body: [
    tube('M82 280v52', c.TAN, 7),
    tube('M84 220l-2 66M117 220l4 84', c.NAVY, 24),
    shoe('boot', [122, 338], c.COCOA),
    arm('offer', c.CLOTHES, { width: 21, cuff: c.GOLD }),
    solid('M74 138Q50 180 36 278L88 268H116L162 276Q150 180 126 138Z', c.CLOTHES),
    shape('M88 140l-2 110h36l-2-110Z', c.WHITE, 2.2),
    line('M90 180h28M90 196h28M90 212h29', c.NAVY, 6),
    line('M84 160l-4 106M124 160l4 106', c.GOLD, 4),
    belt(224, c.COCOA, c.GOLD, 50, 150),
    arm('hip', c.CLOTHES, { width: 21, cuff: c.GOLD }),
  ],
  skull: [
    beard('M-45 12Q-34 30-14 24H28Q42 24 47 10Q52 46 32 58l-6 14-10-6-10 14-10-14-12 6-6-14Q-48 46-45 12Z'),
    solid('M-78-26Q-64-56-42-56Q0-112 44-58Q66-58 78-32Q0-44-78-26Z', c.CHARCOAL),
    line('M-70-32Q0-49 70-37', c.GOLD, 3.5),
    line('M-12-52l30-14M-12-66l30 14', c.WHITE, 3.5),
    spot(3, -66, 10, 10, c.WHITE),
    dots('-1,-66 7,-66', c.INK, 4.5),
  ],
  face: BEARDED,
  over: EARRING(c.GOLD),
});

const astronauta = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.black, clothes: '#f4f4fb' },
  pose: 'wave',
  hair: 'rizado',
  head: [103, 90, 0.88],
  body: [
    tube('M40 150L30 84', c.SILVER, 1),
    beads('30,82', c.RED, 9),
    solid('M72 140H40q-10 0-10 12v60q0 10 40 10Z', c.GREY),
    legs(304, c.CLOTHES, 'boot', c.ORANGE, 28),
    arm('wave', c.CLOTHES, { width: 23, hand: c.ORANGE, cuff: c.GREY }),
    solid('M74 138Q54 170 58 234Q100 248 144 234Q146 170 126 138Z', c.CLOTHES),
    shape('M86 172h42v30H86Z', c.NAVY, 2.2),
    dots('96,182', c.RED, 8),
    dots('108,182 119,182', c.YELLOW, 7),
    line('M94 194h26', c.SKY, 3),
    belt(214, c.GREY, c.ORANGE, 57, 144),
    arm('down', c.CLOTHES, { width: 23, hand: c.ORANGE, cuff: c.GREY }),
    tube('M72 148q30 12 60 0', c.GREY, 8),
    solid(ellipse(100, 86, 68, 65), c.CLOTHES),
    oval(104, 87, 56, 54, '#5c7fc4'),
    oval(36, 90, 8, 16, c.ORANGE),
  ],
  over: shine('M-46-26q8-18 26-26', 6),
});

const payaso = person({
  colours: { skin: c.SKINS.pale, hair: '#ff7a3d', clothes: '#4ab0e8' },
  head: ADULT_HEAD,
  pose: 'cheer',
  behind: mirrored(-1, solid(scallops(-50, -16, 20, 24, 7), c.HAIR)),
  body: [
    tube('M82 240l-4 66M120 240l6 66', c.WHITE, 14),
    bands('M82 240l-4 66M120 240l6 66', c.RED, 14, '8'),
    shoe('shoe', [70, 326, [-1.6, 1.3]], c.RED),
    shoe('shoe', [130, 326, [1.6, 1.3]], c.RED),
    arm('cheer', c.YELLOW, { hand: c.WHITE, cuff: c.RED }),
    solid('M78 138C50 170 26 240 62 276H94l7-14 7 14h32C176 240 150 170 122 138Z', c.CLOTHES),
    dots('62,240 84,256 140,232 126,258 80,218 132,200', c.YELLOW, 11),
    beads('106,184 108,208 108,232', c.RED, 12),
    arm('hip', c.YELLOW, { hand: c.WHITE, cuff: c.RED }),
    shape(scallops(102, 148, 38, 13, 11), c.WHITE, 2.5),
  ],
  skull: [
    spot(5, 35, 22, 13, c.WHITE),
    solid('M-24-42L-8-96L28-42Q0-34-24-42Z', c.PURPLE),
    line('M-15-62l28 2', c.YELLOW, 5),
    beads('-8,-96', c.YELLOW, 12),
  ],
  face: { muzzle: c.WHITE, iris: '#3f86c9', overMouth: [oval(7, 19, 9, 8, c.RED, 2), shine('M5 16h3', 3)] },
});

const superheroina = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.brown, clothes: '#3f8fe0' },
  pose: 'cheer',
  hairstyle: 'coleta',
  body: [
    solid('M78 136Q30 150-6 216q26-4 30 22q24-12 40 14L130 220Z', c.RED),
    legs(294, c.CLOTHES, 'boot', c.RED, 18),
    arm('cheer', c.CLOTHES, { cuff: c.YELLOW }),
    solid(TORSOS.shirt, c.CLOTHES),
    shape(star(105, 175, 20, 10), c.YELLOW, 2.2),
    belt(204, c.RED, c.YELLOW, 62, 138),
    arm('hip', c.CLOTHES, { cuff: c.YELLOW }),
  ],
  skull: shape('M-45-14Q-16-22 6-12Q28-22 47-14Q50 24 26 21Q12 20 6 10Q0 22-16 22Q-44 22-45-14Z', c.RED, 2),
  face: { ground: c.RED, muzzle: c.SKIN, cheeks: [-28, 29] },
});

const superheroe = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#e8504f' },
  pose: 'cheer',
  hairstyle: 'corto',
  body: [
    solid('M78 136Q24 140-10 190q28 4 24 32q28-4 40 26L130 220Z', c.YELLOW),
    legs(294, c.CLOTHES, 'boot', c.TEAL, 19),
    arm('cheer', c.CLOTHES, { hand: c.TEAL, width: 20 }),
    solid(TORSOS.shirt, c.CLOTHES),
    oval(105, 176, 19, 19, c.WHITE, 2.2),
    shape('M110 160l-16 19h10l-4 14 17-20h-11Z', c.YELLOW, 1.8),
    belt(204, c.TEAL, c.YELLOW, 62, 138),
    arm('hip', c.CLOTHES, { hand: c.TEAL, width: 20 }),
  ],
  skull: shape('M-45-14Q-16-22 6-12Q28-22 47-14Q50 24 26 21Q12 20 6 10Q0 22-16 22Q-44 22-45-14Z', c.TEAL, 2),
  face: { ground: c.TEAL, muzzle: c.SKIN, cheeks: [-28, 29] },
});

export default { policia, bombero, pirata, astronauta, payaso, superheroina, superheroe };
