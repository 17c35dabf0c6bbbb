import { beaked, birdLegs, wing } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import { crease, dots, flat, line, oval, place, rimmed, shape, solid, tube } from '../rig/pen.js';

const HEN =
  'M84 120C80 56 172 56 170 122Q170 150 176 180C184 240 140 262 98 260C44 258 20 220 22 164Q60 190 84 160Z';
const wattle = shape('M10 26q-8 28 6 28q8-2 6-12q12 6 10-14Z', c.RED, 2.2);

const gallina = {
  colours: { fur: '#d9814a' },
  hand: [190, 200],
  head: [126, 118],
  body: [
    birdLegs(250, c.GOLD),
    solid('M44 200Q-8 190-4 156q12-2 20 6Q2 128 20 122q14 6 18 24q4-20 18-16L64 190Z', c.CREAM),
    solid('M112 78q-22-22-4-30q8 0 12 10q0-24 16-20q8 4 4 20q14-14 22-2q0 14-16 24Z', c.RED),
    rimmed(HEN, c.FUR),
    shape('M82 158q44 22 90-2l3 18q-16 6-26 4l-14 24-18-20q-24 0-40-12Z', c.TEAL, 2.2),
    dots('102,174 134,184 156,171', c.WHITE, 5),
    wing([80, 212], c.CREAM),
    crease('M140 218q5 7 10 0M128 236q5 7 10 0M152 204q5 7 10 0'),
  ],
  skull: place([10, 2], wattle),
  face: beaked('short', c.YELLOW, { lashes: true, mouth: [20, 20, 1.3] }),
};

const gallo = {
  colours: { fur: '#ffc654' },
  hand: [190, 180],
  head: [126, 88],
  body: [
    birdLegs(236, c.GOLD),
    solid('M56 200C0 150-24 190-24 222C-50 150 20 120 60 180Z', c.BLUE),
    solid('M56 190C20 110-20 130-34 160C-34 80 54 80 66 176Z', c.TEAL),
    solid('M58 186C50 110 24 88-2 90C40 52 84 110 74 176Z', c.GREEN),
    solid('M84 140Q70 170 40 166C36 220 70 244 106 244C160 244 186 200 170 140Z', '#c9553a'),
    solid(
      'M104 56q-28-18-10-32q10-2 16 10q-6-32 14-30q10 4 8 26q10-26 26-16q4 12-8 24q18-8 20 6q-4 10-22 12Z',
      c.RED,
    ),
    rimmed('M84 90C80 26 172 26 170 92L178 164l-16-8-6 20-16-14-12 18-12-18-18 12-2-18-20 4Z', c.FUR),
    wing([88, 204, 0.95], c.NAVY),
  ],
  skull: place([6, -4, 1.25], wattle),
  face: beaked('short', c.ORANGE, { mouth: [20, 20, 1.35] }),
};

const pollito = {
  colours: { fur: '#ffe05c' },
  hand: [176, 214],
  head: [104, 166, 1.15],
  body: [
    birdLegs(256, c.ORANGE),
    shape('M152 196q30-22 34-6q-4 26-32 34ZM52 224l-26-10 8 14-8 6 30 10Z', c.FUR),
    rimmed(
      'M48 176C34 92 172 88 162 170Q162 186 154 196C178 240 146 264 102 264C50 264 30 234 54 196Z',
      c.FUR,
    ),
    wing([72, 222, 0.6, -14]),
    crease('M116 234q5 7 10 0M132 224q5 7 10 0'),
    solid('M60 132C50 74 128 62 138 112l-14-6-8 14-14-10-10 16-16-8Z', c.WHITE),
    dots('84,98 104,92', c.TAN, 4),
  ],
  face: beaked('short', c.ORANGE, { eyes: [-15, -3, 22, -5], mouth: [4, 21, 0.85] }),
};

const pato = {
  colours: { fur: '#fdf6e3' },
  hand: [192, 210],
  head: [130, 116],
  body: [
    tube('M86 250v30M118 250v30', c.ORANGE, 5),
    shape('M74 290l10-14 26 14ZM108 290l8-14 30 14Z', c.ORANGE, 2.5),
    rimmed(
      'M102 152C60 120 88 68 130 70C184 72 186 134 156 156C196 210 160 262 98 260C44 260 18 226 12 174Q60 204 96 182Q106 170 102 152Z',
      c.FUR,
    ),
    wing([84, 218]),
    shape('M100 158q28 12 58-2l5 12q-30 14-62 2Z', c.BLUE, 2.2),
    shape('M102 164l-24-6 6 12-8 12Z', c.BLUE, 2.2),
  ],
  skull: shape('M-10-45q-10-14-2-18q6 4 8 10q2-14 12-12q0 10-4 19', c.FUR, 2.5),
  face: beaked('bill', c.ORANGE, { iris: c.BLUE, mouth: [12, 20, 1.15] }),
};

const cisne = {
  colours: { fur: '#fdfbff' },
  hand: [196, 210],
  head: [140, 96, 0.85],
  body: [
    rimmed(
      'M116 126C84 100 104 54 140 56C184 58 190 116 152 132C140 164 186 196 180 240Q174 286 104 286C40 286 14 250 4 200Q60 236 118 216C134 196 104 166 116 126Z',
      c.FUR,
    ),
    wing([74, 224, 1.35, 22]),
    shape('M0 290q10-16 26-6q14-12 30 0q14-12 30 0q14-12 30 0q14-12 30 0q14-12 28-2q14-6 22 8Z', c.SKY, 2.5),
  ],
  skull: [shape('M-30-36q-16-8-14-22q14 2 22 14q-4-16 4-24q8 10 8 22', c.FUR, 2.5)],
  face: beaked('bill', '#ff7a4f', { lashes: true, iris: c.BLUE }),
};

const pinguino = {
  colours: { fur: '#4c5482' },
  hand: [190, 172],
  head: [104, 130],
  body: [
    solid('M148 168Q180 166 198 148Q200 190 154 212Z', c.FUR),
    oval(128, 281, 24, 9, c.ORANGE),
    solid('M50 130C46 54 160 54 156 130C182 220 166 280 102 280S26 220 50 130Z', c.FUR),
    flat(
      'M106 108C92 78 54 102 68 150C48 220 66 272 108 272S166 220 146 150C160 100 122 78 106 108Z',
      c.WHITE,
    ),
    oval(82, 281, 24, 9, c.ORANGE),
    solid('M54 172Q18 200 20 240Q54 228 64 190Z', c.FUR),
    shape('M72 176l-6 46 20 3 8-44Z', c.RED, 2.5),
    tube('M54 164q50 26 102 0', c.RED, 11),
    line('M72 208l13 2M80 168v11M104 172v11M128 168v11', c.WHITE, 4),
  ],
  face: beaked('short', c.ORANGE, {
    ground: c.WHITE,
    eyes: [-15, -6, 22, -6],
    iris: c.BLUE,
    mouth: [0, 19, 0.85],
  }),
};

export default { gallina, gallo, pollito, pato, cisne, pinguino };
