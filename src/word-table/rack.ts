// The rack as its player has arranged it, and the tiles tried on the board. Nothing here changes its arguments.
import { BLANK, isSamePosition, rackLetter, type Position, type Tile } from '../words/rules/model.js';

export interface Slot {
  id: number;
  letter: string;
  /** Where it is being tried. */
  at?: Position;
  /** The letter that a blank stands for there. */
  standsFor?: string;
}

const inRack = ({ id, letter }: Slot): Slot => ({ id, letter });

export const slotAt = (slots: Slot[], position: Position): Slot | undefined =>
  slots.find(({ at }) => at && isSamePosition(at, position));

export const draftOf = (slots: Slot[]): Tile[] =>
  slots.flatMap(({ letter, at, standsFor }) =>
    at ? { ...at, letter: standsFor ?? letter, blank: letter === BLANK } : [],
  );

export const takeBack = (slots: Slot[], which: (slot: Slot) => unknown = () => true): Slot[] =>
  slots.map((slot) => (which(slot) ? inRack(slot) : slot));

/** A tile that was being tried there goes back to the rack. */
export function place(slots: Slot[], id: number, { row, column }: Position, standsFor?: string): Slot[] {
  const at = { row, column };
  const replaced = slotAt(slots, at);
  return slots.map((slot) => {
    if (slot.id === id) return { ...slot, at, ...(standsFor && { standsFor }) };
    return slot === replaced ? inRack(slot) : slot;
  });
}

export function moveInRack(slots: Slot[], id: number, index: number): Slot[] {
  const others = slots.filter((slot) => slot.id !== id);
  const moved = slots.filter((slot) => slot.id === id).map(inRack);
  return [...others.slice(0, index), ...moved, ...others.slice(index)];
}

/** The rack with just these tiles on the board. */
export const layOut = (slots: Slot[], tiles: Tile[]): Slot[] =>
  tiles.reduce((now, tile) => {
    const slot = now.find(({ letter, at }) => !at && letter === rackLetter(tile));
    return slot ? place(now, slot.id, tile, tile.blank ? tile.letter : undefined) : now;
  }, takeBack(slots));

/** Slots for a rack. The tiles that stayed in it keep their order, and new ones come last. */
export function slotsFor(rack: string[], before: Slot[] = []): Slot[] {
  const left = [...rack];
  const kept = before.filter(({ letter, at }) => {
    const index = at ? -1 : left.indexOf(letter);
    return index >= 0 && left.splice(index, 1);
  });
  return [...kept.map(({ letter }) => letter), ...left].map((letter, id) => ({ id, letter }));
}
