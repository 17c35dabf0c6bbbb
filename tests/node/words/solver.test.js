import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { hasWord, unpackGraph, wordsIn } from '../../../src/words/dictionary/graph.ts';
import { SPANISH } from '../../../src/words/dictionary/spanish.ts';
import { findPlays, hint, judge, loadDictionary, packGraph, readRules } from '../../../src/words/index.ts';

const dictionary = await loadDictionary();

test('the dictionary is full, small and blind to accents', () => {
  for (const word of ['pingüino', 'AÑO', 'cantaríamos', 'ñu', 'chorrillo', 'kiwi'])
    assert.ok(dictionary.has(word), word);
  for (const word of ['', 'a', 'cas a', 'nino2', 'perrro', 'mañan']) assert.ok(!dictionary.has(word), word);
  assert.ok(gzipSync(JSON.stringify(SPANISH)).length <= 400_000);
});

test('the common words hold no obscenity', () => {
  const coarse =
    /^(PUT[AOE]|MIERD|JOD|CAG|CUL[OEI]|COÑ|POLLA|VERGA|PIJ[AO]S?$|PENE|ANOS?$|TETAS?$|FOLL|CHING|CO[GJ][EIOA]($|R|D|S)|MARIC|CABRON|PENDEJ|ZORRA|PERRA|CONCHA|PAJ[AE]S?$|PEDO|ME[AO]R?$|SEX[OU]|VIOL[AOE]R?$|IDIOT|TONT|ESTUPID|MATAR|DROG)/;
  const common = [...wordsIn(dictionary.common)];
  assert.ok(common.length > 10_000);
  assert.deepEqual(
    common.filter((word) => coarse.test(word) || !dictionary.has(word)),
    [],
  );
});

test('a teacher adds and bans words, and a hint forms no banned word', async () => {
  const table = { board: [], rack: [...'LUZ'], rules: readRules() };
  assert.deepEqual(hint(table, dictionary).words, ['LUZ']);
  const own = await loadDictionary({ add: ['Wifi'], ban: ['luz'] });
  assert.deepEqual([own.has('wifi'), own.has('LUZ'), dictionary.has('wifi')], [true, false, false]);
  assert.equal(hint(table, own), undefined);
});

test('a packed graph holds exactly its words', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ABÑ'), minLength: 1, maxLength: 6 });
  const isKept = (words) =>
    assert.deepEqual([...wordsIn(unpackGraph(packGraph(words)))], [...new Set(words)].sort());
  fc.assert(fc.property(fc.array(word, { maxLength: 60 }), isKept), { seed: 16 });
});

const LETTERS = ['A', 'L', 'LL', 'O'];
const small = readRules({
  tiles: 'letra,puntos,cantidad\nA,1,9\nL,2,9\nLL,8,9\nO,3,9\n?,0,2',
  board: '3P,.,2L,.,3P\n.,3L,.,2P,.\n2L,.,2P,.,.\n.,2P,.,3L,.\n3P,.,.,.,2L',
});
small.rackSize = 3;

const describe = ({ tiles, score }) =>
  `${tiles.map(({ row, column, letter, blank }) => `${row}${column}${letter}${blank ? '?' : ''}`).sort()} ${score}`;

/** Asks the judge about every way of laying the rack's tiles on the free squares of a line. */
function bruteForce(board, rack, graph) {
  const found = new Set();
  function lay(tiles, left, row, column, way) {
    if (row > 4 || column > 4) return;
    const next = (laid, held) => lay(laid, held, row + way, column + 1 - way, way);
    if (board.some((tile) => tile.row === row && tile.column === column)) return next(tiles, left);
    left.forEach((held, index) => {
      for (const letter of held === '?' ? LETTERS : [held]) {
        const move = [...tiles, { row, column, letter, blank: held === '?' }];
        const { words, score } = judge(board, move, small);
        if (words?.every((word) => hasWord(graph, word))) found.add(describe({ tiles: move, score }));
        next(move, left.toSpliced(index, 1));
      }
    });
  }
  for (let square = 0; square < 50; square++)
    lay([], rack, square % 5, Math.floor(square / 5) % 5, +(square >= 25));
  return [...found].sort();
}

test('the move finder agrees with a brute-force search', () => {
  const letter = fc.constantFrom(...LETTERS);
  const word = fc.array(letter, { minLength: 1, maxLength: 5 }).map((letters) => letters.join(''));
  const tile = fc.record({ row: fc.nat(4), column: fc.nat(4), letter, blank: fc.boolean() });
  const position = fc.record({
    words: fc.array(word, { minLength: 40, maxLength: 120 }),
    board: fc.uniqueArray(tile, { maxLength: 9, selector: ({ row, column }) => row * 5 + column }),
    rack: fc.array(fc.constantFrom(...LETTERS, '?'), { minLength: 1, maxLength: 3 }),
  });
  let compared = 0;
  const agrees = ({ words, board, rack }) => {
    const graph = unpackGraph(packGraph(words));
    const expected = bruteForce(board, rack, graph);
    assert.deepEqual(findPlays(board, rack, small, graph).map(describe).sort(), expected);
    compared += expected.length;
  };
  fc.assert(fc.property(position, agrees), { seed: 16, numRuns: 60 });
  assert.ok(compared > 1000, `Only ${compared} plays were compared.`);
});
