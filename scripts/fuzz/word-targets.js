import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import {
  act,
  computerAction,
  isGame,
  loadDictionary,
  newGame,
  readRules,
  readWordList,
  SheetError,
  viewFor,
} from '../../src/words/index.ts';
import { mutateText, saved } from './mutate.js';

const [TILES, BOARD] = ['fichas', 'tablero'].map((name) =>
  readFileSync(`src/words/sheets/${name}.csv`, 'utf8'),
);
const ODDITIES = 'sep=;\n"a""b";2,00\n\n# nota\nTotal,,\nTP\tdl\nñandú';

/** Whatever rules are accepted must make a game that can be played and stored. */
export const sheets = {
  make: (random) => saved(mutateText(random.pick([TILES, BOARD]), ODDITIES, random), random),
  async check(input) {
    const dictionary = await loadDictionary();
    const playWith = (files) => {
      const game = newGame([{ name: 'A' }, { name: 'B' }], readRules(files));
      assert.ok(isGame(act(game, 0, computerAction(viewFor(game, 0), dictionary, 'hard'), dictionary).game));
    };
    for (const read of [
      () => playWith({ tiles: input }),
      () => playWith({ board: input }),
      () => readWordList(input),
    ]) {
      try {
        read();
      } catch (error) {
        if (!(error instanceof SheetError)) throw error;
      }
    }
  },
};
