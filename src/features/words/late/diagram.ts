import type { SeatView } from '../../../words/game/model.js';
import { isSamePosition, pointsOf } from '../../../words/rules/model.js';

/** The board and the rack as lines of text. Multipliers are in small letters, so that they do not read as tiles. */
export function diagramOf({ rules, board, rack }: SeatView): string[] {
  const rows = rules.board.map((squares, row) =>
    squares
      .map((square, column) => {
        const tile = board.find((laid) => isSamePosition(laid, { row, column }));
        return (tile?.letter ?? square.toLowerCase()).padStart(3);
      })
      .join(''),
  );
  return [...rows, '', `  ${rack.map((letter) => `${letter}(${pointsOf(rules, letter)})`).join(' ')}`];
}
