import { nose, upright } from '../rig/animals.js';
import { arm, handAt } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import { beads, crease, dots, flat, line, oval, rimmed, shape, shine, solid } from '../rig/pen.js';
import { FRECKLES, TORSOS, legs, person } from '../rig/people.js';

const caperucita = person({
  colours: { skin: c.SKINS.light, hair: c.HAIRS.brown, clothes: '#ee4444' },
  pose: 'offer',
  hair: 'trenzas',
  body: [
    solid('M74 136C44 160 26 206 20 244Q100 266 172 240C164 200 150 160 128 136Z', c.CLOTHES),
    legs(290, c.WHITE, 'boot', c.BROWN),
    arm('offer', c.WHITE, { width: 16 }),
    solid(TORSOS.dress, c.TEAL),
    shape('M86 186Q76 210 72 228q8 10 16 4q8 9 16 2q9 7 17-2q9 4 14-6Q130 204 120 186Z', c.CREAM, 2.2),
    shape('M104 222q-16-11-8-17q5-3 8 3q4-6 9-3q7 6-9 17Z', c.RED, 1.5),
    arm('down', c.WHITE, { width: 16 }),
    solid('M76 134Q54 148 48 176Q84 186 104 150Q122 180 150 168Q144 146 126 134Z', c.CLOTHES),
    solid(
      'M86 28C134 16 166 46 165 92C164 132 138 150 100 150C58 150 34 132 34 94Q34 66 44 50Q36 40 22 40Q46 20 86 28Z',
      c.CLOTHES,
    ),
    shine('M46 76q4-22 22-34', 5),
    oval(103, 92, 55, 55, '#8c2440', 2.5),
  ],
  skull: FRECKLES,
  face: { lashes: true },
  front: [shape('M104 152l-17-8v18ZM104 152l17-8v18Z', c.CLOTHES, 2.2), beads('104,152', c.YELLOW, 6)],
});

const lobo = {
  colours: { fur: '#8d97b3' },
  hand: handAt('offer'),
  head: [102, 92],
  body: [
    solid('M62 240C10 262-22 222-14 166l12 12l4-22C14 190 34 204 62 206Z', c.FUR),
    flat('M-12 170l11 11l4-19q4 12 11 20l-9 3l2 12l-9-5l-7 10Z', c.CREAM),
    arm('offer', c.FUR, { hand: c.FUR }),
    upright('#e9e6ee'),
    crease('M98 190l6 7 6-7 6 7 6-7M104 214l6 6 6-6'),
    arm('hip', c.FUR, { hand: c.FUR }),
    shape('M72 136Q100 150 132 134L128 152L108 178L76 154Z', c.WINE),
    dots('92,156 108,164 120,153', c.CREAM, 4),
  ],
  skull: [
    shape('M12-42L40-82Q54-54 42-22Z', c.FUR),
    flat('M26-42L39-66Q45-50 40-34Z', c.CHARCOAL),
    rimmed(
      'M-46-22Q-56-56-42-84L-12-48l8-10 4 10 10-7 2 10Q44-38 48-2L40 40Q10 58-26 46L-50 46l6-10L-66 28l12-10L-68 4L-50-4Z',
      c.FUR,
    ),
    flat('M-40-30Q-46-50-40-68L-22-44Z', c.CHARCOAL),
    shape('M-20 26Q-10 10 16 12Q44 8 74 2Q92 8 84 26Q70 54 20 54Q-18 52-20 26Z', '#e9e6ee', 2.5),
  ],
  face: {
    eyes: [-16, -8, 23, -11],
    iris: '#e8a61e',
    mouth: [28, 28, [1.7, 1.2], -5],
    muzzle: '#e9e6ee',
    teeth: 'fangs',
    cheeks: [-36, 18],
  },
  over: [nose(78, 5, 1.4), line('M48 13l3 4M56 11l3 4', c.GREY, 2)],
};

export default { caperucita, lobo };
