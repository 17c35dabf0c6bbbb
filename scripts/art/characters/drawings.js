import children from './cast/children.js';
import family from './cast/family.js';
import pets from './cast/pets.js';
import tales from './cast/tales.js';

/** Every character's drawing by id. rig/figure.js says what a drawing holds. */
export const DRAWINGS = { ...children, ...family, ...pets, ...tales };
