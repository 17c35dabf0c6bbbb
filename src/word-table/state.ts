import type { GameError, Play, SeatView } from '../words/game/model.js';
import { centreOf, isSamePosition, type Position, type Tile } from '../words/rules/model.js';
import { layOut, slotsFor, takeBack, type Slot } from './rack.js';

export type Direction = 'across' | 'down';

/** Something to tell the player until they touch a tile. */
export interface Notice {
  key: GameError | 'no-hint' | 'no-tile' | 'not-accepted' | 'not-sent' | 'no-dictionary';
  words?: string[];
}

/** All that the table shows. */
export interface TableState {
  view: SeatView;
  slots: Slot[];
  /** The slot in the player's hand, waiting for a square. */
  selected?: number;
  /** The square that has the keyboard. */
  cursor: Position;
  /** While there is one, tiles that are tapped or typed go to the cursor, which moves on this way. */
  direction?: Direction;
  /** The letter last typed and its slot, which the next letter may turn into CH, LL or RR. With no slot, it begins the tile under the cursor. */
  typed?: { text: string; id?: number };
  dragged?: { id: number; over?: Position };
  /** The slots marked for a swap, while one is being prepared. */
  swapping?: number[];
  /** The open dialog: `pass`, or one of the table's owner. */
  dialog?: string;
  notice?: Notice;
  hint?: Play;
  /** With none, the first touch on a small square zooms in. */
  zoom?: 'in' | 'out';
  isCovered: boolean;
  isSending: boolean;
}

export const isInTurn = ({ view }: TableState): boolean =>
  view.seat === view.turn && !view.result && !view.pending;

/** Tiles may be tried while waiting for one's turn. */
export const canArrange = ({ view, isCovered, isSending }: TableState): boolean =>
  !isCovered && !isSending && !view.result && !(view.pending && view.seat === view.turn);

export const tileAt = (tiles: Tile[], position: Position): Tile | undefined =>
  tiles.find((tile) => isSamePosition(tile, position));

/** A blank that is on the board and has no letter yet. */
export const unnamedBlank = ({ slots }: TableState): Slot | undefined =>
  slots.find(({ letter, at, standsFor }) => at && letter === '?' && !standsFor);

function atRest(view: SeatView, slots: Slot[], cursor: Position, isCovered: boolean): TableState {
  const waiting = view.seat === view.turn && view.pending;
  return { view, slots: waiting ? layOut(slots, waiting.tiles) : slots, cursor, isCovered, isSending: false };
}

export const firstState = (view: SeatView, isShared = false): TableState =>
  atRest(view, slotsFor(view.rack), centreOf(view.rules), isShared && !view.pending);

/** The table after the game changed. What a player was trying survives the others' turns. */
export function withView(state: TableState, view: SeatView, isShared = false): TableState {
  const { view: before, slots, cursor } = state;
  if (view.seat !== before.seat) return atRest(view, slotsFor(view.rack), cursor, isShared);

  const hasMoved = view.history.slice(before.history.length).some(({ seat }) => seat === view.seat);
  if (hasMoved || view.result || view.rack.join() !== before.rack.join())
    return atRest(view, slotsFor(view.rack, slots), cursor, state.isCovered);

  if (view.seat === before.turn && Boolean(view.pending) !== Boolean(before.pending)) {
    const notice: Notice | undefined = before.pending && {
      key: 'not-accepted',
      words: before.pending.unknown,
    };
    return { ...atRest(view, takeBack(slots), cursor, false), notice };
  }
  const stillFree = takeBack(slots, ({ at }) => at && tileAt(view.board, at));
  const isSameTurn = view.history.length === before.history.length;
  return { ...state, view, slots: stillFree, ...(!isSameTurn && { notice: undefined, hint: undefined }) };
}
