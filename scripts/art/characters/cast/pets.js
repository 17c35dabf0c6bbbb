import { CAT_HEAD, foreleg, nose, sitting, upright, whiskers } from '../rig/animals.js';
import { handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  bands,
  beads,
  crease,
  dots,
  ellipse,
  flat,
  line,
  oval,
  place,
  rimmed,
  scallops,
  shape,
  solid,
  spot,
  tube,
} from '../rig/pen.js';
import { TORSOS, belt, collar, legs } from '../rig/people.js';

const perro = {
  colours: { fur: '#e0a562' },
  hand: [168, 226],
  head: [118, 122, 1.08, -5],
  body: [
    tube('M54 262Q18 254 20 214', c.FUR, 12),
    line('M20 222v-8', c.CREAM, 12),
    sitting(c.CREAM, c.CREAM),
    flat('M76 190q16 6 8 22q-10 12-24 8q4-16 16-30Z', c.BROWN),
    tube('M88 172q28 18 58 0', c.RED, 8),
    beads('122,192', c.GOLD, 14),
  ],
  behind: solid('M26-44Q60-52 68-6Q64 14 48 6Z', c.BROWN),
  skull: [
    rimmed('M-46-4C-48-60 46-62 48-6Q54 44 4 46Q-46 44-46-4Z', c.FUR),
    flat('M2-46q8 26 0 56h12q-6-30 0-55Z', c.CREAM, 0.8),
    shape('M-14 26Q-10 8 20 9Q58 4 58 26Q54 50 20 50Q-12 48-14 26Z', c.CREAM, 2.5),
    dots('-2,24 3,20 48,26', c.TAN, 2.5),
    solid('M-22-45Q-62-54-70 2Q-68 30-50 22Q-34 6-36-24Z', c.BROWN),
    spot(-54, -14, 3, 9, c.WHITE, 0.2),
  ],
  face: { eyes: [-13, -8, 27, -10], mouth: [22, 29, 1.05], muzzle: c.CREAM, cheeks: [-26, 18] },
  over: nose(28, 14, 1.25),
};

const catFace = {
  skull: [
    rimmed(CAT_HEAD, c.FUR),
    flat('M-43-30l-1-25 18 13ZM45-30l1-25-17 13Z', c.PINK),
    crease('M-6-43l1 9M4-44v12M14-43l-1 9M-50 2h10', 4),
    spot(7, 29, 23, 16, c.CREAM),
  ],
  face: {
    eyes: [-17, -2, 27, -3],
    iris: '#5fb548',
    mouth: [7, 25, 0.9],
    muzzle: c.CREAM,
    overMouth: nose(7, 15, 0.75, c.PINK),
  },
};

const gato = {
  ...catFace,
  colours: { fur: '#ffa14f' },
  hand: [166, 228],
  head: [118, 126, 1.08, 4],
  body: [
    tube('M54 272C-6 270 40 206 10 180', c.FUR, 14),
    bands('M54 272C-6 270 40 206 10 180', '#3b274744', 14, '7 11'),
    sitting(c.CREAM, c.CREAM),
    crease('M74 190l14 6M62 208l16 6M56 250l14 2', 5),
    tube('M90 174q28 16 56 0', c.TEAL, 6),
    beads('122,190', c.YELLOW, 12),
  ],
  over: whiskers(-34, 44, 24),
};

const gatoConBotas = {
  ...catFace,
  colours: { fur: '#a5abc2' },
  hand: handAt('cheer'),
  head: [102, 96],
  body: [
    solid('M76 138Q30 160 14 232Q60 252 120 236Z', c.RED),
    tube('M62 240C10 270 20 210-6 206', c.FUR, 11),
    foreleg('cheer', 15, c.CREAM),
    legs(300, c.FUR, 'boot', c.BROWN, 20),
    shape('M60 250h40l-4 20H64ZM102 250h40l-4 20h-32Z', c.TAN),
    solid('M76 138C58 160 54 206 62 226Q100 250 140 226C148 202 142 160 126 138Z', c.FUR),
    spot(108, 180, 21, 30, c.CREAM),
    belt(206, c.COCOA, c.GOLD, 58, 143),
    foreleg('hip', 15, c.CREAM),
    shape('M74 138l30 8 26-8-4 16-22-4-24 8Z', c.RED, 2.2),
  ],
  over: [
    whiskers(-34, 44, 24),
    solid('M-6-62Q-40-112-84-72q14-2 18 4q10-6 16 2q20-6 44 4Z', c.YELLOW),
    solid('M-28-46C-28-90 32-90 32-48Z', c.PURPLE),
    solid('M-66-30Q-30-58 10-54Q50-52 72-60Q56-30 0-38Q-34-38-66-30Z', c.PURPLE),
  ],
};

