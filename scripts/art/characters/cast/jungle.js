import { ROUND_HEAD, foreleg, nose, nostrils, paw, sitting, standing, upright } from '../rig/animals.js';
import { handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  bands,
  crease,
  dots,
  ellipse,
  flat,
  line,
  mirrored,
  rimmed,
  scallops,
  shape,
  shine,
  solid,
  spot,
  star,
  tube,
} from '../rig/pen.js';

const roundEars = mirrored(0, solid(ellipse(-38, -38, 16), c.FUR), spot(-39, -39, 8, 8, c.PINK));
const bigCatFace = {
  eyes: [-16, -8, 26, -9],
  size: 0.92,
  iris: '#c9861e',
  mouth: [8, 27],
  muzzle: c.CREAM,
  teeth: 'fangs',
  cheeks: [-32, 16],
  overMouth: nose(9, 14, 1.05, c.COCOA),
};
const bigCatSkull = [
  rimmed(ROUND_HEAD, c.FUR),
  flat('M-20 28Q-18 8 8 10Q36 8 38 28Q34 48 8 48Q-18 48-20 28Z', c.CREAM),
  dots('-12,22 -8,18 28,21 24,17', c.TAN, 2.5),
];

const leon = {
  colours: { fur: '#f7bd55' },
  hand: [174, 232],
  head: [118, 116],
  body: [
    tube('M52 272Q4 272 12 216', c.FUR, 7),
    solid('M12 222q-24-16 2-42q20 26-2 42Z', '#c45f2c'),
    sitting(c.CREAM),
  ],
  behind: [
    solid(scallops(-2, 4, 74, 74, 13), '#c45f2c'),
    crease('M-62-14l-8-4M-58 34l-8 6M-24 60l-4 10M24 60l4 10M60 30l8 4M0-58v-10'),
    roundEars,
  ],
  skull: [bigCatSkull, shape('M-22-44Q0-68 24-44Q14-32 6-40Q-6-28-22-44Z', '#c45f2c', 2.5)],
  face: bigCatFace,
};

const PROWLING = 'M54 174Q90 182 124 166C172 156 176 224 150 242Q96 256 42 242C10 228 12 172 54 174Z';

function bigCat(fur, bodyMarks, headMarks) {
  const tail = 'M28 196C-16 190 16 136-12 122';
  return {
    colours: { fur },
    hand: [206, 220],
    head: [152, 146],
    body: [
      tube(tail, c.FUR, 11),
      bands(tail, c.COCOA, 11, '6 11'),
      standing(PROWLING, {
        width: 22,
        top: 236,
        marks: [flat('M62 244q36-20 80-2q-40 12-80 2Z', c.CREAM), bodyMarks],
      }),
      [68, 150, 44, 126].map((x) => paw(x, c.CREAM, 0.9)),
    ],
    behind: roundEars,
    skull: [
      shape('M-48 4l-14 16 10 2-6 12 22 6H38l20-8-6-10 10-4-14-14Z', c.CREAM, 2.5),
      bigCatSkull,
      headMarks,
    ],
    face: { ...bigCatFace, iris: '#58a548' },
  };
}

const tigre = bigCat(
  '#ff9440',
  flat(
    'M36 178l12-3-4 40ZM58 176l13 1-7 46ZM82 177l13-2-5 44ZM20 216l-1-11 18 10ZM33 252l16 4-16 5ZM115 252l16 4-16 5Z',
    c.COCOA,
  ),
  flat(
    'M-2-45h12L4-26ZM-18-43l9-2-2 12ZM17-44l9 3-8 9ZM-51-8l16 5-17 5ZM-51 8l14 3-12 7ZM52-6l-11 5 11 4Z',
    c.COCOA,
  ),
);

const jaguar = bigCat(
  '#f5c052',
  [
    dots('38,196 62,190 86,194 50,218 76,216 102,218', c.COCOA, 15),
    dots('38,196 62,190 86,194 50,218 76,216 102,218', c.ORANGE, 7),
    dots('26,214 42,254 124,254 128,226 148,218', c.COCOA, 6),
  ],
  dots('-8,-38 6,-34 18,-40 -42,-10 -44,4 -36,30 46,6 -28,-34', c.COCOA, 5.5),
);

const MONKEY_FACE = '#f9d6a8';

const mono = {
  colours: { fur: '#a56844' },
  hand: handAt('wave'),
  head: [100, 96, 1.05, -6],
  body: [
    tube('M62 240C-10 260-14 186 12 196q14 12-2 20', c.FUR, 8),
    foreleg('wave', 14, MONKEY_FACE),
    upright(MONKEY_FACE, MONKEY_FACE),
    crease('M105 226l6 5m0-5l-6 5', 2),
    solid('M10 124Q-14 170 34 196q8-4 2-12Q10 164 18 126Z', c.YELLOW),
    foreleg('carry', 14, MONKEY_FACE),
  ],
  behind: mirrored(0, solid(ellipse(-54, 2, 18), c.FUR), spot(-56, 2, 10, 10, MONKEY_FACE)),
  skull: [
    rimmed(ROUND_HEAD, c.FUR),
    shape('M-12-44q-2-16 8-18l2 10q8-14 18-8l-6 16', c.FUR, 2.5),
    flat('M4-24C-14-50-52-22-32 12C-46 56 56 56 42 12C58-22 24-50 4-24Z', MONKEY_FACE),
    dots('2,16 10,16', c.INK, 3.5),
  ],
  face: { ground: MONKEY_FACE, eyes: [-14, -5, 24, -5], size: 0.92, mouth: [6, 25, [1.3, 1]] },
};

