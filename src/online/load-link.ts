/** The code that talks to a server, with Colyseus's client. Import only types from room-link.ts itself. */
export const loadRoomLink = (): Promise<typeof import('./room-link.js')> => import('./room-link.js');
