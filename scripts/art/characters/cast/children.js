import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  ellipse,
  line,
  oval,
  place,
  scallops,
  shape,
  shine,
  solid,
  star,
  tube,
} from '../rig/pen.js';
import { EARRING, FRECKLES, TORSOS, collar, glasses, legs, person, shoe, shorts } from '../rig/people.js';

const girl = (drawing) => person({ ...drawing, face: { lashes: true, ...drawing.face } });

const ninaTrenzas = girl({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.black, clothes: '#f2609a' },
  hairstyle: 'trenzas',
  pose: 'wave',
  body: [
    legs(290, c.SKIN, 'shoe', c.TEAL, 13),
    shape('M73 258h17v17H73ZM112 258h17v17h-17Z', c.WHITE, 2.2),
    arm('wave', c.CLOTHES, { short: true }),
    solid(TORSOS.dress, c.CLOTHES),
    line('M54 224l9-7 8 11 10-8 9 11 10-10 10 10 9-11 10 8 8-11 9 7', c.YELLOW, 3.5),
    shape(scallops(104, 188, 10, 10, 6), c.WHITE, 2),
    beads('104,188', c.YELLOW, 6),
    arm('down', c.CLOTHES, { short: true }),
    collar(c.WHITE),
  ],
});

const ninaAfro = girl({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#ffc933' },
  hairstyle: 'afro',
  pose: 'cheer',
  body: [
    legs(290, c.CLOTHES, 'trainer', c.RED, 22),
    arm('cheer', c.TEAL, { cuff: c.WHITE }),
    solid(TORSOS.shirt, c.TEAL),
    line('M70 160h62M66 174h68', c.WHITE, 4),
    solid('M82 168h42v24l14 6v28q-38 12-76 0v-28l20-6Z', c.CLOTHES),
    tube('M86 168l-6-24M120 168l2-24', c.CLOTHES, 4),
    shape(star(103, 196, 12), c.RED, 1.8),
    beads('88,174 118,174', c.WHITE, 4),
    arm('hip', c.TEAL, { cuff: c.WHITE }),
  ],
  over: [EARRING(c.GOLD), shape(scallops(-36, -38, 9, 9, 5), c.PINK, 2), beads('-36,-38', c.YELLOW, 5)],
});

const ninaGafas = girl({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.red, clothes: '#55b565' },
  hairstyle: 'coletas',
  pose: 'offer',
  body: [
    legs(290, c.CREAM, 'boot', c.PURPLE),
    arm('offer', c.CLOTHES, { cuff: c.CREAM }),
    solid('M66 204L48 238Q100 254 152 238L134 204Z', c.NAVY),
    shine('M78 220l-6 20M100 222v22M122 220l6 20', 2),
    solid('M76 138Q62 160 62 210Q100 220 138 210Q138 160 124 138Z', c.CLOTHES),
    beads('112,170 113,186 113,202', c.YELLOW, 5),
    collar(c.CREAM),
    place([76, 190, 1, -10], shape('M-18-24h36v46h-36Z', c.RED), line('M-11-23v44M-4-14h14', c.CREAM, 3)),
    arm('chest', c.CLOTHES, { cuff: c.CREAM }),
  ],
  skull: FRECKLES,
  face: { iris: '#3f9160', overEyes: glasses(c.PURPLE) },
});

const ninaDeportista = girl({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.blond, clothes: '#9a6ad6' },
  hairstyle: 'coleta',
  pose: 'offer',
  head: [101, 92, 1, -4],
  body: [
    legs(290, c.SKIN, 'trainer', c.ORANGE, 13),
    shorts(c.WHITE),
    line('M67 224l-1 22M135 224l1 22', c.CLOTHES, 4),
    arm('offer', c.CLOTHES, { short: true }),
    solid(TORSOS.shirt, c.CLOTHES),
    shape('M110 160l-18 26h12l-5 22 21-29h-13l8-19Z', c.YELLOW, 2),
    arm('hip', c.CLOTHES, { short: true }),
    oval(34, 268, 22, 22, c.WHITE),
    shape('M34 258l10 7-4 12H28l-4-12Z', c.INK, 1),
    line('M34 258v-11M44 265l10-3M40 277l6 9M28 277l-6 9M24 265l-10-3', c.INK, 2),
  ],
  face: { iris: '#3f86c9' },
});

