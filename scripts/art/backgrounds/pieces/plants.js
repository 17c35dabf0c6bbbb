// Every plant stands on its origin, and takes the colour of its leaves or petals.
import {
  SHADE,
  TINT,
  WHITE,
  circle,
  dashed,
  line,
  oval,
  path,
  piece,
  scatter,
  times,
  turned,
} from '../draw.js';

const LIGHT = '#f4ffb8';

export const foliage = piece(
  'foliage',
  path(
    'M-84 40A40 40 0 0 1-96-32A48 48 0 0 1-30-72A50 50 0 0 1 56-62A42 42 0 0 1 100-2A36 36 0 0 1 58 48A52 52 0 0 1-14 54A50 50 0 0 1-84 40',
    TINT,
  ),
  path(
    'M-112 10Q-80 32-50 14Q-10 42 26 16Q70 30 100-2A36 36 0 0 1 58 48A52 52 0 0 1-14 54A50 50 0 0 1-84 40Q-104 32-112 10',
    '#0c3040',
    0.18,
  ),
  line('M-74-30q8-20 30-20M-10-62q22-16 44 0M-20-16q10 10 20 0M44-22q9 9 18 0M-62-2q8 8 16 0', LIGHT, 5, 0.3),
);
export const trunk = piece(
  'trunk',
  path(
    'M-84 0Q-38-24-34-130Q-42-340-28-600H34Q26-320 36-130Q40-26 88 0Q44 8 22-10Q0 14-24-8Q-46 8-84 0',
    TINT,
  ),
  path('M14-600H34Q26-320 36-130Q40-26 88 0Q44 8 22-10Q8-200 14-600', SHADE, 0.16),
  line('M-12-50Q-20-140-12-210M2-250q-6-70 0-130M-16-350v-90', SHADE, 4, 0.16),
);
export const tree = piece(
  'tree',
  oval(0, 0, 70, 9, SHADE, 0.13),
  path('M-30 0Q-12-20-14-96L-52-150L-38-156L-4-120L26-166L40-156L14-100Q12-20 32 0Z', '#8a5a3c'),
  line('M2-20q-4-30 0-60', SHADE, 4, 0.18),
  foliage(-50, -170, 0.7),
  foliage(54, -176, -0.7),
  foliage(0, -226, 0.9),
);
export const fruit = piece(
  'fruit',
  [
    [-84, -170],
    [-40, -236],
    [-20, -176],
    [30, -260],
    [50, -200],
    [92, -164],
  ].map(([x, y]) => [circle(x, y, 10, TINT), circle(x - 3, y - 3, 3, WHITE, 0.6)]),
);
export const pine = piece(
  'pine',
  path('M-9 0V-40H9V0Z', '#6b4636'),
  path(
    'M0-230Q20-186 46-160L28-158Q44-122 68-100L44-98Q60-58 88-34Q0-12-88-34Q-60-58-44-98L-68-100Q-44-122-28-158L-46-160Q-20-186 0-230',
    TINT,
  ),
  path(
    'M0-230Q20-186 46-160L28-158Q44-122 68-100L44-98Q60-58 88-34Q44-24 8-23Q22-120 0-230',
    '#0c2440',
    0.18,
  ),
);
export const bush = piece(
  'bush',
  path('M-70 0A30 30 0 0 1-54-48A36 36 0 0 1 10-62A30 30 0 0 1 54-42A24 24 0 0 1 70 0Z', TINT),
  path('M-76-14Q-30-4 0-18Q40-4 77-18Q77-6 70 0H-70Z', '#0c3040', 0.16),
  line('M-38-50q10-16 28-14M20-46q12-4 20 6M-14-32q7 7 14 0', LIGHT, 4, 0.3),
);
export const leaf = piece(
  'leaf',
  path('M0 0C-50-30-44-110 0-160C44-110 50-30 0 0', TINT),
  path('M0 0C50-30 44-110 0-160', '#062e2c', 0.18),
  line('M0 0V-140M-24-48L0-24L24-48M-25-82L0-56L25-82M-16-110L0-90L16-110', LIGHT, 2.5, 0.35),
);
export const plant = piece(
  'plant',
  [-66, 64, -34, 34, 0].map((turn) => leaf(0, 0, 1 - Math.abs(turn) / 260, undefined, turn)),
);
export const grass = piece(
  'grass',
  path('M-14 0Q-14-12-22-20Q-8-17-5-7Q-6-22 1-32Q7-20 6-7Q11-18 22-21Q14-12 14 0Z', TINT),
);
export const blossom = piece(
  'blossom',
  times(5, (i) => turned(i * 72, 0, 0, oval(0, -12, 8, 11, TINT))),
  circle(0, 0, 6, '#ffd23f'),
);
export const flower = piece(
  'flower',
  line('M0 0Q4-24 0-46', '#3f9450', 4),
  path('M2-8Q6-28 22-28Q20-10 2-8', '#3f9450'),
  blossom(0, -50, 0.8),
);
export const sunflower = piece(
  'sunflower',
  line('M0 0Q6-70 0-140', '#3f9450', 7),
  leaf(2, -40, 0.32, '#4aa558', 56),
  leaf(2, -70, 0.3, '#4aa558', -56),
  times(6, (i) => turned(i * 30, 0, -150, oval(0, -150, 7, 38, i % 2 ? '#ffb92e' : '#ffd43f'))),
  circle(0, -150, 17, '#7a4a2a'),
);
export const mushroom = piece(
  'mushroom',
  path('M-8-24L-11 0Q0 5 11 0L8-24Z', '#fff1d6'),
  path('M-28-22Q-24-52 0-52T28-22Q0-14-28-22', TINT),
  line('M-13-33h.1M3-42h.1M14-29h.1', WHITE, 8),
);
export const reeds = piece(
  'reeds',
  line('M0 0Q-2-60-14-110M10 0Q12-70 20-130M20 0Q28-40 44-80', '#3c8a56', 4),
  line('M-10-92l-6-26M18-112l4-28M38-66l9-20', '#8a5236', 11),
  path('M-6 0Q-14-50-42-78Q-22-30-18 0ZM22 0Q36-36 66-48Q42-24 34 0Z', '#4fa85e'),
);
const frond = piece(
  'frond',
  path('M0 0Q70-66 160 14L128 2L122 18L98-6L88 12L68-10L54 8L40-8Z', TINT),
  line('M8-4Q76-40 140 0', LIGHT, 2.5, 0.3),
);
export const palm = piece(
  'palm',
  path('M-20 0Q-14-170 32-300L52-294Q14-160 20 0Z', '#b07a4a'),
  line('M-16-40l32 5M-12-90l28 6M-4-140l25 7M5-190l23 7M17-240l20 7', '#7d5034', 4),
  [-56, -14, 30].map((turn) => [
    frond(42, -300, 1, undefined, turn),
    frond(42, -300, -0.95, undefined, -turn),
  ]),
  line('M30-288h.1M54-284h.1', '#6b4028', 24),
);
export const vine = piece(
  'vine',
  line('M0 0Q-16 60 2 110T0 220', '#2e7049', 5),
  times(6, (i) => leaf(i < 2 ? -5 : 6, 30 + i * 37, 0.2, undefined, i % 2 ? 125 : -125)),
);
export const cactus = piece(
  'cactus',
  oval(0, 0, 46, 7, SHADE, 0.14),
  line('M0-18V-170', TINT, 40),
  line('M-10-70Q-54-66-52-124M10-96Q54-92 52-150', TINT, 26),
  dashed('M-8-10V-174M8-10V-174M-52-96v-30M52-120v-32', LIGHT, 2.5, '8 8', 0.45),
  blossom(6, -190, 0.7, '#ff7fa6'),
);
export const pot = piece(
  'pot',
  plant(0, -40, 0.45, '#3f9f62'),
  path('M-26-40H26L19 0H-19Z', TINT),
  line('M-26-40H26', TINT, 12),
  line('M-22-31H22', SHADE, 3, 0.2),
);

