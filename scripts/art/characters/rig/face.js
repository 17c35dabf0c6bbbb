import { eyes } from './eyes.js';
import { mouth } from './mouths.js';
import { GOLD, RED, SKY, WHITE, INK } from './palette.js';
import { group, line, place, shape, spot } from './pen.js';

export const MOODS = ['normal', 'feliz', 'triste', 'enojado', 'sorprendido', 'asustado', 'picaro', 'dormido'];

const DROP = shape('M0 0q-9 13 0 14q9-1 0-14Z', SKY, 1.6);
const outlined = (d, colour, edge) => line(d, edge, 6) + line(d, colour, 3);

/** Comic-strip signs, which tell the moods apart even on a small or beaked face. */
function sign(mood, { eyes: [nearX, nearY, farX, farY], size = 1 }) {
  const temple = [nearX - 25 * size, nearY - 28 * size, size];
  const above = [farX + 20 * size, farY - 34 * size, size];
  return {
    triste: place([nearX - 8 * size, nearY + 16 * size, size], DROP),
    asustado: place(temple, place([0, 0, 1.25, 12], DROP)),
    enojado: place(above, outlined('M-9-3q6 0 6-6M3-9q0 6 6 6M9 3q-6 0-6 6M-3 9q0-6-6-6', RED, WHITE)),
    sorprendido: place(above, outlined('M-8-6l1-10M0-1l8-8M4 8l10-2', GOLD, INK)),
    dormido: place(above, outlined('M-10 0h8l-8 9h8M4-16h11L4-3h11', WHITE, INK)),
  }[mood];
}

function cheeks({ eyes: [nearX, nearY, farX, farY], size = 1, cheeks: given }) {
  const [x, y, otherX, otherY] = given ?? [
    nearX - 13 * size,
    nearY + 22 * size,
    farX + 9 * size,
    farY + 21 * size,
  ];
  const blush = (at, rx) => place([...at, size], spot(0, 0, rx, rx * 0.62, '#ff7080', 0.55));
  return [blush([x, y], 9), otherX !== undefined && blush([otherX, otherY], 6)];
}

export const features = (face) => [
  cheeks(face),
  MOODS.map((mood) => group(`mood ${mood}`, eyes(mood, face), mouth(mood, face))),
];

export const signs = (face) =>
  MOODS.filter((mood) => sign(mood, face)).map((mood) =>
    group(`mood ${mood}`, group('beside', sign(mood, face))),
  );
