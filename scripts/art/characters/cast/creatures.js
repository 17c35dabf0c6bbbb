import { nostrils, paw, upright } from '../rig/animals.js';
import { arm, handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  ellipse,
  flat,
  line,
  mirrored,
  place,
  rimmed,
  scallops,
  shape,
  shine,
  solid,
  tube,
} from '../rig/pen.js';

const dragon = {
  colours: { fur: '#58bd72' },
  hand: handAt('offer'),
  head: [104, 88],
  body: [
    solid('M126 170Q150 70 222 62Q204 88 216 112Q190 112 192 140Q164 136 140 186Z', '#e8743a'),
    solid('M76 176Q44 64-34 72Q-8 100-22 136Q14 130 16 170Q46 160 60 200Z', c.ORANGE),
    line('M68 174L-26 76M62 180L-18 136M140 166l72-54', c.INK, 2),
    shape('M-14 232l-16-34 36 8Z', c.ORANGE),
    solid('M62 226Q10 256 0 214l-14 4Q-12 290 76 260Z', c.FUR),
    arm('offer', c.FUR, { hand: c.FUR, width: 20 }),
    upright('#ffe6a8'),
    line('M88 186h38M81 206h52M81 226h54', '#e3ae62', 3),
    crease('M62 226q4 6 8 0M22 254q4 6 8 0M38 250q4 6 8 0'),
    arm('chest', c.FUR, { hand: c.FUR, width: 20 }),
  ],
  behind: [
    shape('M-38-32l-26-4 12 22-20 10 20 14-14 18 28 6Z', c.ORANGE),
    shape('M-32-36Q-54-54-46-80Q-32-58-12-50ZM14-50Q30-58 34-78Q48-52 34-34Z', '#ffe6a8'),
  ],
  skull: [
    rimmed('M-48 4Q-50-54 4-54Q42-54 48-12Q54-22 66-14Q94-8 90 22Q86 56 26 56Q-46 60-48 4Z', c.FUR),
    nostrils(62, 4, 16),
    shine('M-30-32q8-12 20-14'),
    crease('M-38 4q4 6 8 0'),
  ],
  face: {
    eyes: [-12, -10, 26, -14],
    iris: '#e89a1e',
    mouth: [32, 29, [1.8, 1.15], -3],
    teeth: 'fangs',
    cheeks: [-20, 22],
  },
};

const dinosaurio = {
  colours: { fur: '#4cb8c9' },
  hand: [172, 186],
  head: [122, 80],
  body: [
    shape('M80 104l-26 4 14 20-26 10 16 16-28 14 18 14-28 16 14 10-30 8 10 12-28 2 20 20 80-40Z', c.YELLOW),
    tube('M128 246l4 28', c.FUR, 28),
    paw(134, c.FUR, 1.15),
    tube('M142 170l22 10 4 8', c.FUR, 11),
    solid('M84 110C66 170 50 234-30 226Q10 276 100 268C172 266 166 190 148 120Z', c.FUR),
    flat('M124 136Q98 200 108 262Q160 254 154 190L144 136Z', c.CREAM),
    line('M116 172h32M110 196h42M108 220h42', '#e3ae62'),
    crease('M74 168l14 6M64 188l16 6M26 238l6 10M8 238l4 8', 6),
    solid('M58 226C66 196 116 202 110 246l-8 32H72Q54 250 58 226Z', c.FUR),
    paw(84, c.FUR, 1.2),
    tube('M104 166l14 18 12-2', c.FUR, 11),
  ],
  behind: shape('M-6-50l-18-16-6 22-24-4 6 24-20 10 22 14Z', c.YELLOW),
  skull: [
    rimmed('M-48 2Q-50-54 2-54Q30-54 42-32Q92-34 92 10Q92 54 26 54Q-46 58-48 2Z', c.FUR),
    nostrils(66, -10, 13),
    dots('-34,-20 -28,-34 -38,-6', c.NAVY, 6, 0.3),
  ],
  face: { eyes: [-12, -14, 24, -16], mouth: [36, 21, [2.3, 1.4], -3], teeth: 'fangs', cheeks: [-18, 18] },
};

const fantasma = {
  colours: { fur: '#f6f5ff' },
  hand: [180, 150],
  head: [106, 108, 1.1],
  body: [
    solid('M150 150Q172 146 182 126Q202 140 184 166Q174 182 150 188Z', c.FUR),
    rimmed(
      'M42 110C40 24 166 22 166 108Q166 180 158 244q-14 18-28-2q-16 28-34 2q-20 22-36-4Q30 250 6 216Q44 214 42 110Z',
      c.FUR,
    ),
    shape('M54 160Q30 158 18 138Q-2 154 18 178Q30 192 52 194', c.FUR),
    line('M74 200q0 20-8 30M128 204v22', '#c9c2e8', 3),
    shape('M110 172l-20-11v22ZM110 172l20-11v22Z', c.PURPLE, 2.2),
    beads('110,172', c.YELLOW, 7),
    place(
      [84, 52, 1, -18],
      solid('M-18 0l-3-32h42L18 0Z', c.CHARCOAL),
      line('M-16-7h32', c.PURPLE, 6),
      tube('M-28 0h56', c.CHARCOAL, 4),
    ),
  ],
  face: { eyes: [-17, 0, 23, -1], iris: '#6b62c4', mouth: [4, 24, 1.1] },
};

