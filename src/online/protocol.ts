// What a page and the server say to each other about a room of any type.

/** `POST` here creates a room, and `POST` to `ROOMS_PATH/CODE` joins one. */
export const ROOMS_PATH = 'cuento/v1/rooms';

/** No vowels, so that a code never spells a word, and no digit that looks like another character. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ234679';
export const CODE_LENGTH = 6;

/** A code as it is stored, from one typed in any case, with spaces or hyphens. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

export interface EntryRequest {
  type: string;
  /** Made up by the page and kept there. Whoever presents it again is the same member. */
  secret: string;
  /** What this type of room asks of a newcomer. A member who returns leaves it out. */
  options?: unknown;
}

export interface Entry {
  code: string;
  /** The server's address for other devices, when the page's own is of no use to them. */
  publicUrl?: string;
  /** Colyseus's, for opening the socket. */
  reservation: unknown;
}

/** Why something was refused. A type of room adds codes and fields of its own. */
export interface Refused {
  code: string;
  message?: string;
  [detail: string]: unknown;
}

/** What a page sends on the socket, as bytes of JSON. */
export interface RoomRequest {
  id: number;
  message?: unknown;
}

/** It follows the `view` that shows the request's effect, which is stored by then. */
export interface RoomReply {
  id: number;
  refused?: Refused;
}
