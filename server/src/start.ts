import { withPupilsPage } from './class/pupils-page.js';
import { answerWith } from './http/answer.js';
import { listen } from './http/listener.js';
import { serveSite } from './http/site.js';
import { ROUTES } from './http/table.js';
import { startColyseus } from './rooms/colyseus.js';
import { Rooms } from './rooms/rooms.js';
import { ROOM_TYPES } from './rooms/table.js';
import type { Settings } from './settings/table.js';
import { openDatabase } from './storage/database.js';
import { RoomStore } from './storage/room-store.js';

const LONGEST_SWEEP_SECONDS = 60;

/** Starts everything, and gives the function that stops it. */
export async function start(settings: Settings, dataFolder: string): Promise<() => Promise<void>> {
  const database = openDatabase(dataFolder, settings['database.journal']);
  const rooms = new Rooms(new RoomStore(database), settings['limit.storedRooms']);
  const services = { settings, database, rooms };
  for (const [name, makeType] of Object.entries(ROOM_TYPES)) rooms.types.set(name, makeType(services));
  const routes = ROUTES.map((makeRoute) => makeRoute(services));

  rooms.store.removeExpired();
  const idleTimes = [...rooms.types.values()].map((type) => type.idleSeconds);
  const sweeper = setInterval(
    () => rooms.store.removeExpired(),
    1000 * Math.min(LONGEST_SWEEP_SECONDS, ...idleTimes),
  );

  const http = await listen(settings);
  const answer = answerWith(routes, settings, withPupilsPage(serveSite(settings.site)));
  const started = startColyseus(http, rooms, settings);
  http.on('request', (request, response) =>
    started.then(
      () => answer(request, response),
      () => response.destroy(),
    ),
  );
  const stopColyseus = await started;

  return async () => {
    clearInterval(sweeper);
    http.close().closeAllConnections();
    await stopColyseus();
    database.close();
  };
}