const cocodrilo = {
  colours: { fur: '#62b055' },
  hand: [232, 268],
  head: [166, 196],
  body: [
    shape('M132 196l-16-14-8 16-16-14-8 18-18-10-4 20-18-8-2 20-18-4 0 18-18-6 10 24Z', '#3d8550'),
    paw(84, c.FUR),
    paw(164, c.FUR),
    solid('M140 192Q84 190 50 226Q14 256-30 222Q-14 280 60 276H140Q186 268 180 222Z', c.FUR),
    flat('M20 268Q110 262 176 240Q170 270 138 274H60Q36 274 20 268Z', '#f2eaa0'),
    crease('M70 226q5 7 10 0M92 214q5 7 10 0M96 234q5 7 10 0M30 252q5 7 10 0M90 264v9M106 262v11'),
    shape('M48 250l-2 28h28l2-26M120 248l-2 30h26l2-28', c.FUR),
    paw(58),
    paw(130),
  ],
  skull: [
    rimmed(
      'M-44 10Q-46-14-36-22C-38-62 2-60 4-34C12-62 46-54 42-14Q66-8 84-14Q96-28 108-14Q124-4 118 22Q108 48 20 50Q-42 50-44 10Z',
      c.FUR,
    ),
    nostrils(90, -6, 14),
    dots('56,-2 68,0', c.INK, 4, 0.25),
  ],
  face: {
    eyes: [-16, -26, 22, -26],
    size: 0.9,
    iris: c.GOLD,
    mouth: [44, 17, [2.9, 1.45]],
    teeth: 'fangs',
    cheeks: [-20, 14],
  },
};

const NECK = 'M116 240C170 210 84 190 112 130';

const serpiente = {
  colours: { fur: '#72c455' },
  hand: [176, 214],
  head: [120, 104],
  body: [
    tube('M44 272Q0 268 6 226', c.FUR, 12),
    tube('M50 271H152', c.FUR, 32),
    bands('M50 271H160', c.YELLOW, 32, '7 19'),
    tube(NECK, c.FUR, 30),
    bands(NECK, c.YELLOW, 30, '7 19'),
    tube('M66 240q34 10 68 0', c.FUR, 29),
    bands('M66 240q34 10 68 0', c.YELLOW, 29, '7 19'),
    shine('M50 262h14M60 232l10 2'),
  ],
  behind: tube('M58 26q14 6 24 0l8-8m-8 8l10 4', c.RED, 2),
  skull: [
    rimmed('M-46 0C-48-58 36-60 48-14Q70-2 64 22Q54 46 6 46Q-46 44-46 0Z', c.FUR),
    dots('46,8 56,6', c.INK, 3.5),
    flat(star(-6, -38, 7, 4, 4) + star(-34, -22, 6, 3, 4), c.YELLOW),
  ],
  face: { eyes: [-14, -9, 24, -11], iris: c.GOLD, mouth: [16, 21, [1.45, 1.05]], cheeks: [-26, 16] },
};

const rana = {
  colours: { fur: '#6cc655' },
  hand: [178, 232],
  head: [102, 172],
  body: [
    mirrored(
      100,
      solid('M62 280C4 280 6 206 40 218Q58 226 66 246Z', c.FUR),
      shape('M60 290H8q-6-8 8-10q-8-12 10-8l30 4Z', c.FUR),
      dots('30,238 38,254', c.INK, 8, 0.15),
    ),
    solid('M62 196Q40 280 100 284Q160 280 140 196Z', c.FUR),
    spot(103, 248, 26, 31, '#f2f2b0'),
    mirrored(
      101,
      tube('M68 228q-2 30 10 52', c.FUR, 11),
      shape('M62 290q-2-12 16-14q18 2 16 14Z', c.FUR, 2.5),
      line('M73 290v-6M83 290v-6', c.INK, 2),
    ),
  ],
  skull: [
    rimmed('M-52-14C-62-66-6-70-4-32H8C10-70 66-66 54-14Q72 2 66 20Q56 46 0 46T-66 20Q-70 2-52-14Z', c.FUR),
    dots('-3,-4 8,-4', c.INK, 3.5),
  ],
  face: {
    eyes: [-28, -30, 32, -30],
    size: 1.08,
    iris: c.GOLD,
    mouth: [2, 11, [2.2, 1.5]],
    cheeks: [-46, 12, 50, 11],
  },
};

const TURTLE_SKIN = '#a8d672';

const tortuga = {
  colours: { fur: '#4a9e6a' },
  hand: [214, 254],
  head: [178, 190, 0.9],
  body: [
    shape('M18 246L-8 256l28 8Z', TURTLE_SKIN),
    standing('M130 232L156 200l34 16Q176 262 130 266H30V232Z', {
      width: 26,
      top: 256,
      legs: TURTLE_SKIN,
      colour: TURTLE_SKIN,
    }),
    solid('M14 246C8 130 150 126 150 246Z', c.FUR),
    shape('M64 180h36l14 26-14 24H64l-14-24Z', c.LIME, 2.5),
    line('M64 180l-8-14M100 180l8-14M114 206h28M50 206H22M64 230l-8 16M100 230l8 16'),
    tube('M12 248q70 14 140 0', c.YELLOW, 9),
    line('M36 286h1M44 286h1M52 286h1M118 286h1M126 286h1M134 286h1', c.CREAM, 5),
  ],
  skull: [
    rimmed('M-46 0C-48-60 44-62 48-8Q60 44 4 46Q-46 44-46 0Z', TURTLE_SKIN),
    dots('-30,-30 -20,-38 -38,-18', c.GREEN, 6),
    dots('10,13 17,13', c.INK, 2.5),
  ],
  face: { ground: TURTLE_SKIN, eyes: [-13, -5, 26, -6], mouth: [10, 23, 1.05] },
};

export default { leon, tigre, jaguar, mono, cocodrilo, serpiente, rana, tortuga };
