import { ROUND_HEAD, nose, whiskers } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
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
  spot,
  tube,
} from '../rig/pen.js';

const bubbles = (at) => place(at, oval(0, 0, 6, 6, '#dcf4ff', 1.8), oval(10, -20, 8, 8, '#dcf4ff', 1.8));

const pez = {
  colours: { fur: '#ff9440' },
  hand: [196, 190],
  head: [136, 146],
  body: [
    solid('M44 150Q20 104-14 102Q-4 130 4 150Q-6 170-14 198Q22 196 44 156Z', c.YELLOW),
    solid('M66 104Q70 58 128 66Q122 80 132 94ZM80 200q0 28 34 28q-2-14 4-24Z', c.YELLOW),
    crease('M28 144L2 120M28 158L2 182M88 92l6-18M106 88l6-14'),
    rimmed('M32 152C56 70 180 66 190 148C184 226 60 230 32 152Z', c.FUR),
    shape('M80 101Q62 150 80 201l18 6Q80 150 98 92ZM50 123q-8 28 0 57l10 10q-10-40 0-76Z', c.WHITE, 2.2),
    solid('M104 168Q78 160 66 178Q84 196 106 178Z', c.YELLOW),
    bubbles([200, 116]),
  ],
  face: { eyes: [-10, -8, 27, -9], iris: c.BLUE, mouth: [14, 20], cheeks: [-18, 16] },
};

const tiburon = {
  colours: { fur: '#7f9cc4' },
  hand: [236, 206],
  head: [176, 146],
  body: [
    solid('M84 108Q90 60 70 36Q124 50 138 96Z', c.FUR),
    solid('M150 204q8 26 30 34q6-20-2-38Z', c.FUR),
    rimmed(
      'M14 142Q0 96-30 82Q-22 120-16 150Q-24 172-28 200Q0 192 14 168C70 230 226 240 254 136C210 70 80 76 14 142Z',
      c.FUR,
    ),
    flat('M48 190Q120 186 150 160Q200 152 249 146C222 222 110 226 48 190Z', c.WHITE),
    line('M106 134q-6 12 0 24M118 132q-6 12 0 24M94 138q-5 10 0 18', c.INK, 2.2),
    solid('M122 180Q104 222 72 232Q72 200 86 178', c.FUR),
    dots('238,134', c.INK, 3.5),
  ],
  face: {
    eyes: [-14, -14, 25, -15],
    size: 0.92,
    iris: c.NAVY,
    mouth: [8, 25, [2.1, 1.45], -4],
    muzzle: c.WHITE,
    teeth: 'fangs',
    cheeks: [-30, 8],
  },
};

const ballena = {
  colours: { fur: '#5a94dc' },
  hand: [250, 220],
  head: [176, 168],
  body: [
    shape('M150 92Q146 56 122 58q-14-18 6-24q20 0 26 26q6-30 28-28q18 8 4 24q-24 0-28 36Z', c.SKY, 2.5),
    beads('110,70 198,68', c.SKY, 7),
    rimmed(
      'M150 88C220 86 252 140 246 190Q238 252 140 252C60 252 8 216 4 140Q-28 132-32 98Q-2 96 14 116Q28 94 58 98Q54 130 28 140C40 186 66 166 76 140Q96 90 150 88Z',
      c.FUR,
    ),
    flat('M52 224Q150 232 243 200Q228 250 140 250Q84 250 52 224Z', '#e2f3ff'),
    crease('M120 230l6 18M148 226l4 22M176 222v24M204 214l-4 24', 2),
    solid('M128 196Q118 236 82 240Q80 212 96 192', c.FUR),
    dots('112,124 126,112 128,130', c.WHITE, 7, 0.4),
  ],
  face: {
    eyes: [-12, -14, 32, -16],
    iris: c.NAVY,
    mouth: [14, 14, [1.8, 1.25], -3],
    cheeks: [-28, 12, 52, 8],
  },
};

