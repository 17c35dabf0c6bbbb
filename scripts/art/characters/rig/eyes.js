// An eye is drawn about its centre, 24 by 28, with the nose towards +x. The far eye is its mirror image.
import { INK, WHITE } from './palette.js';
import { group, line, oval, place, spot } from './pen.js';

const BROWS = {
  normal: 'M-9-20q8-5 16-2',
  feliz: 'M-9-20q8-7 17-2',
  triste: 'M-13-16q13-1 21-10',
  enojado: 'M-11-25L12-15',
  sorprendido: 'M-10-23q9-9 18-2',
  asustado: 'M-12-19q12 1 18-9',
  picaro: 'M-11-22L11-17',
  dormido: 'M-10-18q8-4 16-2',
};
const RAISED_BROW = 'M-11-21q8-11 19-3';

/** The part of the eye that a lid hides, and the lid's edge. */
const LIDS = {
  triste: ['M-12 0A12 14 0 0 1 8-10.5Z', 'M-12 0L8-10'],
  enojado: ['M-9-9.3A12 14 0 0 1 12 0Z', 'M-10-9L12 0'],
  picaro: ['M-12-2A12.1 14 0 0 1 12-2Z', 'M-12-2H12'],
};

/** The iris's size and how far it looks ahead. */
const GAZES = { sorprendido: [0.58, 0], asustado: [0.36, 0], picaro: [0.8, 3.5], enojado: [0.82, 1.5] };

export const IRIS = (colour) =>
  `<g id="iris" stroke="none"><ellipse rx="9.6" ry="11.6" fill="${colour}"/><ellipse cy="-.6" rx="6.8" ry="8.4" fill="#26172f"/>` +
  '<circle cx="3" cy="-4.6" r="3.5" fill="#fff"/><circle cx="-3.2" cy="4.6" r="1.5" fill="#fff"/></g>';

const closed = () => line('M-11 2q11 11 22 0', INK, 3.2);

function openEye(mood, side, { ground, lashes }) {
  const [size, ahead] = GAZES[mood] ?? [1, 1.5];
  const lid = LIDS[mood];
  return [
    oval(0, 0, 12, 14, WHITE, 2),
    place([ahead * side, lid ? 1.5 : 0, [size * side, size]], '<use href="#iris"/>'),
    lid
      ? [`<path d="${lid[0]}" fill="${ground}" stroke="${ground}"/>`, line(lid[1], INK, 3)]
      : line(`${lashes ? 'M-15-9l4 2' : 'M-11-6'}C-6-16 6-16 11-6`, INK, 3),
  ];
}

function eye(mood, side, face) {
  const brow = mood === 'picaro' && side < 0 ? RAISED_BROW : BROWS[mood];
  const shut = { feliz: line('M-11 5q11-19 22 0', INK, 3.8), dormido: closed() }[mood];
  return [
    shut ?? openEye(mood, side, face),
    group('beside', line(brow, face.brows ?? INK, mood === 'enojado' ? 4 : 3)),
  ];
}

function both({ eyes: [nearX, nearY, farX, farY], size = 1 }, draw) {
  const narrower = Math.round(size * 92) / 100;
  return [place([nearX, nearY, size], draw(1)), place([farX, farY, [-narrower, size]], draw(-1))];
}

export const eyes = (mood, face) => both(face, (side) => eye(mood, side, face));

export const eyelids = (face) =>
  both(face, () => [
    spot(0, 0, 14.2, 16, face.ground),
    face.lashes && line('M-15-9l5 2', face.ground, 4.5),
    group('drawn', closed()),
  ]);
