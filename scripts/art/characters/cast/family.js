import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import { beads, crease, dots, ellipse, line, oval, scallops, shape, solid, tube } from '../rig/pen.js';
import {
  ADULT_HEAD,
  BEARDED,
  EARRING,
  MOUSTACHE,
  ROUND_NOSE,
  TORSOS,
  WRINKLES,
  beard,
  belt,
  collar,
  glasses,
  legs,
  person,
} from '../rig/people.js';

const abuela = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.white, clothes: '#9a6cc9' },
  head: [104, 98, 0.96, 3],
  pose: 'offer',
  hair: 'mono',
  behind: [tube('M-52-58l52-14', c.BROWN, 2), solid(scallops(-1, -10, 52, 34, 10), c.HAIR)],
  body: [
    legs(316, c.CREAM, 'shoe', c.PINK),
    arm('offer', c.CLOTHES, { cuff: c.CREAM }),
    solid('M74 138C50 170 40 240 38 286Q100 304 164 286C162 240 152 170 128 138Z', c.CLOTHES),
    dots('52,270 58,240 150,268 146,240 66,284 138,284', c.CREAM, 5),
    shape('M80 204Q68 240 70 268Q104 282 138 268Q138 236 128 204Z', c.CREAM, 2.5),
    shape('M90 236h28v12q-14 14-28 0Z', c.PINK, 2),
    tube('M30 313V200q0-16-14-12', c.BROWN, 5),
    arm('carry', c.CLOTHES, { cuff: c.CREAM }),
    solid('M74 134Q54 146 50 170L106 208L150 166Q146 146 128 134Z', c.TEAL),
    line('M60 167l46 31 36-33', c.CREAM, 3),
    line('M60 180l-2 7M74 189l-2 7M88 198l-2 7M106 210v7M120 198l2 7M134 185l3 7', c.TEAL, 3),
    beads('106,160', c.GOLD, 9),
  ],
  skull: WRINKLES,
  face: { lashes: true, overEyes: glasses('#c98a1e') },
  over: beads('-50,21', c.WHITE, 6),
});

const abuelo = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.white, clothes: '#d98a3d' },
  head: [106, 98, 0.96, 3],
  pose: 'wave',
  behind: solid(scallops(-2, -8, 52, 22, 10), c.HAIR),
  body: [
    legs(326, c.CHARCOAL, 'shoe', c.BROWN, 25),
    arm('wave', c.CLOTHES, { cuff: c.CREAM }),
    solid(TORSOS.stout, c.CLOTHES),
    shape('M86 140l24 52 14-52Z', c.SKY, 2.2),
    line('M110 192q4 30 1 64M68 220h22v16H68ZM126 220h18v15h-18Z', c.INK, 2.2),
    beads('118,204 119,222 118,240', c.CREAM, 4),
    tube('M28 323V200q0-16-14-12', c.COCOA, 5),
    arm('carry', c.CLOTHES, { cuff: c.CREAM }),
  ],
  skull: [
    WRINKLES,
    solid('M-50-22C-66-60 10-74 44-44Q64-36 62-27Q10-38-50-22Z', '#5f8f72'),
    crease('M-14-36q30-12 58-8'),
    beads('-6,-60', '#5f8f72', 5),
  ],
  face: { brows: c.HAIR, mouth: [6, 32, 0.9], overMouth: [MOUSTACHE, ROUND_NOSE] },
});

const mama = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.brown, clothes: '#f0705a' },
  head: ADULT_HEAD,
  pose: 'offer',
  hairstyle: 'largo',
  body: [
    legs(340, c.SKIN, 'shoe', c.RED, 13),
    arm('offer', c.CREAM, { short: true }),
    solid('M70 200Q46 250 42 292Q100 312 160 292Q154 250 130 200Z', c.CLOTHES),
    line('M48 278q52 18 106 0', c.YELLOW, 5),
    dots('66,264 90,270 114,270 138,263 78,240 104,245 128,238', c.CREAM, 7),
    solid('M76 138Q62 160 69 206Q100 214 131 206Q138 160 124 138Z', c.CREAM),
    shape('M86 138q16 30 32 0Z', c.SKIN, 2.2),
    beads('86,155 94,163 104,165 113,161 120,153', c.TEAL, 5),
    belt(198, c.TEAL, c.GOLD, 68, 132),
    arm('hip', c.CREAM, { short: true }),
  ],
  face: { lashes: true },
  over: EARRING(c.GOLD),
});

const papa = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.brown, clothes: '#36a89c' },
  head: ADULT_HEAD,
  pose: 'wave',
  hairstyle: 'corto',
  body: [
    legs(346, c.NAVY, 'trainer', c.BROWN, 26),
    arm('wave', c.CLOTHES, { cuff: c.CREAM, width: 20 }),
    solid(TORSOS.jacket, c.CLOTHES),
    crease('M66 176h68M62 200h76M61 224h78M76 156v88M130 170v74', 5),
    shape('M92 140v109h24V140Z', c.CREAM, 2.2),
    belt(238, c.BROWN, c.GOLD, 58, 142),
    arm('hip', c.CLOTHES, { cuff: c.CREAM, width: 20 }),
    collar(c.CLOTHES),
  ],
  skull: beard('M-45 12Q-34 30-14 24H28Q42 24 47 10C52 46 30 61 4 61C-26 61-46 46-45 12Z'),
  face: BEARDED,
});

const bebe = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.brown, clothes: '#8fd6e8' },
  head: [101, 100, 1.12, -4],
  pose: 'wave',
  body: [
    arm('wave', c.CLOTHES, { cuff: c.WHITE }),
    tube('M116 220l40 6', c.CLOTHES, 26),
    oval(166, 220, 13, 21, c.CREAM),
    solid('M74 140C50 170 46 240 84 242H118C152 236 146 170 126 140Z', c.CLOTHES),
    tube('M76 224l26 3', c.CLOTHES, 26),
    oval(112, 222, 14, 21, c.CREAM),
    dots('112,228 166,226', c.PINK, 11),
    shape(scallops(104, 162, 24, 22, 10), c.WHITE, 2.2),
    dots('104,172', c.YELLOW, 12),
    tube('M26 192l-4-40', c.PINK, 4),
    solid(ellipse(21, 144, 15), c.YELLOW),
    line('M9 146q12 4 24-4', c.RED, 4),
    arm('carry', c.CLOTHES, { cuff: c.WHITE }),
  ],
  skull: tube('M2-38c-16-6-10-26 4-22c8 3 4 12-2 10', c.HAIR, 4),
  face: { eyes: [-15, 6, 26, 5], mouth: [5, 30, 0.85] },
});

export default { abuela, abuelo, mama, papa, bebe };