const delfin = {
  colours: { fur: '#6cbbe8' },
  hand: [220, 180],
  head: [158, 112],
  body: [
    solid('M70 90Q56 62 30 56Q72 38 106 68Z', c.FUR),
    solid('M42 222Q10 224 0 256Q30 262 48 244Q64 264 94 256Q84 226 54 220Z', c.FUR),
    rimmed(
      'M38 232C6 130 70 56 146 58Q200 60 208 112Q238 112 236 130Q226 158 160 160C100 160 68 180 58 232Z',
      c.FUR,
    ),
    flat('M56 216C62 150 110 142 142 130Q190 122 233 128Q224 156 160 158C104 158 70 174 56 216Z', '#e8f7ff'),
    solid('M120 148Q122 186 94 200Q84 172 92 146', c.FUR),
    shine('M60 120q14-30 44-42', 5),
    bubbles([228, 88]),
  ],
  face: {
    eyes: [-12, -10, 25, -11],
    size: 0.92,
    iris: c.NAVY,
    mouth: [22, 23, [1.6, 1], -4],
    muzzle: '#e8f7ff',
    cheeks: [-26, 12],
  },
};

const pulpo = {
  colours: { fur: '#e278b8' },
  hand: [206, 160],
  head: [102, 150, 1.1],
  body: [
    mirrored(
      100,
      tube('M64 196C10 220-16 180 0 160M90 210Q92 262 76 276', c.FUR, 17),
      tube('M68 204C56 250 6 262-2 232', c.FUR, 18),
      tube('M80 206C78 270 40 290 28 268', c.FUR, 18),
      dots('2,186 16,199 10,249 28,249 44,240 44,276 60,265', c.CREAM, 6),
    ),
    rimmed('M56 204C6 130 46 66 100 66S194 130 144 204Q100 230 56 204Z', c.FUR),
    dots('62,104 78,88 56,124', c.WHITE, 9, 0.4),
    place(
      [118, 72, 1, 12],
      solid('M-22 0C-22-30 22-30 22 0Z', c.WHITE),
      shape('M-30-10H30L24 6H-24Z', c.WHITE, 2.5),
      line('M-24-2h48', c.BLUE, 4),
    ),
  ],
  face: { eyes: [-17, 0, 21, 0], iris: c.TEAL, mouth: [2, 25] },
};

const cangrejo = {
  colours: { fur: '#f2644f' },
  hand: [196, 146],
  head: [100, 214],
  body: [
    mirrored(
      100,
      tube('M46 240Q14 240 8 268M52 254Q30 260 28 284M66 262Q52 272 54 284M44 222Q10 214 8 186', c.FUR, 7),
      solid('M8 192C-28 186-26 140-4 126L6 160L24 130C46 150 40 188 8 192Z', c.FUR),
      shine('M-10 152q-4 12 2 22'),
    ),
    rimmed(
      'M30 232Q32 204 58 194C46 144 102 144 97 188H105C100 144 156 144 143 194Q168 204 170 232Q166 272 100 272T30 232Z',
      c.FUR,
    ),
    flat('M50 258q50 8 100 0q-16 12-50 12t-50-12Z', c.CREAM, 0.8),
    dots('46,222 54,210 152,218', c.WHITE, 5, 0.5),
  ],
  face: { eyes: [-23, -34, 25, -34], iris: c.TEAL, mouth: [1, 10, [1.5, 1.25]], cheeks: [-36, 10, 38, 10] },
};

const foca = {
  colours: { fur: '#b4bcd4' },
  hand: [196, 230],
  head: [134, 150],
  body: [
    solid('M150 250q30 14 42 40h-44Z', c.FUR),
    solid('M20 266Q-12 262-18 228Q4 228 14 244Q18 222 40 216Q44 244 32 262Z', c.FUR),
    solid('M92 170C90 230 50 252 16 250Q30 290 110 290C176 290 184 230 174 170Z', c.FUR),
    flat('M128 196Q112 250 132 284Q178 268 173 196Z', c.WHITE, 0.55),
    solid('M96 244Q92 276 66 290H108Q124 274 122 246', c.FUR),
    dots('84,232 66,254 100,214 52,268', c.INK, 7, 0.2),
    solid(ellipse(140, 80, 25), c.WHITE),
    shape('M140 55q-20 24 0 50a25 25 0 0 1 0-50Z', c.RED, 2),
    shape('M140 55q20 24 0 50a25 25 0 0 0 0-50Z', c.BLUE, 2),
  ],
  skull: [rimmed(ROUND_HEAD, c.FUR), spot(9, 27, 25, 18, c.WHITE)],
  face: {
    eyes: [-16, -6, 26, -7],
    iris: c.NAVY,
    mouth: [9, 26, 0.9],
    muzzle: c.WHITE,
    overMouth: nose(9, 15, 0.9),
  },
  over: whiskers(-16, 36, 24),
};

export default { pez, tiburon, ballena, delfin, pulpo, cangrejo, foca };
