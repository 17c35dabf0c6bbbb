import type { Game, SeatView } from './model.js';

/** The game less the other racks and the bag. With no seat, it is what an onlooker sees. */
export function viewFor({ players, bag, ...shared }: Game, seat?: number): SeatView {
  return {
    ...shared,
    ...(seat !== undefined && { seat }),
    rack: players[seat ?? -1]?.rack ?? [],
    players: players.map(({ rack, ...player }) => ({ ...player, tileCount: rack.length })),
    bagCount: bag.length,
  };
}
