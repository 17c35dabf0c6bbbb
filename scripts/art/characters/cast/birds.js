import { beaked, birdLegs, wing } from '../rig/animals.js';
import * as c from '../rig/palette.js';
import { crease, flat, line, mirrored, rimmed, shape, shine, solid, spot, tube } from '../rig/pen.js';

const PERCHING =
  'M78 130C72 60 172 60 168 130Q170 150 168 176C164 232 130 256 92 254Q56 250 44 224Q76 190 78 130Z';
const tail = (colour) => [
  solid('M62 204L-8 236l14 6-6 14 18-2 2 14L76 240Z', colour),
  crease('M10 241l44-20M20 253l40-22'),
];

const pajaro = {
  colours: { fur: '#55aef0' },
  hand: [186, 206],
  head: [120, 158, 1.1],
  body: [
    birdLegs(256, c.ORANGE),
    solid('M58 216L2 168l2 18-16 2 12 14-8 12 62 26Z', c.FUR),
    shape('M108 108q-18-14-10-24q10 2 16 14q2-20 14-18q4 12-2 26Z', c.FUR),
    rimmed('M66 160C62 84 176 84 174 162C180 230 150 266 106 264C60 262 40 230 48 206Q64 190 66 160Z', c.FUR),
    flat('M112 206Q140 186 171 196C164 242 138 263 106 262Q96 232 112 206Z', '#ffc98a'),
    wing([80, 218, 0.85, 8]),
  ],
  face: beaked('short', c.YELLOW, { mouth: [24, 20, 1.2] }),
};

const cuervo = {
  colours: { fur: '#767099' },
  hand: [204, 156],
  head: [122, 124],
  body: [
    birdLegs(244, c.GOLD),
    tail(c.CHARCOAL),
    shape('M100 88L78 72l22 2-8-18 22 14 4-16 12 26Z', c.FUR),
    rimmed(PERCHING, c.FUR),
    wing([92, 206, 1.1, -28], c.CHARCOAL),
    shine('M134 186l6 8 6-8 6 8 6-8M132 208l6 8 6-8', 2.5),
    shine('M92 104q4-10 12-14'),
  ],
  face: beaked('long', c.GOLD, { iris: c.GOLD, mouth: [14, 21, 1.15] }),
};

const loro = {
  colours: { fur: '#f0524a' },
  hand: [190, 200],
  head: [122, 120],
  body: [
    birdLegs(244, c.GREY),
    solid('M66 210Q10 240-14 286Q40 278 80 240Z', c.BLUE),
    solid('M62 204Q4 218-26 256Q30 256 72 230Z', c.YELLOW),
    solid('M104 86Q74 76 74 54q18 0 30 14Q96 44 108 34q14 14 16 34q6-18 20-18q2 18-8 32Z', c.YELLOW),
    rimmed(PERCHING, c.FUR),
    wing([88, 210, 1.15, -32], c.BLUE),
    shape('M76 194C84 166 126 164 124 198q-6 14-14 6q-8 10-16 0q-12 6-18-10Z', c.YELLOW, 2.2),
    shape('M84 182C96 166 124 170 123 188q-8 6-14-2q-10 8-25-4Z', c.GREEN, 2),
  ],
  skull: flat('M-34-4C-36-40 4-36 4-28C14-42 44-30 43-4Q40 22 4 26Q-32 24-34-4Z', c.WHITE),
  face: beaked('hooked', c.CREAM, {
    ground: c.WHITE,
    eyes: [-14, -7, 22, -11],
    size: 0.85,
    iris: c.GREEN,
    mouth: [18, 27, 1.15],
  }),
};

