import type { WordsView } from '../../../online/words-protocol.js';
import type { QrCode } from '../../../sharing/qr-code.js';

/** Why entering a game failed. Each is the key of a text. */
export const PROBLEMS = [
  'unknown-room',
  'room-full',
  'not-a-member',
  'too-many-requests',
  'server-full',
  'newer-version',
  'short-code',
  'offline',
] as const;

export type Problem = (typeof PROBLEMS)[number];

/** What the menu of games by code holds. */
export interface OnlineForm {
  name: string;
  code: string;
  seats: number;
  isBusy: boolean;
  problem?: Problem;
}

/** How others get into the game. `isLocalOnly` says that no other device can open the address. */
export interface Invitation {
  code: string;
  address: string;
  qr?: QrCode;
  isLocalOnly: boolean;
}

/** The room that this page is in. */
export interface OnlineRoom {
  view: WordsView;
  invitation: Invitation;
  isReconnecting: boolean;
}
