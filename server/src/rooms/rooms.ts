import { matchMaker } from '@colyseus/core';
import type { Refused } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import type { RoomRecord, RoomStore } from '../storage/room-store.js';
import { newCode } from './code.js';
import type { Opening } from './live-room.js';
import type { RoomType } from './room-type.js';

export const LIVE_ROOM = 'room';

const ATTEMPTS = 4;

type Listing = Awaited<ReturnType<typeof matchMaker.getRoomById>>;

/** The stored rooms, by code. It makes one live, in this process, unless it already is in any. */
export class Rooms {
  readonly types = new Map<string, RoomType>();
  /** So that members who come back together wait for one live room. */
  private readonly opening = new Map<string, Promise<Listing>>();

  constructor(
    readonly store: RoomStore,
    private readonly maxRooms: number,
  ) {}

  /** Gives the new room's code. */
  create(typeName: string, member: string, options: unknown): string {
    const type = this.types.get(typeName);
    if (!type) throw new Refusal('bad-request', 400, { message: 'type: no such type of room' });
    if (this.store.count() >= this.maxRooms) throw new Refusal('server-full', 503);
    const expiresAt = Date.now() + type.idleSeconds * 1000;
    const data = type.create(member, options);
    for (;;) {
      const code = newCode();
      if (this.store.add({ code, type: typeName, version: type.version, liveId: null, expiresAt, data }))
        return code;
    }
  }

  /** A room of another type is as unknown as one that never was. */
  find(code: string, typeName: string): RoomRecord | undefined {
    const record = this.store.find(code);
    return record?.type === typeName && this.types.has(typeName) ? record : undefined;
  }

  /** False too for a room that this server is too old to read. */
  hasMember(record: RoomRecord, member: string): boolean {
    return !this.isNewer(record) && this.types.get(record.type)!.isMember(record.data, member);
  }

  isNewer({ type, version }: RoomRecord): boolean {
    return version > this.types.get(type)!.version;
  }

  /** Admits a newcomer, and gives any member the reservation that opens a socket. */
  enter(code: string, member: string, options: unknown) {
    return this.withLiveRoom(code, async (listing) => {
      await this.call(listing, 'admit', [member, options]);
      const { sessionId } = await matchMaker.reserveSeatFor(listing, { member });
      const { name, roomId, processId, publicAddress } = listing;
      return { sessionId, room: { name, roomId, processId, publicAddress } };
    });
  }

  /** Has the room's type `hear` an event. It throws the type's refusal. */
  tell(code: string, event: unknown): Promise<void> {
    return this.withLiveRoom(code, (listing) => this.call(listing, 'tell', [event]));
  }

  private async call({ roomId }: Listing, method: 'admit' | 'tell', args: unknown[]): Promise<void> {
    const refused: Refused | undefined = await matchMaker.remoteRoomCall(roomId, method, args);
    if (!refused) return;
    const { code, status, ...details } = refused;
    throw new Refusal(code, status as number, details);
  }

  /** A live room may close, or its process die, between finding it and using it. */
  private async withLiveRoom<Result>(
    code: string,
    use: (listing: Listing) => Promise<Result>,
  ): Promise<Result> {
    let failure: unknown;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const listing = await this.liveRoom(code);
      try {
        return await use(listing);
      } catch (error) {
        if (error instanceof Refusal && error.code !== 'offline') throw error;
        failure = error;
      }
    }
    throw failure;
  }

  private liveRoom(code: string): Promise<Listing> {
    const listing = this.opening.get(code) ?? this.findOrOpen(code).finally(() => this.opening.delete(code));
    this.opening.set(code, listing);
    return listing;
  }

  private async findOrOpen(code: string): Promise<Listing> {
    const record = this.store.find(code);
    if (!record) throw new Refusal('unknown-room', 404);
    if (this.isNewer(record)) throw new Refusal('newer-version');
    const listing = record.liveId && (await this.listingOf(record.liveId));
    if (listing) return listing;
    const opening: Opening = { code, formerLiveId: record.liveId };
    return (await matchMaker.createRoom(LIVE_ROOM, opening)) as Listing;
  }

  private async listingOf(liveId: string): Promise<Listing | undefined> {
    const own = matchMaker.getLocalRoomById(liveId);
    if (own) return own.listing;
    const listing = await matchMaker.getRoomById(liveId);
    if (!listing || listing.processId === matchMaker.processId) return;
    // Redis goes on listing the rooms of a process that was killed.
    return (await matchMaker.healthCheckProcessId(listing.processId)) ? listing : undefined;
  }
}
