import { CLASS_ROOM } from '../../../src/online/class-protocol.js';
import { WORDS_ROOM } from '../../../src/online/words-protocol.js';
import { classRoom } from '../class/room.js';
import type { Services } from '../services.js';
import { wordsRoom } from '../words/room.js';
import type { RoomType } from './room-type.js';

/** Each type of room, by the name that pages ask for. */
export const ROOM_TYPES: Record<string, (services: Services) => RoomType> = {
  [WORDS_ROOM]: wordsRoom,
  [CLASS_ROOM]: classRoom,
};