const aguila = {
  colours: { fur: '#96623f' },
  hand: [200, 210],
  head: [116, 112],
  body: [
    mirrored(
      104,
      solid(
        'M80 170Q40 150 20 84Q-4 92-26 80q0 18 12 26q-12 4-16 2q6 18 22 22q-8 6-14 6q12 16 30 16q-4 6-8 10q18 10 34 6q0 8-4 12q24 20 58 34Z',
        c.FUR,
      ),
      crease('M-10 108l32 8M-4 131l34 4M12 151l30-2'),
    ),
    shape('M84 236l-22 36 18-4 8 10 16-8 14 8 8-12 16 2-18-32Z', c.WHITE),
    birdLegs(244, c.YELLOW),
    solid('M74 150Q52 250 104 256Q160 250 148 150Z', c.FUR),
    crease('M92 204q6 8 12 0q6 8 12 0q6 8 12 0M98 224q6 8 12 0q6 8 12 0'),
    rimmed('M72 100L58 84l20-2C104 50 164 66 160 116L154 178l-14-8-10 18-14-16-14 14-10-16-24 6Z', c.WHITE),
  ],
  face: beaked('hooked', c.YELLOW, { ground: c.WHITE, iris: c.GOLD, mouth: [16, 24, [1.25, 0.95]] }),
};

const buho = {
  colours: { fur: '#a8744f' },
  hand: [190, 196],
  head: [102, 136],
  body: [
    solid('M152 176Q184 176 202 156Q206 186 190 196q0 16-14 18q-4 14-22 14Z', c.FUR),
    solid('M42 116L32 66L74 86Q102 78 130 86L172 66L162 116C186 200 166 274 102 274S18 200 42 116Z', c.FUR),
    spot(106, 226, 42, 42, c.CREAM),
    line(
      'M82 206q7 10 14 0q7 10 14 0q7 10 14 0M76 226q7 10 14 0q7 10 14 0q7 10 14 0q7 10 14 0M90 246q7 10 14 0q7 10 14 0',
      c.TAN,
    ),
    wing([48, 214, 0.95, -78], c.COCOA),
    tube('M30 282H178', c.BROWN, 10),
    shape('M170 276q6-24 28-22q-2 22-28 22Z', c.GREEN, 2.2),
    tube('M76 270v10M85 270v11M120 270v11M129 270v10', c.GOLD, 4),
  ],
  skull: shape('M2-26C-22-56-62-32-56 4C-52 36-14 40 2 26C20 40 56 34 58 4C62-32 26-56 2-26Z', c.CREAM, 2.2),
  face: beaked('short', c.GOLD, {
    ground: c.CREAM,
    eyes: [-24, -2, 28, -2],
    size: 1.25,
    iris: c.ORANGE,
    mouth: [-7, 28, 0.95, 6],
    cheeks: [-38, 22, 42, 21],
  }),
};

const paloma = {
  colours: { fur: '#f4f2fc' },
  hand: [196, 196],
  head: [134, 138, 0.95],
  body: [
    birdLegs(254, c.PINK),
    solid('M60 214L-6 186q-10 12 0 20q-10 12 4 18q-2 14 14 14l56 6Z', c.SILVER),
    rimmed(
      'M92 140C88 76 180 76 176 142Q174 162 180 186C190 240 146 264 104 262C66 260 42 240 40 206Q94 196 92 140Z',
      c.FUR,
    ),
    flat('M90 168q44 22 86 4l3 16q-48 20-98-4Z', c.TEAL, 0.45),
    solid(
      'M104 224C40 226 6 170 4 108q16 2 26 16q2-10 0-20q18 8 26 26q6-6 6-14C90 140 124 196 104 224Z',
      c.FUR,
    ),
    crease('M30 126q14 44 44 66M56 132q8 30 28 50'),
    crease('M138 218q5 7 10 0M124 236q5 7 10 0M154 206q5 7 10 0'),
  ],
  face: beaked('short', '#ffb08a', { lashes: true, iris: c.ORANGE, mouth: [24, 20, 1.15] }),
};

export default { pajaro, paloma, cuervo, loro, aguila, buho };