const ninaMelena = girl({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.black, clothes: '#4aa3e8' },
  hairstyle: 'melena',
  pose: 'low',
  head: [101, 92, 1, 4],
  body: [
    legs(290, c.RED, 'shoe', c.NAVY, 13),
    arm('low', c.WHITE, { cuff: c.RED }),
    solid('M78 138Q66 160 70 184Q42 204 38 232Q100 258 162 232Q158 204 130 184Q134 160 122 138Z', c.CLOTHES),
    dots('62,222 84,232 108,234 132,228 76,206 100,212 124,206 146,220', c.WHITE, 7),
    shape('M69 180q31 8 62 0l2 9q-33 9-66 0Z', c.RED, 2.2),
    arm('chest', c.WHITE, { cuff: c.RED }),
    collar(c.WHITE),
  ],
  over: place([-28, -48, 1, -28], shape('M0 0l-20-12v24ZM0 0l20-12v24Z', c.RED, 2.5), beads('0,0', c.RED, 7)),
});

const ninaSilla = girl({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.brown, clothes: '#ff8a45' },
  hairstyle: 'largo',
  pose: 'wave',
  body: [
    tube('M34 152h16l6 72h82l14 46h30M146 256l-6 20', c.GREY, 5),
    oval(140, 280, 10, 10, c.CHARCOAL),
    tube('M104 210h48l8 38', c.NAVY, 18),
    shoe('trainer', [164, 266], c.PINK),
    arm('wave', c.CLOTHES, { cuff: c.CREAM }),
    solid(TORSOS.shirt, c.CLOTHES),
    line('M92 186a14 14 0 0 1 28 0', c.WHITE, 5),
    line('M99 186a7 7 0 0 1 14 0', c.TEAL, 5),
    tube('M86 216h48l6 34', c.NAVY, 19),
    shoe('trainer', [142, 268], c.PINK),
    oval(72, 243, 47, 47, c.CHARCOAL),
    oval(72, 243, 38, 38, c.SKY, 2.5),
    line('M36 243h72M72 207v72M47 218l50 50M97 218l-50 50', c.WHITE, 2.5),
    line(ellipse(72, 243, 30), c.TEAL, 4),
    shape(star(72, 243, 14), c.YELLOW, 2),
    arm('down', c.CLOTHES, { cuff: c.CREAM }),
  ],
});

const ninoRayas = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.brown, clothes: '#ea5548' },
  hairstyle: 'corto',
  pose: 'wave',
  body: [
    legs(290, c.SKIN, 'trainer', c.GREEN, 13),
    place([81, 258, 1, -20], shape('M-8-3h16v7H-8Z', c.CREAM, 1.5)),
    shorts(c.NAVY),
    arm('wave', c.CLOTHES, { short: true }),
    solid(TORSOS.shirt, c.CLOTHES),
    line('M71 164q30 7 58 0M67 184q33 7 66 0M66 204q34 7 68 0', c.CREAM, 7),
    arm('hip', c.CLOTHES, { short: true }),
  ],
  skull: FRECKLES,
});

const ninoRizos = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#5cc069' },
  hairstyle: 'rizado',
  pose: 'cheer',
  body: [
    legs(290, c.BLUE, 'trainer', c.YELLOW, 21),
    arm('cheer', c.CLOTHES, { cuff: c.YELLOW }),
    solid(TORSOS.shirt, c.CLOTHES),
    shape('M86 190h34l8 20H78Z', c.CLOTHES, 2.2),
    arm('down', c.CLOTHES, { cuff: c.YELLOW }),
    solid('M60 126q-10 24 42 30q44-6 36-30Z', c.CLOTHES),
    line('M94 156v18M112 156v15', c.WHITE, 3),
    beads('94,176 112,173', c.YELLOW, 4),
  ],
});

