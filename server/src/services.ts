import type { Rooms } from './rooms/rooms.js';
import type { Settings } from './settings/table.js';
import type { Database } from './storage/database.js';

/** What each route and each type of room is made with. */
export interface Services {
  settings: Settings;
  database: Database;
  rooms: Rooms;
}
