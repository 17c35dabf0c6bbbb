import birds from './cast/birds.js';
import bugs from './cast/bugs.js';
import children from './cast/children.js';
import creatures from './cast/creatures.js';
import family from './cast/family.js';
import farm from './cast/farm.js';
import forest from './cast/forest.js';
import giants from './cast/giants.js';
import herds from './cast/herds.js';
import jungle from './cast/jungle.js';
import largeAnimals from './cast/large-animals.js';
import magic from './cast/magic.js';
import pets from './cast/pets.js';
import poultry from './cast/poultry.js';
import royalty from './cast/royalty.js';
import school from './cast/school.js';
import sea from './cast/sea.js';
import space from './cast/space.js';
import tales from './cast/tales.js';
import trades from './cast/trades.js';
import travellers from './cast/travellers.js';
import uniforms from './cast/uniforms.js';

/** Every character's drawing by id. rig/figure.js says what a drawing holds. */
export const DRAWINGS = {
  ...birds,
  ...bugs,
  ...children,
  ...creatures,
  ...family,
  ...farm,
  ...forest,
  ...giants,
  ...herds,
  ...jungle,
  ...largeAnimals,
  ...magic,
  ...pets,
  ...poultry,
  ...royalty,
  ...school,
  ...sea,
  ...space,
  ...tales,
  ...trades,
  ...travellers,
  ...uniforms,
};
