// What people share. Shoulders are at y 140; a child stands on y 290, and an adult on y 340.
import { HAIRSTYLES, allHairstyles } from './hair.js';
import { handAt } from './limbs.js';
import { HAIR, INK, SKIN } from './palette.js';
import { crease, dots, ellipse, line, place, rimmed, shape, shine, solid, spot, tube } from './pen.js';

export const HEAD = 'M-46-6C-46-62 46-62 46-4C50 30 28 50 0 50C-26 50-42 36-45 18C-59 18-59-3-46 0Z';
export const ADULT_HEAD = [102, 96, 0.92];

export const TORSOS = {
  shirt: 'M76 138Q62 160 62 218Q100 228 138 218Q138 160 124 138Z',
  dress: 'M78 138C64 164 56 204 44 234Q100 256 156 234C146 204 138 164 122 138Z',
  jacket: 'M74 138Q58 156 58 244Q100 254 142 244Q142 156 126 138Z',
  stout: 'M74 138C50 160 38 220 52 250Q100 266 152 248C166 214 150 160 126 138Z',
  coat: 'M74 138Q56 170 48 280Q100 296 152 280Q144 170 126 138Z',
  gown: 'M76 138Q64 160 70 200C46 236 34 290 30 326Q100 348 170 326C166 290 154 236 130 200Q136 160 124 138Z',
};

const SHOES = {
  shoe: (colour) => [
    shape('M-12-16q12 4 22-1q16 4 16 13q0 4-5 4H-9q-5 0-3-16Z', colour),
    shine('M10-11l7 2', 3),
  ],
  trainer: (colour) => [
    shape('M-12-18q12 4 22-1q16 5 16 15H-13Z', colour),
    shape('M-13-6H26q2 6-4 6H-10q-4 0-3-6Z', '#fff', 2.5),
    line('M5-14l4-1M10-11l4-1', '#fff', 2),
  ],
  boot: (colour) => [
    shape('M-14-38q14 5 28 0v20q14 3 14 13q0 5-6 5H-8q-6 0-6-6Z', colour),
    crease('M-12-6h38', 3),
    shine('M-7-29v12'),
  ],
  pointed: (colour) => shape('M-11-18q10 4 20 0q14 8 24-6q4 24-22 24H-8q-5 0-3-18Z', colour),
};

export const shoe = (kind, at, colour) => place(at, SHOES[kind](colour));

export const legs = (ground, colour, kind, shoeColour, width = 15) => [
  tube(`M84 214L81 ${ground - 20}M117 214L121 ${ground - 20}`, colour, width),
  shoe(kind, [80, ground], shoeColour),
  shoe(kind, [122, ground], shoeColour),
];

export const shorts = (colour) => solid('M64 210L61 248H97L101 232L105 248H141L137 210Z', colour);
export const collar = (colour) => shape('M102 146q-8 16-25 6l-2-13h52l-1 13q-16 10-24-6Z', colour, 2.2);
export const belt = (y, colour, buckle, left = 60, right = 141) => [
  shape(`M${left} ${y}Q100 ${y + 9} ${right} ${y}v12Q100 ${y + 21} ${left} ${y + 12}Z`, colour, 2.5),
  shape(`M99 ${y + 2}h17v16h-17Z`, buckle, 2.2),
];

export const glasses = (colour) =>
  line(`${ellipse(-15, 4, 17)}${ellipse(26, 3, 16)}M2 2q4-3 8 0M-32 1l-13-3`, colour, 2.8);
export const FRECKLES = dots('-30,22 -24,25 -29,28 33,22 38,25', '#a65a3e', 2.2);
export const WRINKLES = crease('M-33 10l-5 3M-33 15l-3 4M-14 30q-3 5 0 10', 1.8);
export const MOUSTACHE = shape('M7 20q-14-5-26 9q14 5 26-3q11 8 23 1q-10-12-23-7Z', HAIR, 2.2);
export const ROUND_NOSE = shape('M3 12q13-3 13 6q-1 7-13 4', SKIN, 2.2);
export const beard = (d = 'M-45 12Q-34 30-14 24H28Q42 24 47 10C54 50 30 70 4 70C-26 70-48 50-45 12Z') => [
  shape(d, HAIR, 2.5),
  spot(6, 38, 19, 14, SKIN),
];
/** The face of someone whose mouth is in a beard. */
export const BEARDED = {
  mouth: [6, 33, 0.95],
  overMouth: [MOUSTACHE, ROUND_NOSE],
  cheeks: [-31, 19],
};
export const EARRING = (colour) =>
  line(ellipse(-50, 25, 6), INK, 5.5) + line(ellipse(-50, 25, 6), colour, 2.5);

/**
 * Completes a person's drawing with the head that they share. `hair` is one fixed hairstyle; `hairstyle`
 * draws them all and shows that one. `pose` is that of the far arm, whose hand holds things.
 */
export function person({ hair, pose, behind, skull, face, over, ...drawing }) {
  const hairAt = (side) => (drawing.hairstyle ? allHairstyles(side) : HAIRSTYLES[hair]?.[side]);
  return {
    head: [101, 92],
    hand: pose && handAt(pose),
    ...drawing,
    behind: [behind, hairAt('behind')],
    skull: [
      rimmed(HEAD, SKIN),
      crease('M-51 6q4 0 4 6', 2),
      line('M7 14q7 4 0 8', '#7a3424', 2.5, 0.55),
      hairAt('over'),
      skull,
    ],
    face: { eyes: [-15, 4, 26, 3], mouth: [5, 29], ...face },
    over,
  };
}
