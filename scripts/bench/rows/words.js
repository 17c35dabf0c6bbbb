import assert from 'node:assert/strict';
import { draw, seedGenerators } from '../../../src/engine/random.ts';
import { wordsIn } from '../../../src/words/dictionary/graph.ts';
import { act, findPlays, loadDictionary, newGame, viewFor } from '../../../src/words/index.ts';
import { atLeast, cpuTime, interleave, ms, times } from '../measure.js';
import { openSolver, SOLVER_VERSIONS } from '../word-peers.js';

/** The peer refuses CH, LL and RR spelt with two tiles. */
function splitsDigraph(board, { tiles }) {
  const all = [...board, ...tiles];
  const isNext = (a, b) =>
    b.row + b.column - a.row - a.column === 1 && (a.row === b.row || a.column === b.column);
  const isSplit = (a, b) => isNext(a, b) && ['C H', 'L L', 'R R'].includes(`${a.letter} ${b.letter}`);
  return tiles.some((a) => all.some((b) => isSplit(a, b) || isSplit(b, a)));
}

/** Turns 8, 11, 14 and 17 of five seeded games of the best common words. */
function midGames(dictionary) {
  return [1, 2, 3, 4, 5].flatMap((seed) => {
    const generators = seedGenerators(seed);
    let game = newGame([{ name: 'A' }, { name: 'B' }], undefined, () => draw(generators, 'story'));
    const views = Array.from({ length: 17 }, () => {
      const view = viewFor(game, game.turn);
      const best = findPlays(view.board, view.rack, view.rules, dictionary.common)
        .sort((a, b) => b.score - a.score)
        .find((play) => !splitsDigraph(view.board, play));
      ({ game } = act(game, game.turn, best ? { type: 'play', ...best } : { type: 'pass' }, dictionary));
      return view;
    });
    return [7, 10, 13, 16].map((turn) => views[turn]);
  });
}

/** The peer must find each of our plays, with the same score. */
function assertPeerAgrees({ board }, ours, theirs) {
  const lettersOf = ({ tiles, cells }) =>
    tiles ?? cells.filter(({ isEmpty }) => isEmpty).map(({ tile }) => tile.character);
  const found = new Set(theirs.map((play) => `${lettersOf(play).join().toUpperCase()} ${play.points}`));
  const isFound = ({ tiles, score }) => found.has(`${tiles.map(({ letter }) => letter)} ${score}`);
  assert.deepEqual(
    ours.filter((play) => !isFound(play) && !splitsDigraph(board, play)),
    [],
  );
}

export async function measure(_, rounds) {
  const dictionary = await loadDictionary();
  const positions = midGames(dictionary);
  const words = [...wordsIn(dictionary.all)].filter((word) => word.length <= 15 && !/[KW]/.test(word));
  const find = ({ board, rack, rules }) => findPlays(board, rack, rules, dictionary.all);

  const lines = [];
  for (const version of Object.keys(SOLVER_VERSIONS)) {
    const solvers = positions.map(openSolver(version, words));
    // This also warms both sides.
    positions.forEach((position, index) => assertPeerAgrees(position, find(position), solvers[index]()));
    const { ours, theirs } = await interleave(rounds(5), {
      ours: () => cpuTime(() => positions.forEach(find)),
      theirs: () => cpuTime(() => solvers.forEach((solve) => solve())),
    });
    const detail = `${ms(ours / positions.length)} a turn; theirs ${ms(theirs / positions.length)}`;
    const what = `Speed of finding every play, beside scrabble-solver ${version}`;
    lines.push(atLeast(20, times, what, theirs / ours, detail));
  }
  return lines;
}
