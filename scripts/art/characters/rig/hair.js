// Hair for the head of rig/people.js: what hangs behind it, and what lies over the forehead.
import { HAIR, RED, TEAL, YELLOW } from './palette.js';
import { beads, crease, ellipse, group, line, mirrored, place, scallops, shape, solid } from './pen.js';

const gleam = (d) => line(d, '#fff', 3, 0.25);
const fringe = (d) => [shape(d, HAIR, 2.5), gleam('M-34-34q10-14 26-16M28-46q8 5 12 13')];
const PARTED = fringe(
  'M-50 4C-60-38-30-59 0-58C34-59 55-34 48-2C42-14 26-22 18-38C6-24-24-22-38-18Q-40-4-44 4Z',
);
const BANGS = fringe(
  'M-50 4C-60-38-30-59 0-58C34-59 55-34 48-4L42-23Q30-27 22-25L18-34L13-25Q-16-27-38-20Q-40-4-44 4Z',
);
const CURLS = fringe(
  'M-48 2q-12-8-5-20q-5-17 10-22q2-17 20-16q12-12 26-4q17-6 25 7q17 2 17 18q12 10 3 25q-9-3-9-14q-12 2-17-7q-10 8-20 0q-11 8-21 1q-6 10-18 9q2 14-7 23Z',
);
const braid = [
  shape('M-5 34q-9 12-5 20q6-2 9-6q3 6 9 6q4-10-3-20Z', HAIR),
  [26, 14, 2].map((y) => shape(ellipse(0, y, 9), HAIR)),
  shape('M0 36l-11-6v13ZM0 36l11-6v13Z', RED, 2),
];

export const HAIRSTYLES = {
  corto: {
    over: fringe(
      'M-49 4C-58-24-48-46-30-52L-33-62L-14-58L-4-68L4-58C36-62 56-36 47-8L40-27Q28-24 18-33Q6-23-10-27L-6-34Q-22-22-37-22Q-38-4-44 4Z',
    ),
  },
  largo: {
    behind: [
      solid('M-50-20C-66 20-56 40-68 68Q-56 84-30 76H34Q56 82 64 66C54 40 62 16 47-22Z', HAIR),
      crease('M-52 30q2 20-6 38M52 34q-2 16 3 32'),
    ],
    over: PARTED,
  },
  melena: { behind: solid('M-50-24C-68 10-64 44-42 48H38C62 44 62 6 47-24Z', HAIR), over: BANGS },
  trenzas: { over: [place([-44, 28, 1, 16], braid), place([44, 32, 1, -12], braid), PARTED] },
  coletas: {
    behind: mirrored(-1, solid('M-44-36C-76-50-80-6-70 22Q-52 10-48-18Z', HAIR)),
    over: [BANGS, beads('-49,-32 46,-33', YELLOW, 10)],
  },
  coleta: {
    behind: solid('M-34-48C-70-78-88-26-72 26Q-50 10-48-24Z', HAIR),
    over: [PARTED, beads('-42,-44 -36,-49', TEAL, 8)],
  },
  mono: { behind: solid(ellipse(-24, -54, 20, 16), HAIR), over: PARTED },
  rizado: { over: CURLS },
  afro: { behind: solid(scallops(-2, -14, 63, 52, 13), HAIR), over: CURLS },
  rapado: { over: fringe('M-48 2C-56-34-30-54 0-54C32-54 52-34 46-12L38-30Q0-38-34-28Q-38-8-44 2Z') },
};

/** Every hairstyle, each in a group that a look can show. */
export const allHairstyles = (side) =>
  Object.entries(HAIRSTYLES).map(([name, style]) => style[side] && group(`hair ${name}`, style[side]));
