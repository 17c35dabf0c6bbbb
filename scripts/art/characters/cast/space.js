import { arm, handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  bands,
  beads,
  dots,
  ellipse,
  flat,
  line,
  mirrored,
  oval,
  place,
  rimmed,
  shape,
  shine,
  solid,
  star,
  tube,
} from '../rig/pen.js';
import { belt, legs } from '../rig/people.js';

const SCREEN = '#c9f5ee';

const robot = {
  colours: { fur: '#8fb4dc' },
  hand: [180, 132],
  head: [102, 90],
  body: [
    tube('M82 226v44M120 226v44M136 164q40 6 42-20M64 164q-26 10-24 40', c.SILVER, 12),
    bands('M82 226v44M120 226v44M136 164q40 6 42-20M64 164q-26 10-24 40', c.INK, 12, '2 7'),
    tube('M168 124q-4 20 11 20t11-20M30 224q-4-20 11-20t11 20', c.RED, 6),
    solid('M60 290q0-24 22-24t22 24ZM104 290q0-24 22-24t22 24Z', c.RED),
    shape('M88 130h28v20H88Z', c.GREY),
    solid('M70 146h62q12 0 12 12v62q0 14-14 14H72q-14 0-14-14v-62q0-12 12-12Z', c.FUR),
    shape('M78 162h52v36H78Z', c.NAVY, 2.5),
    line('M83 182h10l5-12 8 22 6-10h13', c.LIME, 3),
    beads('86,215', c.RED, 9),
    beads('104,215 122,215', c.YELLOW, 9),
  ],
  behind: [tube('M0-44v-22', c.SILVER, 3), beads('0,-72', c.RED, 14), shape('M-66-14H64v34H-66Z', c.YELLOW)],
  skull: [
    solid('M-38-48h76q18 0 18 18v58q0 18-18 18h-76q-18 0-18-18v-58q0-18 18-18Z', c.FUR),
    shape('M-30-38h66q12 0 12 12v52q0 12-12 12h-66q-12 0-12-12v-52q0-12 12-12Z', SCREEN, 2.5),
    dots('-49,-28 -49,28', c.INK, 4),
  ],
  face: { ground: SCREEN, eyes: [-15, -6, 23, -6], iris: c.BLUE, mouth: [4, 17] },
};

const extraterrestre = {
  colours: { skin: '#93dc6a', clothes: '#9a66cd' },
  hand: handAt('wave'),
  head: [102, 92],
  body: [
    legs(280, c.CLOTHES, 'boot', c.SILVER, 14),
    arm('wave', c.CLOTHES, { cuff: c.SILVER, width: 14 }),
    solid('M80 138Q60 170 62 220Q100 234 140 220Q140 170 122 138Z', c.CLOTHES),
    oval(105, 182, 11, 11, c.YELLOW, 2),
    line('M87 188q22 2 36-13', c.WHITE, 3),
    belt(204, c.SILVER, c.PINK, 62, 140),
    arm('down', c.CLOTHES, { cuff: c.SILVER, width: 14 }),
    tube('M74 144q28 16 54 0', c.SILVER, 8),
  ],
  behind: [
    mirrored(
      0,
      tube('M-22-48q-2-22-18-30', c.SKIN, 4),
      beads('-42,-80', c.PINK, 14),
      shape('M-54-6l-24-14q-6 20 2 36l24-4Z', c.SKIN),
    ),
  ],
  skull: [
    rimmed('M-62-10C-64-72 64-72 62-10C60 28 26 52 2 52S-60 28-62-10Z', c.SKIN),
    dots('-38,-36 -26,-45 -46,-24', c.GREEN, 7),
    dots('2,18 9,18', c.INK, 2.5),
  ],
  face: {
    eyes: [-20, -4, 27, -4],
    size: 1.25,
    iris: c.PURPLE,
    mouth: [5, 28, 0.95],
    cheeks: [-34, 22, 40, 20],
  },
};

