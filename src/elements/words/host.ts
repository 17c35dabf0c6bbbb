import type { CuentoElement } from '../cuento-element.js';

/** What the game's controllers and views read of their element. */
export interface WordsHost extends CuentoElement {
  readonly server?: string;
  readonly tiles?: string;
  readonly board?: string;
  readonly addWords?: string;
  readonly banWords?: string;
}