const conejo = {
  colours: { fur: '#f3ebe6' },
  hand: handAt('offer'),
  head: [102, 98],
  body: [
    shape(scallops(46, 238, 17, 17, 7), c.WHITE),
    foreleg('offer', 16),
    oval(132, 278, 30, 12, c.FUR),
    solid('M78 136C52 170 44 220 58 254Q100 284 142 254C154 220 146 170 124 136Z', c.FUR),
    spot(108, 218, 26, 38, c.WHITE),
    oval(80, 278, 32, 12, c.FUR),
    line('M98 288v-7M105 286v-6M148 288v-7M155 285v-5', c.INK, 2),
    shape('M22 152q-22-22-8-28l8 14q2-22 12-18q2 16-6 32Z', c.GREEN, 2.2),
    solid('M8 156q16-12 30 0Q36 196 24 222Q10 196 8 156Z', c.ORANGE),
    foreleg('carry', 16),
    shape('M104 154l-20-10v22ZM104 154l20-10v22Z', c.BLUE, 2.2),
    beads('104,155', c.BLUE, 7),
  ],
  behind: [
    solid('M-32-34C-66-90-44-140-26-126Q-2-100-6-40Z', c.FUR),
    flat('M-24-48Q-46-96-32-112Q-14-90-16-48Z', c.PINK),
    solid('M8-42Q6-110 40-114Q70-110 76-80Q52-76 44-88Q44-60 34-36Z', c.FUR),
    flat('M18-48Q18-90 34-98Q34-66 27-46Z', c.PINK),
  ],
  skull: rimmed('M-44-4C-46-62 44-62 46-4Q62 46 2 48Q-60 46-44-4Z', c.FUR),
  face: { eyes: [-15, -2, 25, -3], mouth: [6, 24, 0.95], teeth: 'buck', overMouth: nose(7, 14, 0.7, c.PINK) },
  over: whiskers(-36, 44, 26),
};

const mouseHead = {
  behind: [solid(ellipse(34, -48, 28, 30), c.FUR), spot(36, -48, 17, 19, c.PINK)],
  skull: [
    solid(ellipse(-42, -40, 35), c.FUR),
    spot(-42, -40, 23, 23, c.PINK),
    rimmed('M-44 4C-46-54 36-56 46-6Q56 8 70 14Q56 50 4 50Q-44 48-44 4Z', c.FUR),
  ],
  over: [beads('68,13', c.PINK, 13), line('M-22 30l-26 2m27 4l-22 10M56 26l24 4m-27 2l19 12', c.INK, 1.8)],
};
const mouseFace = { eyes: [-12, -2, 25, -4], mouth: [19, 26], teeth: 'buck', cheeks: [-24, 20] };
const mouseTail = tube('M60 244C0 270 30 200 0 196q-16 0-12 16', c.PINK, 5);

const raton = {
  ...mouseHead,
  colours: { fur: '#aeb0c6' },
  hand: handAt('offer'),
  head: [100, 92, 1.1],
  body: [
    mouseTail,
    foreleg('offer', 13, c.PINK),
    upright(c.CREAM, c.PINK),
    solid('M70 182l52-18 8 48-58 6Z', c.YELLOW),
    dots('104,182 116,200 94,206', c.GOLD, 9),
    foreleg('chest', 13, c.PINK),
  ],
  face: mouseFace,
};

const ratita = {
  ...mouseHead,
  colours: { fur: '#e6d3c8', clothes: '#58b6e0' },
  hand: handAt('offer'),
  head: [100, 92, 1.05, -5],
  body: [
    mouseTail,
    legs(280, c.FUR, 'shoe', c.RED, 10),
    foreleg('offer', 12, c.PINK),
    solid(TORSOS.dress, c.CLOTHES),
    shape('M84 184Q74 210 72 226q32 14 62 0Q130 204 122 184Z', c.WHITE, 2.2),
    dots('88,214 104,218 120,214 96,200 112,200', c.RED, 5),
    foreleg('hip', 12, c.PINK),
    collar(c.WHITE),
  ],
  face: { ...mouseFace, lashes: true },
  over: [
    mouseHead.over,
    place(
      [0, -48, 1.2, 6],
      shape('M0 0l-22-14q-6 14 0 26ZM0 0l22-14q6 14 0 26Z', c.RED, 2.2),
      beads('0,0', c.RED, 8),
    ),
  ],
};

export default { perro, gato, 'gato-con-botas': gatoConBotas, conejo, raton, ratita };
