import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { localUrl, networkUrls } from '../http/addresses.js';
import type { Settings } from '../settings/table.js';
import { LiveRoom } from './live-room.js';
import { LIVE_ROOM, type Rooms } from './rooms.js';

async function sharing(settings: Settings): Promise<ServerOptions> {
  if (!settings['redis.url']) return {};
  const { connectToRedis } = await import('./redis.js');
  const url = settings['redis.processUrl'] ?? networkUrls(settings)[0] ?? localUrl(settings);
  return {
    ...(await connectToRedis(settings['redis.url'])),
    publicAddress: url.replace(/^\w+:\/\/|\/$/g, ''),
  };
}

/** Refuses a socket before its handshake, unless the rooms' route gave it a reservation. */
function hasReservation({ req }: { req: IncomingMessage }): boolean {
  const [, roomId, sessionId] = /\/([\w-]{9})\?sessionId=([\w-]{9})$/.exec(req.url!) ?? [];
  const room = matchMaker.getLocalRoomById(roomId!);
  return room instanceof LiveRoom && room.hasReservedSeat(sessionId!);
}

/** Gives Colyseus the server's sockets. It gives the function that stops it. */
export async function startColyseus(http: HttpServer, rooms: Rooms, settings: Settings) {
  // Colyseus adds its matchmaking routes to the server that it is given. They have no limit of size, rate or
  // origin, so it gets one that never listens, and only the sockets are passed on.
  const sockets = createServer();
  const transport = new WebSocketTransport({
    server: sockets,
    maxPayload: Math.max(1024, ...[...rooms.types.values()].map((type) => type.maxMessageBytes)),
    pingInterval: 5000,
    pingMaxRetries: 3,
    verifyClient: hasReservation,
  });
  const colyseus = new Server({
    ...(await sharing(settings)),
    transport,
    greet: false,
    gracefullyShutdown: false,
    // Its errors here are about what a visitor sent, and would repeat it in the terminal.
    logger: { debug() {}, info() {}, trace() {}, warn() {}, error() {} },
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
  });
  // A function, because Colyseus copies the options.
  colyseus.define(LIVE_ROOM, LiveRoom, { services: () => rooms } as never);
  await matchMaker.accept();
  http.on('upgrade', (...args) => sockets.emit('upgrade', ...args));
  sockets.emit('listening');
  return () => colyseus.gracefullyShutdown(false);
}
