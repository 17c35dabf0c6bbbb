import { z } from 'zod/v4';
import type { RoomRequest } from '../../../src/online/protocol.js';

const REQUEST = z.object({ id: z.int(), message: z.unknown() });

/** Nothing for what no page of ours would send. */
export function readRequest(bytes: Buffer): RoomRequest | undefined {
  try {
    return REQUEST.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}