export const PETALS = ['#ff7fa6', WHITE, '#ffb03a', '#b48cf0'];
export const tufts = (color, box = [0, 530, 1000, 160]) =>
  scatter(13, box, (x, y, size) => grass(x, y, size * 0.75, color));
export const flowers = (count, box, scale = 1) =>
  scatter(count, box, (x, y, size, i) => flower(x, y, size * scale, PETALS[i % 4]));
/** A far line of trees, as one scalloped shape down to the ground. */
export const treeLine = (y, color) =>
  path(
    `M-20 560V${y}${'a44 44 0 0 1 76-14a34 34 0 0 1 56 20a40 40 0 0 1 68-14a28 28 0 0 1 44 8'.repeat(5)}V560Z`,
    color,
  );
/** Dark leaves in the two near corners, which give the picture its depth. */
export const cornerLeaves = (color, left = '#ff7fa6', right = '#ffb03a') => [
  plant(24, 722, 0.9, color),
  plant(980, 724, -0.85, color),
  blossom(44, 660, 1.1, left),
  blossom(96, 684, 0.8, left),
  blossom(950, 668, 1.1, right),
  blossom(904, 690, 0.75, right),
];

export const bareTree = piece(
  'bare-tree',
  path('M-70 0Q-20-40-34-170Q-50-260-10-330L20-320Q4-250 30-170Q24-40 76 0Q30 6 6-10Q-24 8-70 0', TINT),
  line(
    'M0-310Q-10-390-70-420Q-110-440-96-480M6-316Q60-380 50-450Q50-490 84-510M10-220Q90-240 130-300Q150-330 186-316M-26-240Q-100-250-130-320',
    TINT,
    17,
  ),
  line('M-60-416Q-30-460-40-500M54-410q50 0 70-40M116-284q-16-40 0-70M-104-282q-40 6-66-16', TINT, 8),
);
