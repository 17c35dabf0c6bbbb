import type { PropertyDeclarations } from 'lit';
import type { Ratings } from '../../reader/ratings.js';
import { LazyElement } from '../lazy-element.js';

/**
 * Shows stories as cards, and opens the chosen one in a player.
 *
 * @tag cuento-library
 * @attr {string} lang - Language of the controls.
 * @attr {string} hand-in - For its own player: see `cuento-player`.
 * @attr {'light' | 'dark'} theme - Overrides the system's colour scheme.
 * @slot - Without `src`, links to the stories. They show until the element loads.
 *
 * @fires cuento-library-load - The stories are known. It fires again when more of their guiones have been read.
 * @fires cuento-select - The reader chose a story. Cancel it to open the story yourself.
 * @fires cuento-error - The list of stories cannot be read.
 *
 * @csspart frame - The whole library.
 * @csspart search - The search field, there once the stories are many.
 * @csspart list - The grid of cards.
 * @csspart card - One story.
 * @csspart picture - Its cover.
 * @csspart title - Its title.
 * @csspart author - Who wrote it.
 * @csspart synopsis - What it is about.
 * @csspart age - The age that it is for.
 * @csspart rating - The mean of its votes.
 * @csspart endings - How many of its endings the reader found.
 * @csspart bookmark - The sign that a reading is under way.
 * @csspart message - What shows in place of cards.
 * @csspart error - What went wrong.
 * @csspart button - A button.
 * @csspart player - The player that opens in place where the page has none.
 *
 * @cssprop --cuento-card-width - The least width of a card. The player's properties apply too.
 */
export class CuentoLibrary extends LazyElement {
  static override properties: PropertyDeclarations = {
    src: {},
    for: {},
    ratings: { type: Object },
    ratingsUrl: { attribute: 'ratings-url' },
    server: {},
    history: { type: Boolean },
  };

  /** URL of a folder of stories, or of an index. */
  src?: string;
  /** The id of the player to drive. By default, the page's player that has no story of its own. */
  for?: string;
  /** The host's figures, shown in place of this browser's. */
  ratings?: Ratings;
  /** A `/cuento/v1/ratings` route to take figures from. The stories that it opens send their votes there. */
  ratingsUrl?: string;
  /** The address of a `cuento-server`. The stories that it opens offer to be read in class. */
  server?: string;
  /** Keeps the open story in the page's address, as `#cuento=ID`: Back returns to the cards, and a reload stays. */
  history?: boolean;

  /** @internal */
  protected loadCode(): Promise<typeof import('./set-up.js')> {
    return import('./set-up.js');
  }
}