const sol = {
  colours: { fur: '#ffd63f' },
  hand: [184, 150],
  head: [100, 100, 1.25],
  body: [
    place([100, 100, 1, 15], shape(star(0, 0, 92, 58, 12), c.YELLOW)),
    solid(star(100, 100, 106, 56, 12), c.ORANGE),
  ],
  skull: [rimmed(ellipse(0, 0, 54), c.FUR), shine('M-40-20q6-18 24-25', 5), line('M4 8q6 4 0 8', '#d9861e')],
  face: { eyes: [-17, -6, 22, -6], iris: '#c9661e', mouth: [3, 23, 1.15] },
};

const luna = {
  colours: { fur: '#fff0b0' },
  hand: [176, 168],
  head: [78, 112, 1.05, -6],
  body: [
    rimmed(
      'M108 8C-22 20-18 204 104 206Q164 204 190 154C124 178 118 130 132 118C112 90 130 60 108 8Z',
      c.FUR,
    ),
    dots('34,146 78,186 128,186', c.GOLD, 14, 0.45),
    dots('26,98 52,170 154,180', c.GOLD, 8, 0.45),
    solid('M42 42Q90-24 150 0Q172 12 176 44Q150 22 124 30L122 52Z', c.BLUE),
    flat(star(98, 20, 8) + star(136, 12, 6), c.YELLOW),
    tube('M42 46q38-10 80 6', c.WHITE, 9),
    shape(star(176, 58, 17, 9), c.YELLOW, 2.2),
  ],
  face: { lashes: true, eyes: [-16, -6, 21, -6], iris: c.BLUE, mouth: [4, 22], cheeks: [-28, 17] },
};

const planeta = {
  colours: { fur: '#62b4f0' },
  hand: [184, 150],
  head: [100, 100, 1.25],
  skull: [
    rimmed(ellipse(0, 0, 68), c.FUR),
    flat('M-44-49Q-14-74 20-63Q22-46 2-46Q-12-36-24-42Q-36-36-44-49', c.LIME),
    flat('M-58 31Q-40 26-34 44Q-14 48-16 64Q-44 57-58 31M60 27Q46 56 18 63Q20 48 38 46Q44 28 60 27', c.LIME),
    shine('M-56-10q2-14 8-22', 5),
  ],
  face: { eyes: [-17, -6, 22, -6], iris: c.GREEN, mouth: [3, 23, 1.15] },
};

const estrella = {
  colours: { fur: '#ffd94a' },
  hand: [180, 96],
  head: [101, 108],
  body: [
    rimmed(
      'M92 14q8-14 16 0l26 44 52 12q14 4 6 16l-34 40 4 54q0 14-14 10l-48-20-48 20q-14 4-14-10l4-54L8 86q-8-12 6-16l52-12Z',
      c.FUR,
    ),
    shine('M98 28L82 58M28 80l30-6', 5),
    shape(star(166, 26, 14, 5, 4) + star(22, 32, 10, 4, 4) + star(186, 150, 9, 4, 4), c.WHITE, 1.8),
  ],
  face: { lashes: true, eyes: [-18, -6, 21, -6], iris: '#d9861e', mouth: [2, 20, 1.1] },
};

const nube = {
  colours: { fur: '#f3f8ff' },
  hand: [190, 136],
  head: [108, 100],
  body: [
    [c.RED, c.YELLOW, c.TEAL].map((colour, ring) =>
      tube(
        `M${14 + ring * 11} 90a${52 - ring * 11} ${66 - ring * 11} 0 0 1 ${104 - ring * 22}-12`,
        colour,
        8,
      ),
    ),
    rimmed(
      'M36 144C-8 140 0 82 42 86Q38 52 72 52C88 14 152 22 156 62Q190 58 188 92C222 102 210 148 172 144Q156 164 128 152Q104 168 80 152Q52 162 36 144Z',
      c.FUR,
    ),
    line('M30 112q-2 14 12 16M180 112q4 12-8 16', c.SKY, 4),
  ],
  face: { eyes: [-17, -4, 22, -4], iris: c.BLUE, mouth: [3, 21] },
};

export default { robot, extraterrestre, sol, luna, planeta, estrella, nube };
