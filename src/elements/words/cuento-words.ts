import type { PropertyDeclarations } from 'lit';
import { LazyElement } from '../lazy-element.js';

declare module '../events.js' {
  interface CuentoEventDetails {
    'cuento-words-end': { players: { name: string; score: number }[]; winners: number[] };
  }
}

/**
 * Palabras, the game of crossed words in Spanish, for two to four people or against the computer.
 *
 * @tag cuento-words
 * @attr {string} lang - Language of the controls.
 * @attr {'light' | 'dark'} theme - Overrides the system's colour scheme.
 *
 * @fires cuento-words-end - A game ended.
 * @fires cuento-error - The dictionary, or a file that an attribute names, cannot be used.
 *
 * @csspart frame - The whole element.
 * @csspart menu - What shows before a game.
 * @csspart code - The code of a game on a server.
 * @csspart table - A game.
 * @csspart board - Its board.
 * @csspart square - One of the board's squares.
 * @csspart tile - A tile.
 * @csspart rack - The player's tiles.
 * @csspart score - A player's name and score.
 * @csspart message - The score of the play being tried, or why it is refused.
 * @csspart dialog - A question over the table.
 * @csspart button - A button.
 */
export class CuentoWords extends LazyElement {
  static override properties: PropertyDeclarations = {
    server: {},
    tiles: {},
    board: {},
    addWords: { attribute: 'add-words' },
    banWords: { attribute: 'ban-words' },
  };

  /** URL of a `cuento-server`. With one, the menu also creates and joins games by code. */
  server?: string;
  /** URL of a CSV file of tiles, with the columns `letra,puntos,cantidad`. */
  tiles?: string;
  /** URL of a CSV file with a cell for each square. */
  board?: string;
  /** URL of a list of words that are allowed besides the dictionary's. */
  addWords?: string;
  /** URL of a list of words that nobody may play. */
  banWords?: string;

  /** @internal */
  protected loadCode(): Promise<typeof import('./set-up.js')> {
    return import('./set-up.js');
  }
}