const ninoGafas = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.blond, clothes: '#4a8fdd' },
  hairstyle: 'corto',
  pose: 'offer',
  head: [101, 92, 1, 3],
  body: [
    legs(290, c.TAN, 'shoe', c.BROWN, 21),
    arm('offer', c.WHITE, { cuff: c.SKY }),
    solid('M76 138C54 160 46 200 56 224Q100 238 146 224C156 196 146 160 124 138Z', c.CLOTHES),
    shape('M70 194l10-12 10 12-10 12ZM94 196l10-12 10 12-10 12ZM118 194l10-12 10 12-10 12Z', c.YELLOW, 1.5),
    crease('M56 216q44 13 90 0'),
    arm('down', c.WHITE, { cuff: c.SKY }),
    collar(c.WHITE),
    shape('M103 153l-14-7v15ZM103 153l14-7v15Z', c.RED, 2),
  ],
  face: { iris: '#3f86c9', overEyes: glasses(c.NAVY) },
});

const ninoMochila = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.black, clothes: '#ffc53a' },
  hairstyle: 'rapado',
  pose: 'offer',
  body: [
    solid('M70 142Q28 136 26 172V206Q28 220 66 218Z', c.RED),
    shape('M28 178h-9q-6 14 0 28h9Z', c.ORANGE, 2.5),
    legs(290, c.SKIN, 'boot', c.BROWN, 13),
    shorts(c.TEAL),
    arm('offer', c.CLOTHES, { short: true }),
    solid(TORSOS.shirt, c.CLOTHES),
    tube('M84 142q6 30-14 52M122 142q8 22 10 40', c.RED, 5),
    oval(107, 184, 10, 10, c.SKY, 2),
    line('M91 190q18 4 32-12', c.NAVY, 3),
    arm('chest', c.CLOTHES, { short: true }),
  ],
});

const ninoBufanda = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.red, clothes: '#7f62c9' },
  hairstyle: 'rizado',
  pose: 'low',
  head: [101, 92, 1, -4],
  body: [
    legs(290, c.CHARCOAL, 'boot', c.YELLOW, 17),
    shape('M78 136Q44 150 14 130l-6 24q36 18 72-2Z', c.LIME),
    line('M26 139l-5 17M44 144l-2 17', c.WHITE, 5),
    arm('low', c.CLOTHES, { hand: c.LIME, cuff: c.CREAM, width: 21 }),
    solid('M76 138Q52 170 54 230Q100 244 146 230Q148 170 124 138Z', c.CLOTHES),
    crease('M60 182q42 10 80 0M56 206q44 10 88 0'),
    line('M110 156v80', c.CREAM, 3),
    arm('hip', c.CLOTHES, { hand: c.LIME, cuff: c.CREAM, width: 21 }),
    solid('M68 132q34 12 66 0q8 12 0 22q-32 12-66 0q-7-10 0-22Z', c.LIME),
    line('M82 143v12M102 145v12M122 143v12', c.WHITE, 5),
  ],
  skull: FRECKLES,
  face: { iris: '#3f9160' },
});

export default {
  'nina-trenzas': ninaTrenzas,
  'nina-afro': ninaAfro,
  'nina-gafas': ninaGafas,
  'nina-deportista': ninaDeportista,
  'nina-melena': ninaMelena,
  'nina-silla': ninaSilla,
  'nino-rayas': ninoRayas,
  'nino-rizos': ninoRizos,
  'nino-gafas': ninoGafas,
  'nino-mochila': ninoMochila,
  'nino-bufanda': ninoBufanda,
};
