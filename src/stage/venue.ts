import type { Scenery } from './scenery.js';
import type { Stage } from './stage.js';

/** Where a move plays. */
export interface Venue extends Scenery {
  stage: Stage;
}
