// A mouth is drawn about the middle of its upper lip, some 28 by 16.
import { INK, THROAT, TONGUE, WHITE } from './palette.js';
import { flat, group, join, line, place, shape } from './pen.js';

const OUTLINES = {
  normal: 'M-11 1Q0 12 11 0',
  feliz: 'M-14-1Q0 3 14-2C13 19-11 20-14-1Z',
  triste: 'M-10 9Q0-2 10 9',
  enojado: 'M-12 10Q-13 1 0 1T12 10Q0 8-12 10Z',
  sorprendido: 'M-6 7a6 8 0 1 0 12 0a6 8 0 1 0-12 0',
  asustado: 'M-13 11Q-14 0-6 1Q0-2 6 1Q14 0 13 11Q10 15 6 11Q0 15-6 11Q-10 15-13 11Z',
  picaro: 'M-11 4Q3 7 14-2Q8 15-11 4Z',
  dormido: 'M-3 6a3.5 3 0 1 0 7 0a3.5 3 0 1 0-7 0',
};
const FILLS = { normal: 'none', triste: 'none', enojado: WHITE, picaro: WHITE };
const INSIDES = {
  feliz: flat('M-7 10q7-7 14 0q-7 6-14 0', TONGUE),
  enojado: line('M-4 2v6M4 2v6', INK, 1.2),
  asustado: line('M-7 4Q0 2 7 4', WHITE, 3),
};
const SPEAKING = [
  shape('M-10 0Q0 2 10-1C12 19-11 19-10 0Z', THROAT, 2.2),
  flat('M-6 10q6-6 12 0q-6 6-12 0', TONGUE),
];

/** Where the two fangs, or the two front teeth, hang in the moods that show them. */
const TEETH = {
  fangs: {
    normal: 'M-9 3l2 7 3-5M4 5l3 4 2-7',
    feliz: 'M-11 0l3 7 3-6M5 1l3 6 3-8',
    speaking: 'M-8 1l2 6 3-6M3 1l3 5 2-6',
  },
  buck: { normal: 'M-4 6v7h8V6ZM0 6v7', feliz: 'M-4 1v7h8V1ZM0 1v7', speaking: 'M-4 1v6h8V1ZM0 1v6' },
};
const teethOf = (face, mood) => TEETH[face.teeth]?.[mood] && shape(TEETH[face.teeth][mood], WHITE, 1.3);

const lips = (mood, face) => [
  shape(OUTLINES[mood], FILLS[mood] ?? THROAT, 2.4),
  INSIDES[mood],
  teethOf(face, mood),
];

/** Every mood's mouth in the colour of what surrounds it, which hides whichever one is showing. */
function cover({ muzzle, ground }) {
  const colour = muzzle ?? ground;
  const paths = Object.values(OUTLINES).map((d) => `<path d="${d}"/>`);
  return `<g fill="${colour}" stroke="${colour}" stroke-width="4.4">${join(paths)}</g>`;
}

// A beak is drawn about its hinge. Its lower half turns by these degrees, and most of all to speak.
const GAPES = { feliz: 22, sorprendido: 28, asustado: 15, dormido: 5, speaking: 30 };
const CORNERS = {
  normal: 'M2 0q-6 0-8-5',
  feliz: 'M2 1q-8 0-9-8',
  picaro: 'M2 0q-7 0-9-7m-3 2l6-3',
  triste: 'M2 0q-7 1-9 8',
  enojado: 'M2 0q-6 0-8 6',
  asustado: 'M2 0q-3-3-5 1t-5 3',
};

/** The inside of an open beak. The speaking one's is full, to hide the lower half at any smaller gape. */
function throat(gape, length, isFull) {
  const reach = isFull ? length + 1 : length * 0.85;
  const [x, y] = [Math.cos, Math.sin].map((turn) => Math.round(reach * turn((gape * Math.PI) / 180)));
  const edge = isFull ? `H${reach}A${reach} ${reach} 0 0 1` : `H${length}Q${x - 2} ${y / 2}`;
  return shape(`M0 0${edge} ${x} ${y}Z`, THROAT, 2.5);
}

function beak(mood, { beak: { colour, upper, lower, length } }) {
  const gape = GAPES[mood] ?? 0;
  return [
    CORNERS[mood] && group('beside', line(CORNERS[mood])),
    gape && throat(gape, length, mood === 'speaking'),
    place([0, 0, 1, gape], shape(lower, colour, 2.5)),
    shape(upper, colour, 2.5),
  ];
}

export const mouth = (mood, face) => place(face.mouth, face.beak ? beak(mood, face) : lips(mood, face));

export const speakingMouth = (face) =>
  place(
    face.mouth,
    face.beak ? beak('speaking', face) : [cover(face), group('drawn', SPEAKING, teethOf(face, 'speaking'))],
  );
