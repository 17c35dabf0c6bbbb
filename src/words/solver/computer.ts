import type { Dictionary } from '../dictionary/dictionary.js';
import type { Action, Level, Play, Random, SeatView } from '../game/model.js';
import { judge, type Scored } from '../rules/judge.js';
import { BLANK } from '../rules/model.js';
import { findPlays, type FoundPlay } from './find-plays.js';

type Table = Pick<SeatView, 'board' | 'rack' | 'rules'>;

/** The score that each level aims at in a turn, from the first number up to the second. */
const AIMS: Record<Level, [number, number]> = { easy: [4, 10], medium: [12, 22], hard: [9999, 9999] };

/** The play of common words that `cost` likes best, among those that form no banned word. */
function cheapestPlay(
  { board, rack, rules }: Table,
  dictionary: Dictionary,
  cost: (play: FoundPlay) => number,
): Play | undefined {
  const plays = findPlays(board, rack, rules, dictionary.common)
    .map((play) => ({ tiles: play.tiles, cost: cost(play) }))
    .sort((a, b) => a.cost - b.cost);
  for (const { tiles } of plays) {
    const scored = judge(board, tiles, rules) as Scored;
    if (!scored.words.some(dictionary.isBanned)) return { tiles, ...scored };
  }
}

/** The best play of common words, if there is one. */
export const hint = (table: Table, dictionary: Dictionary): Play | undefined =>
  cheapestPlay(table, dictionary, ({ score }) => -score);

/** What the computer does in its turn. It sees no more than a person in its seat would. */
export function computerAction(
  view: SeatView,
  dictionary: Dictionary,
  level: Level,
  random: Random = Math.random,
): Action {
  const [least, most] = AIMS[level];
  const aim = least + random() * (most - least);
  // Of two plays that score alike, the longer word leaves more to build on.
  const play = cheapestPlay(view, dictionary, ({ score, tiles }) => Math.abs(score - aim) - tiles.length / 2);
  if (play) return { type: 'play', tiles: play.tiles };

  // Swapping at every turn would keep a blocked game from ever ending by passes.
  const lastPlay = view.history.findLastIndex(({ type }) => type === 'play');
  const swaps = view.history
    .slice(lastPlay + 1)
    .filter(({ seat, type }) => seat === view.seat && type === 'swap');
  const letters = view.rack.filter((letter) => letter !== BLANK).slice(0, view.bagCount);
  return letters.length && swaps.length < 2 ? { type: 'swap', letters } : { type: 'pass' };
}
