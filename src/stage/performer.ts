// The names that the player still imports.
export { animatorFor } from './animate.js';
export { runMove as perform } from './run-move.js';
export type { Venue } from './venue.js';
