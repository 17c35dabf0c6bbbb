import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import { beads, dots, flat, line, oval, place, shape, shine, solid, tube } from '../rig/pen.js';
import { ADULT_HEAD, FRECKLES, TORSOS, collar, glasses, legs, person } from '../rig/people.js';

const maestra = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.black, clothes: '#f5b93a' },
  head: ADULT_HEAD,
  pose: 'wave',
  hairstyle: 'mono',
  body: [
    legs(340, c.SKIN, 'shoe', c.WINE, 13),
    arm('wave', c.CLOTHES, { cuff: c.WHITE }),
    solid('M66 214L52 292Q100 306 150 292L134 214Z', c.TEAL),
    shine('M60 264q40 10 82 0M64 244q36 9 74 0M84 232l-5 64M118 232l5 64', 3),
    solid(TORSOS.shirt, c.CLOTHES),
    shape('M94 142v80h20v-80Z', c.WHITE, 2.2),
    beads('121,176 122,192 122,208', c.RED, 4),
    collar(c.WHITE),
    place(
      [72, 190, 1, -12],
      shape('M-16-30h38v50h-38Z', c.BLUE),
      shape('M-22-22h38v48h-38Z', c.RED),
      line('M-12-6l5-11 5 11m-8-3h6', c.WHITE, 2),
    ),
    arm('chest', c.CLOTHES, { cuff: c.WHITE }),
  ],
  face: { lashes: true, overEyes: glasses(c.RED) },
  over: beads('-50,21', c.YELLOW, 7),
});

const maestro = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.black, clothes: '#c4485c' },
  head: ADULT_HEAD,
  pose: 'wave',
  hairstyle: 'rizado',
  body: [
    legs(346, c.TAN, 'shoe', c.COCOA, 24),
    arm('wave', c.SKY, { cuff: c.WHITE }),
    solid(TORSOS.jacket, c.CLOTHES),
    shape('M82 140l22 50 20-50Z', c.SKY, 2.2),
    shape('M104 152l-7 26 7 12 7-12Z', c.YELLOW, 2),
    line('M62 216l10-8 10 10 11-9 11 10 11-10 11 8 12-9', c.CREAM, 3),
    collar(c.WHITE),
    line('M34 228q0-16 13-16t13 16', c.INK, 4),
    solid('M14 226h66v48H14Z', c.BROWN),
    line('M14 244q33 12 66 0'),
    beads('47,250', c.GOLD, 7),
    arm('down', c.SKY, { cuff: c.WHITE }),
  ],
  face: { overEyes: glasses(c.CHARCOAL) },
});

const stethoscope = [
  line('M84 142q-8 40 10 42q14-4 26-42M94 184q4 26 26 16', c.CHARCOAL, 4),
  beads('123,197', c.SILVER, 11),
];

const doctora = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#4cc3b8' },
  head: ADULT_HEAD,
  pose: 'offer',
  hairstyle: 'coleta',
  body: [
    legs(340, c.CLOTHES, 'trainer', c.PINK, 22),
    arm('offer', c.WHITE, { cuff: c.CLOTHES }),
    solid(TORSOS.coat, c.WHITE),
    shape('M88 140l8 50-2 97h20l-2-97 6-50Z', c.CLOTHES, 2.2),
    shape('M62 232h22v24H62ZM122 232h20v24h-20Z', c.WHITE, 2),
    line('M132 238v12m-6-6h12', c.GREEN, 4),
    stethoscope,
    arm('hip', c.WHITE, { cuff: c.CLOTHES }),
  ],
  face: { lashes: true },
  over: beads('-50,21', c.WHITE, 6),
});

const doctor = person({
  colours: { skin: c.SKINS.pale, hair: '#b4b4c4', clothes: '#6aa9e8' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'corto',
  body: [
    legs(344, c.NAVY, 'shoe', c.COCOA, 24),
    arm('wave', c.WHITE, { cuff: c.CLOTHES }),
    solid('M74 138C48 170 42 230 48 280Q100 296 154 280C162 230 152 170 126 138Z', c.WHITE),
    shape('M86 140q12 50 8 104h26q4-54 0-104Z', c.CLOTHES, 2.2),
    line('M107 244v43'),
    stethoscope,
    solid('M22 228h50l8 42H14Z', c.WINE),
    line('M47 240v20m-10-10h20', c.WHITE, 6),
    line('M36 228q0-16 11-16t11 16', c.INK, 4),
    arm('down', c.WHITE, { cuff: c.CLOTHES }),
  ],
  face: { iris: '#3f86c9' },
  over: [
    tube('M-48-24Q0-46 46-30', c.CHARCOAL, 3),
    oval(12, -44, 13, 13, c.SILVER, 2.5),
    dots('12,-44', c.WHITE, 10),
  ],
});

const cientifica = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.red, clothes: '#9a66cd' },
  head: ADULT_HEAD,
  pose: 'cheer',
  hair: 'afro',
  body: [
    legs(340, c.CHARCOAL, 'boot', c.LIME, 16),
    arm('cheer', c.WHITE, { hand: c.YELLOW }),
    solid(TORSOS.coat, c.WHITE),
    shape('M88 140l6 128h22l2-128Z', c.CLOTHES, 2.2),
    shape('M88 140l-10 22 14 22ZM118 140l12 20-13 22Z', c.WHITE, 2),
    line('M128 232v-10M135 232v-13', c.RED, 4),
    shape('M122 232h20v22h-20Z', c.WHITE, 2),
    arm('carry', c.WHITE, { hand: c.YELLOW }),
    shape('M14 122v18L0 166q-2 8 8 8h26q10 0 8-8l-14-26v-18Z', c.SKY, 2.5),
    flat('M10 152l-7 15q0 5 5 5h26q5 0 5-5l-7-15Z', c.GREEN),
    beads('18,110 28,98 16,90', c.LIME, 6),
  ],
  skull: FRECKLES,
  face: { lashes: true, iris: '#3f9160' },
  over: [
    tube('M-52-30Q0-56 50-34', c.TEAL, 4),
    oval(-10, -46, 15, 12, c.SKY),
    oval(22, -46, 14, 12, c.SKY),
    shine('M-16-48l6-4M16-48l6-4'),
  ],
});

export default { maestra, maestro, doctora, doctor, cientifica };
