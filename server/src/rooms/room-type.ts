/** What a type of room may know of the room, beyond its data. */
export interface RoomContext {
  code: string;
  /** The members who have a page open now. */
  connected: ReadonlySet<string>;
}

/**
 * The rules of one type of room. `Data` is plain JSON, and no method changes it: each gives the next, or throws
 * a `Refusal`. A `member` is the hash of a page's secret. `options` and `message` come unchecked from the network.
 */
export interface RoomType<Data = unknown, Event = unknown> {
  /** Of `Data`'s format. A room of a later version is not opened. */
  version: number;
  /** A room that has not changed for so long is deleted. */
  idleSeconds: number;
  /** For one message on the socket. */
  maxMessageBytes: number;
  create(member: string, options: unknown): Data;
  admit(data: Data, member: string, options: unknown): Data;
  /** One who stops being a member is disconnected. */
  isMember(data: Data, member: string): boolean;
  /** `null` deletes the room. */
  receive(data: Data, member: string, message: unknown, room: RoomContext): Data | null;
  /** All that this member is sent, whenever it differs from the last. */
  view(data: Data, member: string, room: RoomContext): unknown;
  /** Something that the server itself tells the room, through `Rooms.tell`. */
  hear?(data: Data, event: Event, room: RoomContext): Data;
  /** An event to hear at a time to come, even after a restart. */
  alarm?(data: Data): { at: number; event: Event } | undefined;
  /** Side effects, once a change is stored. */
  changed?(before: Data, after: Data, room: RoomContext): void;
}
