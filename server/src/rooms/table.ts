import type { Services } from '../services.js';
import type { RoomType } from './room-type.js';

/** Each type of room, by the name that pages ask for. */
export const ROOM_TYPES: Record<string, (services: Services) => RoomType> = {};
