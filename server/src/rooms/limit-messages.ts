import { Protocol, type Client } from '@colyseus/core';

const WINDOW_MS = 5000;
const MAX_MESSAGES_PER_WINDOW = 100;
const TOO_BIG = 1009;
const POLICY_VIOLATION = 1008;

/** Not `ROOM_DATA`, whose MessagePack can claim an array of any length in five bytes. */
const USED_KINDS: unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.ROOM_DATA_BYTES];

/**
 * Closes a socket that sends too much, or what is no message of ours. It stands before Colyseus's own listener,
 * which decodes first and lets some errors of decoding end the process.
 */
export function limitMessages(client: Client, maxBytes: number): void {
  const socket = client.ref;
  const emit = socket.emit.bind(socket);
  let windowEnd = 0;
  let count = 0;
  let isClosed = false;

  function close(code: number): boolean {
    isClosed = true;
    client.leave(code);
    return false;
  }

  socket.emit = (event: string, ...args: [Buffer]) => {
    if (event !== 'message') return emit(event, ...args);
    if (isClosed) return false;
    const [bytes] = args;
    if (Date.now() > windowEnd) [windowEnd, count] = [Date.now() + WINDOW_MS, 0];
    if (bytes.length > maxBytes) return close(TOO_BIG);
    if (++count > MAX_MESSAGES_PER_WINDOW || !USED_KINDS.includes(bytes[0])) return close(POLICY_VIOLATION);
    try {
      return emit(event, ...args);
    } catch {
      return close(POLICY_VIOLATION);
    }
  };
}
