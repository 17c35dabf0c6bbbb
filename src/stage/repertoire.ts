// The name that the player still imports.
export { runMove as perform } from './run-move.js';
