import { degrees, lifts, type Move } from './move.js';

export const laugh: Move = ({ body, facing, hasFace, animate, effect }) => {
  if (!hasFace) effect('laughingFace');
  animate(body, { rotate: degrees(0, -9 * facing, -9 * facing, -6 * facing, 0) }, 1.5);
  animate(body, { translate: lifts(0, 5, 0), scale: ['1 1', '0.97 1.04', '1 1'] }, 1.5, { beats: 7 });
  return 1.8;
};
