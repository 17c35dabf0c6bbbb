import { z } from 'zod/v4';
import type { Reply, Route, RouteRequest } from '../http/route.js';
import { RateLimit } from '../rate-limit.js';
import { checked } from '../refusal.js';
import type { Services } from '../services.js';
import { Votes } from '../storage/votes.js';

// eslint-disable-next-line no-control-regex -- they are what it refuses
const STORY_ID = z.string().regex(/^[^\x00-\x1f\p{Cs}]{1,1000}$/u, 'expected 1 to 1000 printable characters');

const VOTE = z.object({
  storyId: STORY_ID,
  readingId: z.string().regex(/^[\w-]{7,64}$/, 'expected 7 to 64 letters, digits, - or _'),
  // WordPress takes "3" for 3.
  stars: z.preprocess(
    (stars) => (typeof stars === 'string' && /^\d$/.test(stars) ? +stars : stars),
    z.int().min(0).max(5),
  ),
});

const QUERY = z.object({ stories: z.array(STORY_ID).min(1).max(50) });

/** As in WordPress: `stories[]=a`, `stories[0]=a`, or `stories=a,b`. */
const storiesIn = ({ searchParams }: URL): string[] =>
  [...searchParams].flatMap(([key, value]) =>
    key === 'stories' ? value.split(/[\s,]+/).filter(Boolean) : /^stories\[\d*\]$/.test(key) ? value : [],
  );

/** What the WordPress plugin answers, for any site. */
export function ratingsRoute({ database, settings }: Services): Route {
  const votes = new Votes(database);
  const limit = new RateLimit(settings['limit.votes'], 3600);

  /** A replacement for a reading with no vote is its first, since it may have overtaken it. */
  async function vote({ json, address }: RouteRequest, replaces: boolean): Promise<Reply> {
    const cast = checked(VOTE, await json());
    if (!votes.has(cast.readingId)) await limit.spend(address);
    const isNew = votes.add(cast);
    if (!isNew && replaces) votes.replace(cast);
    return { status: isNew ? 201 : 200, json: votes.tallies([cast.storyId]) };
  }

  return {
    path: /^\/cuento\/v1\/ratings\/?$/,
    isForOtherSites: true,
    GET: ({ url }) => ({ json: votes.tallies(checked(QUERY, { stories: storiesIn(url) }).stories) }),
    POST: (request) => vote(request, false),
    PUT: (request) => vote(request, true),
  };
}
