import { once, type EventEmitter } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { StartupError } from '../terminal.js';

/** What lets several processes find each other's live rooms. */
export async function connectToRedis(url: string) {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Neither class reports on its connections.
  const connections = [presence['pub'], presence['sub'], driver['_client']] as EventEmitter[];
  let lastReport = 0;
  try {
    await Promise.all(connections.map((connection) => once(connection, 'ready')));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError({
      es: `No se puede conectar con redis.url: ${message || code}`,
      en: `Cannot connect to redis.url: ${message || code}`,
    });
  }
  for (const connection of connections) {
    connection.on('error', (error: Error) => {
      if (Date.now() - lastReport < 60_000) return;
      lastReport = Date.now();
      console.error(`Redis: ${error.message}`);
    });
  }
  return { presence, driver };
}
