import type { Story } from '../../model/story.js';
import type { Part, Player, PlayerHost } from './player.js';

export interface PartModule {
  createPart(player: Player): Part;
}

export interface OptionalPart {
  /** Asked as each story loads. The part then stays in that player, through other stories too. */
  wanted(story: Story, host: PlayerHost): boolean;
  load(): Promise<PartModule>;
}

/** Parts that only some stories or pages need, a row each. Such a story is ready once they have come. */
export const OPTIONAL_PARTS: OptionalPart[] = [
  { wanted: ({ voices }) => !!voices?.length, load: () => import('./controllers/recorded-voices.js') },
  {
    wanted: ({ actors }) => [...actors.values()].some(({ personalised }) => personalised),
    load: () => import('./heroes/hero-picker.js'),
  },
  { wanted: (_, host) => !!host.ratingsAddress, load: () => import('./controllers/remote-ratings.js') },
  {
    wanted: (_, host) => (host.server ?? host.chosen?.server) !== undefined,
    load: () => import('./class/offer.js'),
  },
];
