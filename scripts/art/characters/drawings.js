import children from './cast/children.js';
import creatures from './cast/creatures.js';
import family from './cast/family.js';
import giants from './cast/giants.js';
import magic from './cast/magic.js';
import pets from './cast/pets.js';
import royalty from './cast/royalty.js';
import school from './cast/school.js';
import space from './cast/space.js';
import tales from './cast/tales.js';
import trades from './cast/trades.js';
import uniforms from './cast/uniforms.js';

/** Every character's drawing by id. rig/figure.js says what a drawing holds. */
export const DRAWINGS = {
  ...children,
  ...creatures,
  ...family,
  ...giants,
  ...magic,
  ...pets,
  ...royalty,
  ...school,
  ...space,
  ...tales,
  ...trades,
  ...uniforms,
};
