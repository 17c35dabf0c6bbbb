import { z } from 'zod/v4';
import { ROOMS_PATH, tidyCode, type Entry } from '../../../src/online/protocol.js';
import { publicUrl } from '../http/addresses.js';
import type { Reply, Route } from '../http/route.js';
import { RateLimit } from '../rate-limit.js';
import { checked, Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { memberOf } from './code.js';

const ENTRY = z.object({
  type: z.string().max(40),
  secret: z.string().regex(/^[\w-]{22,128}$/),
  options: z.unknown(),
});

export function roomsRoute({ rooms, settings }: Services): Route {
  const creations = new RateLimit(settings['limit.rooms'], 3600);
  const wrongCodes = new RateLimit(settings['limit.wrongCodes'], 300);
  const entries = new RateLimit(60, 60);

  async function enter(code: string, member: string, options: unknown, status: number): Promise<Reply> {
    await entries.spend(member);
    const reservation = await rooms.enter(code, member, options);
    return { status, json: { code, publicUrl: publicUrl(settings), reservation } satisfies Entry };
  }

  return {
    path: new RegExp(`^/${ROOMS_PATH}(?:/([^/]+))?$`),
    isForOtherSites: true,
    async POST({ address, params: [typedCode], json }) {
      const { type, secret, options } = checked(ENTRY, await json());
      const member = memberOf(secret);
      if (typedCode === undefined) {
        await creations.spend(address);
        return enter(rooms.create(type, member, options), member, undefined, 201);
      }

      const code = tidyCode(typedCode);
      const record = rooms.find(code, type);
      // A whole school shares an address: only wrong codes count, and a member is never kept out.
      if (!record || !rooms.hasMember(record, member)) {
        await wrongCodes.spend(address);
        if (!record) throw new Refusal('unknown-room', 404);
        await wrongCodes.refund(address);
        if (options === undefined && !rooms.isNewer(record)) throw new Refusal('not-a-member', 403);
      }
      return enter(code, member, options, 200);
    },
  };
}
