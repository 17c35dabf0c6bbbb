// The move finder of scrabble-solver, whose licence allows no reuse. Only its archive is fetched: installing the
// package would bring a whole web application.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
// Installs the trie that the older version needs.
import './peers.js';

/** The name under which its code imports each of the archive's folders. */
const FOLDERS = {
  '@scrabble-solver/solver': 'solver',
  '@scrabble-solver/configs': 'configs',
  '@scrabble-solver/constants': 'constants',
  '@scrabble-solver/types': 'types',
  '@kamilmielnik/gaddag': 'gaddag/build',
};

function install(version) {
  const cwd = fileURLToPath(new URL(`node_modules/.scrabble-solver-${version}`, import.meta.url));
  if (!existsSync(join(cwd, 'node_modules'))) {
    mkdirSync(cwd, { recursive: true });
    execFileSync('npm', ['pack', '--silent', `scrabble-solver@${version}`], { cwd });
    execFileSync('tar', ['xzf', `scrabble-solver-${version}.tgz`], { cwd });
    for (const [name, folder] of Object.entries(FOLDERS)) {
      const source = join(cwd, 'package/packages', folder);
      if (existsSync(source)) cpSync(source, join(cwd, 'node_modules', name), { recursive: true });
    }
  }
  return createRequire(join(cwd, 'index.js'));
}

/** Each version, and how it indexes its words. */
export const SOLVER_VERSIONS = {
  '2.15.8': (require, words) => require('@kamilmielnik/trie').Trie.fromArray(words),
  '2.18.4': (require, words) => require('@kamilmielnik/gaddag').buildGaddag(words),
};

/** Gives a function that converts one of our positions and gives the call that solves it. */
export function openSolver(version, words) {
  const require = install(version);
  const { solve } = require('@scrabble-solver/solver');
  const { Board, Cell, Tile } = require('@scrabble-solver/types');
  const config = require('@scrabble-solver/configs').getConfig('scrabble', 'es-ES');
  const index = SOLVER_VERSIONS[version](
    require,
    words.map((word) => word.toLowerCase()),
  );
  const tileOf = (letter, isBlank) =>
    new Tile({ character: letter === '?' ? ' ' : letter.toLowerCase(), isBlank });

  return ({ board, rack }) => {
    const theirs = Board.create(15, 15);
    for (const { row: y, column: x, letter, blank } of board)
      theirs.updateCell(x, y, () => new Cell({ x, y, isEmpty: false, tile: tileOf(letter, blank) }));
    const tiles = rack.map((letter) => tileOf(letter, letter === '?'));
    return () => solve(index, config, theirs, tiles);
  };
}
