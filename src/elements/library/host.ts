import type { Ratings } from '../../reader/ratings.js';
import type { CuentoElement } from '../cuento-element.js';

/** What the library's controllers and views read of their element. */
export interface LibraryHost extends CuentoElement {
  readonly src?: string;
  readonly for?: string;
  readonly ratings?: Ratings;
  readonly ratingsUrl?: string;
  readonly server?: string;
  readonly history?: boolean;
}
