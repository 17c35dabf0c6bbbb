import { degrees, type Move } from './move.js';

export const cry: Move = ({ body, facing, hasFace, animate, effect }) => {
  if (!hasFace) effect('cryingFace');
  animate(body, { rotate: degrees(0, 8 * facing, 8 * facing, 8 * facing, 0) }, 2);
  animate(body, { scale: ['1 1', '1.03 0.92', '1.02 0.96', '1.03 0.91', '1 1'] }, 2, { beats: 3 });
  return 2.1;
};
