// What each way of moving tiles does to the table. Each function gives the fields that change.
import { BLANK, isSamePosition, tileLetter, type Position } from '../words/rules/model.js';
import { draftOf, moveInRack, place, slotAt, takeBack } from './rack.js';
import { tileAt, type Direction, type TableState } from './state.js';

export type Change = Partial<TableState>;

const step = ({ row, column }: Position, direction: Direction, by = 1): Position =>
  direction === 'across' ? { row, column: column + by } : { row: row + by, column };

const isOnBoard = ({ view }: TableState, { row, column }: Position): boolean =>
  view.rules.board[row]?.[column] !== undefined;

const isTaken = ({ view, slots }: TableState, position: Position): boolean =>
  Boolean(tileAt(view.board, position) ?? slotAt(slots, position));

function nextFree(state: TableState, from: Position, direction: Direction): Position | undefined {
  while (isTaken(state, from)) from = step(from, direction);
  return isOnBoard(state, from) ? from : undefined;
}

/** In line with the tiles being tried, or else going on from a neighbour. */
function likelyDirection(state: TableState, position: Position): Direction {
  const [tried] = draftOf(state.slots);
  if (tried) return tried.column === position.column && tried.row !== position.row ? 'down' : 'across';
  const touches = (direction: Direction): boolean =>
    [-1, 1].some((by) => isTaken(state, step(position, direction, by)));
  return touches('down') && !touches('across') ? 'down' : 'across';
}

export const dropOnSquare = (state: TableState, id: number, position: Position): Change =>
  tileAt(state.view.board, position)
    ? { notice: { key: 'occupied' } }
    : { slots: place(state.slots, id, position), cursor: position, direction: undefined };

export const dropOnRack = ({ slots }: TableState, id: number, index: number): Change => ({
  slots: moveInRack(slots, id, index),
});

export function tapSquare(state: TableState, position: Position): Change {
  const { view, slots, selected, cursor, direction } = state;
  if (selected !== undefined) return dropOnSquare(state, selected, position);
  const tried = slotAt(slots, position);
  if (tried)
    return { slots: takeBack(slots, (slot) => slot === tried), cursor: position, direction: undefined };
  if (tileAt(view.board, position)) return { cursor: position, direction: undefined };
  if (direction && isSamePosition(cursor, position))
    return { direction: direction === 'across' ? 'down' : 'across' };
  return { cursor: position, direction: likelyDirection(state, position) };
}

export function tapSlot(state: TableState, id: number): Change {
  const { slots, selected, cursor, direction, swapping } = state;
  if (swapping)
    return { swapping: swapping.includes(id) ? swapping.filter((it) => it !== id) : [...swapping, id] };
  if (slots.some((slot) => slot.id === id && slot.at))
    return { slots: takeBack(slots, (slot) => slot.id === id) };
  const free = direction && nextFree(state, cursor, direction);
  if (!direction || !free) return { selected: selected === id ? undefined : id, direction: undefined };
  const after = nextFree(state, step(free, direction), direction);
  return { slots: place(slots, id, free), cursor: after ?? free, direction: after && direction };
}

/** C and then H are the tile CH, if the rack has it. */
function joinLetters({ slots, typed }: TableState, letter: string): Change | undefined {
  const at = slots.find(({ id }) => id === typed?.id)?.at;
  if (!typed || !at) return;
  const text = typed.text + letter;
  const joined = slots.find((slot) => slot.letter === text && (!slot.at || slot.id === typed.id));
  return joined && { slots: place(slots, joined.id, at), typed: { text, id: joined.id } };
}

/** A letter that the rack lacks takes a blank. One that is on the board already is passed over. */
export function typeLetter(state: TableState, key: string): Change {
  const { view, slots, cursor } = state;
  const text = tileLetter(view.rules, key);
  const joined = joinLetters(state, text);
  if (joined) return joined;

  const direction = state.direction ?? likelyDirection(state, cursor);
  const after = (position: Position): Position =>
    isOnBoard(state, step(position, direction)) ? step(position, direction) : position;
  const laid = tileAt(view.board, cursor)?.letter;
  const read = state.typed && state.typed.id === undefined ? state.typed.text + text : text;
  if (laid === read) return { cursor: after(cursor), direction };
  if (laid?.startsWith(read)) return { typed: { text: read }, direction };

  const held = slots.filter(({ at }) => !at);
  const isLetter = view.rules.tiles.some(({ letter }) => letter === text);
  const slot =
    held.find(({ letter }) => letter === text) ??
    held.find(({ letter }) => isLetter && letter === BLANK) ??
    held.find(({ letter }) => letter.startsWith(text));
  const free = nextFree(state, cursor, direction);
  if (!free) return { notice: { key: 'off-board' } };
  if (!slot) return { notice: { key: 'no-tile', words: [text] } };
  return {
    slots: place(slots, slot.id, free, slot.letter === BLANK ? text : undefined),
    cursor: after(free),
    direction,
    typed: { text, id: slot.id },
  };
}

/** Takes back the tile under the cursor, or else the nearest one behind it. */
export function erase(state: TableState): Change {
  const { slots, direction = likelyDirection(state, state.cursor) } = state;
  for (let cursor = state.cursor; isOnBoard(state, cursor); cursor = step(cursor, direction, -1)) {
    const tried = slotAt(slots, cursor);
    if (tried) return { slots: takeBack(slots, (slot) => slot === tried), cursor };
  }
  return {};
}

/** With no letter, the blank goes back to the rack. */
export const nameBlank = ({ slots }: TableState, id: number, standsFor?: string): Change => ({
  slots: standsFor
    ? slots.map((slot) => (slot.id === id ? { ...slot, standsFor } : slot))
    : takeBack(slots, (slot) => slot.id === id),
});

export const recall = ({ slots }: TableState): Change => ({ slots: takeBack(slots), direction: undefined });
