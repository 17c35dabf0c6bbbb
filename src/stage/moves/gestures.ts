import { degrees, lifts, type Move } from './move.js';

export const nod = (({ body, animate }) => {
  animate(body, { translate: lifts(0, 3, 0), scale: ['1 1', '0.98 1.03', '1 1'] }, 0.6, { beats: 2 });
  return 0.6;
}) satisfies Move;

export const ponder: Move = ({ body, facing, animate }) =>
  animate(body, { rotate: degrees(0, -6 * facing, -6 * facing, 0) }, 2);

/** Stiff as a robot, like the speech that follows. */
export const stiffen: Move = ({ body, animate }) => {
  animate(body, { rotate: degrees(0, -7, -7, 7, 7, 0) }, 0.7, { ease: 'linear', beats: 2 });
  return 0.7;
};

export const sound: Move = (cue) => {
  cue.effect('notes');
  return nod(cue);
};

export const twirl: Move = ({ body, animate, effect }) => {
  effect('puff');
  animate(body, { scale: ['0 1', '1 1', '-1 1', '1 1'] }, 0.7);
  return 0.9;
};

/** Leans toward what it has turned to. */
export const glance: Move = ({ body, facing, animate }) => {
  animate(body, { rotate: degrees(0, 5 * facing, 5 * facing, 0) }, 0.8);
  return 0.8;
};

/** Bends down, to pick something up or to leave it. */
export const lift: Move = ({ body, facing, animate }) => {
  animate(body, { rotate: degrees(0, 9 * facing, 0), scale: ['1 1', '1.04 0.9', '1 1'] }, 0.6);
  return 0.7;
};

export const tremble: Move = ({ body, animate }) => {
  const shake = { translate: ['0 0', '-2.5% 0', '2.5% 0', '0 0'], rotate: degrees(0, -1.5, 1.5, 0) };
  animate(body, shake, 1.4, { ease: 'linear', beats: 12 });
  animate(body, { scale: ['1 1', '0.96 0.95', '0.96 0.95', '1 1'] }, 1.4);
  return 1.5;
};

export const wave: Move = ({ body, facing, animate, effect }) => {
  effect('wavingHand');
  animate(body, { rotate: degrees(0, -6 * facing, 3 * facing, 0), translate: lifts(0, 3, 0) }, 1.5, {
    beats: 3,
  });
  return 1.6;
};
