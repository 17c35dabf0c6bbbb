import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import { beads, crease, ellipse, line, oval, scallops, shape, shine, solid, tube } from '../rig/pen.js';
import {
  ADULT_HEAD,
  BEARDED,
  EARRING,
  FRECKLES,
  MOUSTACHE,
  ROUND_NOSE,
  TORSOS,
  beard,
  belt,
  collar,
  legs,
  person,
} from '../rig/people.js';

const lenador = person({
  colours: { skin: c.SKINS.light, hair: '#b8622f', clothes: '#dc4a48' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'corto',
  body: [
    legs(340, c.NAVY, 'boot', c.BROWN, 26),
    arm('offer', c.CLOTHES, { width: 23, cuff: c.CREAM }),
    solid(TORSOS.stout, c.CLOTHES),
    crease('M60 172h82M52 198h98M50 224h102M76 152v100M102 160v94M128 152v100', 8),
    belt(238, c.COCOA, c.GOLD, 49, 155),
    tube('M26 250L20 106', c.TAN, 6),
    solid('M28 112H12L-10 100q-12 26 2 48l22-14h15Z', c.SILVER),
    arm('carry', c.CLOTHES, { width: 23, cuff: c.CREAM }),
  ],
  skull: [
    beard(),
    solid('M-46-34C-48-88 44-88 46-36Z', c.GREEN),
    solid('M-52-40Q0-58 50-42l1 15Q0-42-52-22Z', c.GREEN),
  ],
  face: BEARDED,
});

const cazador = person({
  colours: { skin: c.SKINS.olive, hair: c.HAIRS.brown, clothes: '#6aa254' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'corto',
  body: [
    legs(342, c.TAN, 'boot', c.COCOA, 23),
    arm('wave', c.CLOTHES, { cuff: c.BROWN }),
    solid('M74 138Q58 160 52 262l18-8 14 14 17-12 18 12 13-14 17 8Q142 160 126 138Z', c.CLOTHES),
    belt(216, c.COCOA, c.GOLD, 56, 144),
    tube('M122 144L62 232', c.BROWN, 5),
    solid('M36 226h44v26q-22 18-44 0Z', c.TAN),
    shape('M36 226h44q-22 32-44 0Z', c.BROWN, 2.2),
    arm('hip', c.CLOTHES, { cuff: c.BROWN }),
    collar(c.CREAM),
  ],
  skull: [
    shape('M-28-48Q-70-62-66-98Q-34-90-24-52Z', c.RED, 2.5),
    solid('M-44-34L-22-78Q18-80 44-38Z', c.CLOTHES),
    solid('M-60-20L-48-50Q0-38 72-36Q30-22-60-20Z', c.CLOTHES),
  ],
  face: { mouth: [6, 32, 0.9], overMouth: [MOUSTACHE, ROUND_NOSE] },
});

const strawHat = (band) => [
  solid('M-76-24Q-60-50 0-52T76-30Q40-26 0-32T-76-24Z', '#f7d680'),
  solid('M-38-44C-40-88 36-90 38-46Q0-54-38-44Z', '#f7d680'),
  line('M-35-51Q0-60 35-53', band, 7),
];

const granjero = person({
  colours: { skin: c.SKINS.brown, hair: c.HAIRS.black, clothes: '#4a8fdd' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'corto',
  body: [
    legs(340, c.CLOTHES, 'boot', c.GREEN, 26),
    arm('wave', c.CREAM, { short: true, width: 20 }),
    solid(TORSOS.stout, c.CREAM),
    solid('M78 178h50v26l27 8q3 20-3 38q-50 16-100 0q-6-18-3-38l29-8Z', c.CLOTHES),
    tube('M82 178l-4-34M124 178v-34', c.CLOTHES, 5),
    beads('85,185 121,185', c.YELLOW, 5),
    shape('M92 196h24v12q-12 12-24 0Z', c.SKY, 2),
    shape('M82 138h42l-18 28Z', c.RED, 2.2),
    tube('M22 337V118', c.TAN, 5),
    tube('M6 84v20q16 22 32 0V84M22 80v36', c.SILVER, 3),
    arm('carry', c.CREAM, { short: true, width: 20 }),
  ],
  skull: strawHat(c.RED),
});

const granjera = person({
  colours: { skin: c.SKINS.pale, hair: c.HAIRS.blond, clothes: '#e2654f' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'trenzas',
  body: [
    legs(336, c.WHITE, 'boot', c.BROWN),
    arm('offer', c.WHITE, { short: true }),
    solid('M76 138Q62 160 66 200Q44 240 42 286Q100 306 160 286Q156 240 134 200Q138 160 124 138Z', c.CLOTHES),
    line('M48 274q52 18 106 0', c.CREAM, 4),
    shape('M78 202Q70 236 72 258q30 16 62 0Q134 232 126 202Z', c.CREAM, 2.2),
    shape('M78 160h48l4 42q-28 8-56 0Z', c.COCOA, 2.2),
    line('M96 168l16 9-16 9 16 9m0-27l-16 9 16 9-16 9', c.CREAM, 2),
    line('M26 240q20-54 42 0', c.INK, 3),
    solid('M24 238h46l-6 40H30Z', c.SILVER),
    oval(47, 238, 23, 6, c.WHITE, 2.5),
    arm('down', c.WHITE, { short: true }),
  ],
  skull: [FRECKLES, strawHat(c.TEAL), shape(scallops(-28, -54, 8, 8, 5), c.PINK, 2)],
  face: { lashes: true, iris: '#3f86c9' },
});

const cocinero = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.black, clothes: '#ea5548' },
  head: ADULT_HEAD,
  pose: 'cheer',
  hair: 'rizado',
  body: [
    legs(332, c.CHARCOAL, 'shoe', c.CLOTHES, 25),
    arm('cheer', c.WHITE, { width: 21, cuff: c.CLOTHES }),
    solid(TORSOS.stout, c.WHITE),
    beads('94,176 94,196 120,176 122,196', c.GOLD, 5),
    solid('M48 214Q100 228 156 214L150 282Q100 296 54 282Z', c.CLOTHES),
    shine('M72 226v56M92 229v56M112 229v56M132 226v56', 5),
    shape('M78 136h48l-16 18 10 14-16-8-12 10 4-16Z', c.CLOTHES, 2.2),
    tube('M26 204L18 134', c.TAN, 5),
    solid(ellipse(16, 118, 12, 18), c.TAN),
    arm('carry', c.WHITE, { width: 21, cuff: c.CLOTHES }),
  ],
  skull: [
    solid(scallops(0, -82, 50, 24, 7), c.WHITE),
    solid('M-40-68Q0-76 40-68L42-36Q0-46-42-34Z', c.WHITE),
  ],
  face: { mouth: [6, 32, 0.9], overMouth: [MOUSTACHE, ROUND_NOSE] },
});

const cocinera = person({
  colours: { skin: c.SKINS.dark, hair: c.HAIRS.black, clothes: '#3cb5a0' },
  head: ADULT_HEAD,
  pose: 'offer',
  hair: 'melena',
  body: [
    legs(330, c.SKIN, 'shoe', c.YELLOW, 15),
    arm('offer', c.CLOTHES, { short: true, width: 22 }),
    solid('M74 138C46 170 36 240 38 286Q100 306 164 286C166 240 154 170 128 138Z', c.CLOTHES),
    shape('M84 160h40l2 42q14 30 14 68q-36 14-72 0q0-38 14-68Z', c.WHITE, 2.5),
    line('M52 202q50 12 100 0', c.PINK, 6),
    shape('M90 232h28v14q-14 12-28 0Z', c.PINK, 2),
    arm('carry', c.CLOTHES, { short: true, width: 22 }),
    solid('M-6 164v-28h54v28Z', c.TAN),
    shape('M-8 136q28-16 58 0q2 18-10 12q-8 10-16 0q-10 10-16 0q-18 8-16-12Z', c.PINK, 2.2),
    beads('21,123', c.RED, 10),
    tube('M-12 167h66', c.WHITE, 2),
  ],
  skull: [
    solid(scallops(-4, -68, 50, 20, 8), c.WHITE),
    solid('M-42-56Q0-68 40-58L42-38Q0-48-44-34Z', c.WHITE),
  ],
  face: { lashes: true },
  over: EARRING(c.GOLD),
});

export default { lenador, cazador, granjero, granjera, cocinero, cocinera };
