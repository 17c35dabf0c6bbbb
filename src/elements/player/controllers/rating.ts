import type { EndStep } from '../../../model/step.js';
import { setVote, talliesOf, voteOf } from '../../../reader/ratings.js';
import { emit } from '../../events.js';
import { meanStars, starStyles } from '../../stars.js';
import type { Part, Player } from '../player.js';
import { isAccidental } from '../requests.js';
import { ratingStyles, ratingView } from '../views/rating.js';

/** A reading's one vote: given, changed, kept in this browser and told to the page. */
export class Rating implements Part {
  readonly #player: Player;
  /** By reading. The page may have cancelled them, and so kept them out of this browser. */
  readonly #given = new Map<string, number>();

  readonly styles = [starStyles, ratingStyles];
  readonly views: Part['views'] = {
    'cover-facts': () => this.#mean(),
    'ending-rating': (player) =>
      ratingView(player, {
        given: this.#vote,
        mean: this.#mean(),
        rate: (stars, event) => isAccidental(player, event) || this.#rate(stars),
      }),
  };

  constructor(player: Player) {
    this.#player = player;
  }

  get #vote(): number | undefined {
    const { host, store } = this.#player;
    const { readingId } = store.session!;
    return this.#given.get(readingId) ?? voteOf(host.records, readingId);
  }

  #mean(): unknown {
    const { host, store } = this.#player;
    const tally = talliesOf(host.records, host.hostRatings).get(store.session!.loaded.id);
    return tally && meanStars(host, tally);
  }

  #rate(stars: number): void {
    const { host, store } = this.#player;
    const { ids, loaded, text } = store.session!;
    const before = this.#vote;
    if (stars === before) return;
    const isKept = before === undefined || voteOf(host.records, ids.readingId) !== undefined;
    this.#given.set(ids.readingId, stars);
    const detail = { ...ids, title: text(loaded.title), stars, ending: (store.step as EndStep).ending };
    const isAllowed = emit(host, before === undefined ? 'cuento-rating' : 'cuento-rating-change', detail);
    // A page from before changes were possible cancels only the first vote, and means them all.
    if (isAllowed && isKept) setVote(host.records, ids.storyId, ids.readingId, stars);
    host.hub.changed();
  }
}
