import type { RatingsClient } from '../../../reader/ratings-client.js';
import { ratingsClientFor } from '../../remote-ratings.js';
import type { Part, Player } from '../player.js';

/** With a `ratings-url`, its own or its library's, the player asks there for figures and sends its votes there. */
export function createPart({ host }: Player): Part {
  const client = (): RatingsClient | undefined => ratingsClientFor(host, host.ratingsAddress);
  for (const type of ['cuento-rating', 'cuento-rating-change'] as const) {
    host.addEventListener(type, (event) => {
      const { storyId, readingId, stars } = event.detail;
      // By then the page has said whether the vote may be kept in this browser.
      queueMicrotask(() => {
        const records = event.defaultPrevented ? host.hub.memory : host.records;
        client()?.vote({ storyId, readingId, stars }, type === 'cuento-rating-change', records);
      });
    });
  }
  return { prepare: ({ loaded }) => client()?.ask([loaded.id]) };
}
