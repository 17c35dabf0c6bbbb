import type { Dictionary } from '../../../words/dictionary/dictionary.js';
import type { SeatView } from '../../../words/game/model.js';
import { judge, type Scored } from '../../../words/rules/judge.js';
import { spell, type Tile } from '../../../words/rules/model.js';
import { findPlays } from '../../../words/solver/find-plays.js';

/** The tiles that form a typed word where it scores most, if it fits anywhere. */
export function placeWord(
  { board, rack, rules }: SeatView,
  typed: string,
  dictionary: Dictionary,
): Tile[] | undefined {
  const word = spell(typed);
  if (!dictionary.has(word)) return;
  return findPlays(board, rack, rules, dictionary.all)
    .sort((a, b) => b.score - a.score)
    .find(({ tiles }) => (judge(board, tiles, rules) as Scored).words[0] === word)?.tiles;
}
