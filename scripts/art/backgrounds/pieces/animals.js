// Small creatures for a child to find. They have no outline, so that none is taken for an actor.
import { INK, SHADE, TINT, WHITE, circle, line, mirrored, oval, path, piece } from '../draw.js';

export const butterfly = piece(
  'butterfly',
  path('M0 0Q-26-28-22-2Q-18 18 0 2Q18 18 22-2Q26-28 0 0', TINT),
  line('M-14-6h.1M14-6h.1', WHITE, 5),
  line('M0-6V8', INK, 3),
);
export const bird = piece(
  'bird',
  path('M-28-22L-12-18Q-4-20 0-30Q10-42 20-28Q24-2 0-2Q-18-2-28-22', TINT),
  path('M20-30l9 4l-9 3Z', '#ffb03a'),
  path('M-12-16Q0-20 6-16Q0-4-12-16', SHADE, 0.22),
  line('M13-29h.1', INK, 4),
  line('M0-2v4M7-3v5', INK, 2),
);
export const owl = piece(
  'owl',
  path('M-20-56L-8-48H8L20-56Q32-4 0 0Q-32-4-20-56', '#b98a64'),
  oval(0, -14, 13, 13, '#f0d8b0'),
  mirrored(0, circle(-10, -35, 10, '#fff6d6'), circle(-9, -35, 5, INK)),
  path('M-4-29h8L0-21Z', '#ff9f2e'),
);
export const squirrel = piece(
  'squirrel',
  path('M-6 0Q-44-4-34-36Q-50-44-38-60Q-10-72-10-36Z', '#e08a48'),
  path('M-14 0Q-18-28 2-34L2-54L11-45Q28-42 28-32Q22-26 16-26Q22-10 18 0Z', '#c46a34'),
  oval(12, -14, 5, 10, '#ffe2b8'),
  line('M17-38h.1', INK, 4),
  circle(23, -18, 6, '#7a4a2a'),
);
export const cat = piece(
  'cat',
  path('M-40 0Q-46-38-6-38Q14-38 22-28L24-44L34-34L46-42L48-24Q54 0 30 0Z', TINT),
  line('M-38-6Q-58 0-50 20', TINT, 9),
  line('M-26-32l4 12M-12-36l2 13M2-35v11', SHADE, 4, 0.2),
  line('M25-17q3 4 7 0M38-17q3 4 7 0', INK, 2),
);
export const hen = piece(
  'hen',
  line('M-4-8V2M6-8V2', '#f09a2e', 3),
  line('M12-55h.1M19-56h.1M24-36h.1', '#e8484c', 8),
  path('M-30-42Q-14-28 4-32Q4-54 17-53Q28-50 25-30Q24-6 0-6Q-28-6-30-42', TINT),
  path('M25-47l9 4l-9 4Z', '#f09a2e'),
  line('M18-44h.1', INK, 4),
  line('M-14-24q10 12 22 0', SHADE, 3, 0.18),
);
export const duck = piece(
  'duck',
  oval(0, 0, 36, 5, WHITE, 0.45),
  path('M-28-22Q-12-14 4-18Q-2-42 14-42Q30-40 22-18Q32 0 8 0H-10Q-26-2-28-22', TINT),
  path('M23-35l13 4l-13 5Z', '#ff8f2e'),
  line('M16-33h.1', INK, 4),
  line('M-12-11q8 7 18 0', SHADE, 2.5, 0.18),
);
export const fish = piece(
  'fish',
  path('M-18 0L-36-14Q-31 0-36 14ZM-22 0Q4-30 28 0Q4 26-22 0', TINT),
  line('M-4-11q-5 10 0 20M7-12q-4 12 0 22', WHITE, 3.5, 0.7),
  line('M17-3h.1', INK, 4),
);
export const crab = piece(
  'crab',
  mirrored(
    0,
    line('M-14-6l-14 6M-16-11l-15 1M-14-18l-12-10M-6-22v-8', '#e8584a', 4),
    path('M-24-26q-14-4-8-18l6 8l6-7q6 12-4 17', '#e8584a'),
    circle(-6, -31, 4.5, WHITE),
    circle(-6, -31, 2, INK),
  ),
  oval(0, -13, 19, 12, '#f4705a'),
  line('M-5-13q5 5 10 0', INK, 2),
);
export const snail = piece(
  'snail',
  path('M-24 0Q0-10 14-8Q14-26 24-22Q32-4 20 0Z', '#f5d79c'),
  line('M19-22l-2-9M24-22l4-8', '#f5d79c', 2.5),
  circle(-2, -18, 15, TINT),
  line('M-2-18q6 0 4 6q-12 4-12-8q4-10 16-6', SHADE, 2.5, 0.3),
);
export const bat = piece(
  'bat',
  mirrored(
    0,
    path('M0-6L-7-15L-9-4Q-24-20-44-6Q-32-6-30 6Q-20-2-14 10Q-8 6 0 14Z', TINT),
    circle(-4, -1, 2, '#ffe680'),
  ),
);
export const mouseHole = piece(
  'mouse-hole',
  path('M-20 0V-18a20 20 0 0 1 40 0V0Z', '#5a3840'),
  line('M-11-20h.1M11-20h.1', '#c8a088', 15),
  line('M-11-20h.1M11-20h.1', '#ffb4bc', 8),
  oval(0, -9, 11, 9, '#c8a088'),
  line('M-4-11h.1M4-11h.1M0-5h.1', INK, 3),
);
export const sheep = piece(
  'sheep',
  line('M-12-12V0M12-12V0', INK, 5),
  path('M-22-12a11 11 0 0 1-4-20a13 13 0 0 1 22-9a13 13 0 0 1 24 6a13 13 0 0 1-2 24Z', '#fffdf4'),
  oval(27, -28, 10, 8, '#5a4662'),
  line('M29-30h.1', WHITE, 3),
);
