import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import { beads, dots, line, mirrored, place, scallops, shape, solid, star, tube } from '../rig/pen.js';
import { ADULT_HEAD, BEARDED, FRECKLES, TORSOS, beard, belt, legs, person } from '../rig/people.js';

const crown = (at, jewel) =>
  place(
    at,
    solid('M-30 0L-38-36L-17-20L0-44L17-20L38-36L30 0Q0-8-30 0Z', c.YELLOW),
    beads('-38,-38 0,-46 38,-38', c.YELLOW, 6),
    beads('0,-16', jewel, 9),
    beads('-20,-10 20,-10', c.WHITE, 4),
  );

const rey = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.white, clothes: '#d63d52' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'melena',
  body: [
    solid('M72 138C36 180 22 260 14 318H184C178 260 164 180 128 138Z', c.CLOTHES),
    tube('M18 316H180', c.WHITE, 12),
    dots('28,316 50,317 152,317 172,316', c.INK, 4),
    legs(332, c.WHITE, 'pointed', c.GOLD, 17),
    arm('offer', c.CLOTHES, { width: 22, cuff: c.WHITE }),
    solid('M74 138C50 170 42 230 54 274Q100 288 150 274C162 230 150 170 126 138Z', c.PURPLE),
    line('M58 266q44 13 88 0', c.GOLD, 5),
    belt(220, c.GOLD, c.TEAL, 50, 153),
    tube('M26 218L20 130', c.GOLD, 5),
    beads('19,122', c.TEAL, 19),
    arm('carry', c.CLOTHES, { width: 22, cuff: c.WHITE }),
    shape(scallops(101, 152, 48, 20, 10), c.WHITE, 2.5),
    dots('64,152 76,164 128,164 140,152', c.INK, 4),
  ],
  skull: [beard(), crown([0, -38, 1.15], c.RED)],
  face: BEARDED,
});

const reina = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#8d55c4' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'afro',
  body: [
    solid('M72 138C30 190 14 270 4 330H120Z', c.WINE),
    arm('offer', c.CLOTHES, { cuff: c.GOLD }),
    solid(TORSOS.gown, c.CLOTHES),
    shape('M104 206L76 335q32 4 62-1Z', c.CREAM, 2.2),
    dots('106,256 98,286 116,286 90,316 107,316 124,316', c.GOLD, 7),
    shape('M70 194l33 8 28-8v10l-27 14-35-14Z', c.GOLD, 2.2),
    arm('chest', c.CLOTHES, { cuff: c.GOLD }),
    shape(scallops(102, 146, 34, 12, 11), c.WHITE, 2.2),
    beads('104,164', c.RED, 9),
  ],
  skull: crown([0, -50], c.TEAL),
  face: { lashes: true },
  over: beads('-50,22 -50,31', c.WHITE, 6),
});

const princesa = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.brown, clothes: '#ff8fb9' },
  pose: 'wave',
  hairstyle: 'largo',
  head: [101, 92, 1, -3],
  body: [
    arm('wave', c.CLOTHES, { short: true, width: 21 }),
    solid(
      'M78 138Q66 160 72 192C38 214 24 260 22 296Q100 318 178 296C176 260 162 214 128 192Q134 160 122 138Z',
      c.CLOTHES,
    ),
    line('M28 278q18 20 36 6q18 18 37 3q19 15 37-3q18 14 35-6', c.WHITE, 4),
    shape('M72 192Q42 212 36 244Q84 250 102 200Q120 250 165 244Q158 212 128 192Z', '#ffe4ee', 2.2),
    shape(star(84, 262, 7) + star(124, 264, 7), c.YELLOW, 1),
    tube('M73 192q28 10 55 0', c.GOLD, 3),
    beads('90,152 97,158 106,159 114,154', c.WHITE, 4),
    arm('hip', c.CLOTHES, { short: true, width: 21 }),
  ],
  face: { lashes: true },
  over: crown([-2, -50, 0.68, -6], c.PINK),
});

const principe = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.black, clothes: '#4a8fdd' },
  pose: 'offer',
  hairstyle: 'corto',
  body: [
    solid('M76 138Q36 180 24 262Q70 278 132 252Z', c.RED),
    legs(304, c.WHITE, 'boot', c.COCOA, 19),
    arm('offer', c.CLOTHES, { cuff: c.GOLD }),
    solid('M76 138Q62 160 58 236Q100 248 142 236Q138 160 124 138Z', c.CLOTHES),
    line('M94 170h24M94 182h24M94 194h24', c.YELLOW, 3),
    beads('92,170 92,182 92,194 120,170 120,182 120,194', c.YELLOW, 3),
    belt(206, c.WHITE, c.GOLD, 61, 139),
    arm('hip', c.CLOTHES, { cuff: c.GOLD }),
    mirrored(100, shape('M58 152q4-16 24-10v10l-6 6-6-4-6 6Z', c.GOLD, 2.2)),
  ],
  over: crown([-6, -50, 0.72, -10], c.BLUE),
});

const caballero = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.red, clothes: '#3f7fd6' },
  head: [103, 96, 0.88],
  pose: 'offer',
  hair: 'corto',
  behind: [
    solid('M0-64C-10-116-72-112-84-50q16-14 24-10q-2-8 14-12q10-4 30 10Z', c.RED),
    solid('M-60 44C-84-90 74-96 58 40Q0 70-60 44Z', c.SILVER),
  ],
  body: [
    legs(332, c.SILVER, 'boot', c.GREY, 22),
    beads('82,280 120,280', c.SILVER, 18),
    arm('offer', c.SILVER, { width: 21, hand: c.GREY, cuff: c.GOLD }),
    solid('M74 138Q58 160 56 262H94l7-14 7 14h37Q142 160 126 138Z', c.CLOTHES),
    shape(star(110, 186, 16), c.YELLOW, 2),
    belt(216, c.COCOA, c.GOLD, 58, 143),
    mirrored(101, solid('M50 166q0-30 34-24q0 22-34 24Z', c.SILVER)),
    solid('M16 176l36-10 36 10q4 54-36 74q-40-20-36-74Z', c.GOLD),
    shape('M25 183l27-7 27 7q1 40-27 56q-28-16-27-56Z', c.RED, 2),
    line('M52 180v54M29 200h46', c.WHITE, 6),
  ],
  skull: [
    FRECKLES,
    solid('M-56-20Q-44-70 18-68L64-40Q0-40-56-20Z', c.SILVER),
    line('M-4-58v14M10-59v14M24-56v12M37-50v7', c.INK, 3),
    beads('-50,-22', c.GOLD, 11),
  ],
  face: { iris: '#3f9160' },
});

export default { rey, reina, princesa, principe, caballero };
