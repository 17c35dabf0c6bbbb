import { isSamePosition, tileLetter, type Position } from '../words/rules/model.js';
import { erase, nameBlank, recall, tapSquare, typeLetter } from './arrange.js';
import { positionOf } from './pointer-input.js';
import { draftOf, slotAt } from './rack.js';
import { unnamedBlank } from './state.js';
import type { TableStore } from './store.js';

const MOVES = new Map<string, [rows: number, columns: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['PageUp', [-Infinity, 0]],
  ['PageDown', [Infinity, 0]],
  ['Home', [0, -Infinity]],
  ['End', [0, Infinity]],
]);

function moved({ row, column }: Position, [rows, columns]: [number, number], size: number): Position {
  const within = (index: number): number => Math.max(0, Math.min(index, size - 1));
  return { row: within(row + rows), column: within(column + columns) };
}

/** Whether the key did something. */
function pressOnBoard(store: TableStore, key: string): boolean {
  const { view, cursor, slots, direction, swapping } = store.state;
  const move = MOVES.get(key);
  const isWriting = direction && draftOf(slots).length;
  if (move) store.moveCursor(moved(cursor, move, view.rules.board.length));
  else if (swapping) return false;
  else if (key === 'Enter' && isWriting) void store.play();
  else if (key === 'Enter' || key === ' ') store.arrange(tapSquare, cursor);
  else if (key === 'Backspace' || (key === 'Delete' && slotAt(slots, cursor))) store.arrange(erase);
  else if (/^\p{L}$/u.test(key)) store.arrange(typeLetter, key);
  else return false;
  return true;
}

function press(store: TableStore, key: string, isOnBoard: boolean): boolean {
  const { view, slots, selected, swapping, dialog } = store.state;
  const blank = unnamedBlank(store.state);
  const typed = tileLetter(view.rules, key);
  if (blank && view.rules.tiles.some(({ letter }) => letter !== '?' && letter === typed))
    store.arrange(nameBlank, blank.id, typed);
  else if (key !== 'Escape') return isOnBoard && pressOnBoard(store, key);
  else if (blank) store.arrange(nameBlank, blank.id);
  else if (dialog) store.openDialog();
  else if (swapping) store.cancelSwap();
  else if (selected !== undefined || draftOf(slots).length) store.arrange(recall);
  else return false;
  return true;
}

export function handleKey(store: TableStore, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const square = positionOf(event.target as Element);
  // A screen reader can move the focus without a key.
  if (square && !isSamePosition(square, store.state.cursor)) store.moveCursor(square);
  if (!press(store, event.key, Boolean(square))) return;
  event.preventDefault();
  // A story's player has shortcuts of its own.
  event.stopPropagation();
}