const monstruo = {
  colours: { fur: '#a878e0' },
  hand: [198, 150],
  head: [104, 140, 1.3],
  body: [
    mirrored(
      102,
      solid('M62 92Q24 76 36 36Q50 64 84 70Z', c.YELLOW),
      line('M42 66l10-7M54 80l9-11', c.ORANGE, 3),
    ),
    tube('M74 250v24M130 250v24', c.FUR, 26),
    paw(68, c.TEAL, 1.15),
    paw(132, c.TEAL, 1.15),
    place([18, 16], arm('wave', c.FUR, { hand: c.FUR, width: 21 })),
    rimmed(scallops(102, 164, 76, 98, 19), c.FUR),
    flat(scallops(108, 232, 38, 16, 9), c.PINK),
    dots('50,122 60,104 44,196 160,200 150,220 146,98', c.TEAL, 10),
    shape('M86 70l-2-22 14 12 8-18 6 18 14-10-4 20', c.TEAL, 2.5),
    place([-24, 22], arm('down', c.FUR, { hand: c.FUR, width: 21 })),
  ],
  face: {
    eyes: [-16, -8, 20, -8],
    iris: c.GREEN,
    mouth: [3, 20, [1.8, 1.3]],
    cheeks: [-38, 12, 42, 12],
    teeth: 'fangs',
  },
};

const munecoDeNieve = {
  colours: { clothes: '#ea5548' },
  hand: [190, 146],
  head: [102, 98],
  body: [
    tube('M140 176l48-28m-14 8l2-20m-2 20l20 4M60 178L14 160m14 6l-6-18m6 18l-18 8', c.BROWN, 4),
    solid('M56 290C10 250 50 196 100 196S192 250 146 290Z', c.WHITE),
    solid(ellipse(101, 180, 48, 44), c.WHITE),
    beads('110,180 111,202 112,246', c.CHARCOAL, 8),
    solid('M66 146l-8 58 24 4 8-56Z', c.CLOTHES),
    line('M65 180l17 3M63 194l17 3', c.CREAM, 4),
    tube('M64 140q38 22 76 0', c.CLOTHES, 15),
  ],
  skull: [
    rimmed(ellipse(0, 2, 50, 46), c.WHITE),
    place(
      [-4, -38, 1, -7],
      solid('M-28 0l-4-48h64L28 0Z', c.CHARCOAL),
      line('M-26-10h52', c.CLOTHES, 9),
      tube('M-46 0h92', c.CHARCOAL, 5),
    ),
  ],
  face: {
    ground: c.WHITE,
    eyes: [-17, -2, 22, -4],
    size: 0.88,
    iris: c.NAVY,
    mouth: [3, 28],
    overMouth: shape('M4 12q-5 6 0 12L56 20Z', c.ORANGE, 2.2),
  },
};

const arbol = {
  colours: { fur: '#5cb85f' },
  hand: [186, 186],
  head: [102, 186],
  body: [
    tube('M140 214q30 0 44-26m-12 16l20 2M62 210Q34 206 22 180m10 16l-20 2', '#bf8552', 9),
    rimmed('M54 110Q62 220 50 266Q44 282 26 290H76l12-8 10 8h78Q156 282 152 264Q140 220 150 110Z', '#bf8552'),
    crease('M68 236q2 20-6 38M134 240q0 18 8 34M98 250q8-8 12 2t-8 12'),
    solid(scallops(100, 70, 100, 68, 13), c.FUR),
    shine('M40 50q8-14 22-10M92 28q10-10 22-2M128 84q10 10 22 0M56 98q10 10 22 0'),
    beads('34,82 86,64 144,44 170,88 108,108', c.RED, 14),
  ],
  face: { ground: '#bf8552', eyes: [-17, -6, 21, -6], iris: c.GREEN, mouth: [3, 22, 1.15] },
};

const flor = {
  colours: { fur: '#ff8fb8' },
  hand: [160, 196],
  head: [100, 100],
  body: [
    tube('M100 150q-12 60 0 130', c.GREEN, 8),
    solid('M98 236Q110 186 168 192Q156 242 98 236ZM94 250Q84 204 30 210Q42 256 94 250Z', c.LIME),
    crease('M104 232l44-28M88 246L50 222'),
    solid('M56 290q10-24 44-22t44 22Z', c.BROWN),
  ],
  behind: [0, 40, 80, 120, 160, 200, 240, 280, 320].map((turn) =>
    place([0, 0, 1, turn], solid(ellipse(0, -60, 22, 26), c.FUR)),
  ),
  skull: rimmed(ellipse(0, 0, 50, 48), c.YELLOW),
  face: { ground: c.YELLOW, lashes: true, eyes: [-16, -4, 21, -4], iris: c.GREEN, mouth: [3, 20] },
};

export default { dragon, dinosaurio, fantasma, monstruo, 'muneco-de-nieve': munecoDeNieve, arbol, flor };
