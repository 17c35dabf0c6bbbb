import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  hint,
  judge,
  loadDictionary,
  readRules,
  readWordList,
  SheetError,
} from '../../../src/words/index.ts';
import { across, down } from './support.js';

const rules = readRules();
const [TILES, BOARD] = ['fichas', 'tablero'].map((name) =>
  readFileSync(`src/words/sheets/${name}.csv`, 'utf8').replace('\uFEFF', ''),
);
const CASA = across(7, 7, 'CASA');

test('the classic rules have 100 Spanish tiles and the classic multipliers', () => {
  const count = (letter) => rules.tiles.find((kind) => kind.letter === letter).count;
  assert.equal(
    rules.tiles.reduce((sum, kind) => sum + kind.count, 0),
    100,
  );
  assert.deepEqual(['CH', 'LL', 'RR', 'Ñ', '?'].map(count), [1, 1, 1, 1, 2]);
  const squares = (kind) => rules.board.flat().filter((square) => square === kind).length;
  assert.deepEqual(['3P', '2P', '3L', '2L', '.'].map(squares), [8, 17, 12, 24, 164]);
});

for (const [what, board, move, words, score] of [
  ['the centre doubles the first word', [], CASA, ['CASA'], 12],
  ['a multiplier counts once', CASA, across(7, 11, 'S'), ['CASAS'], 8],
  ['a blank is worth nothing, then or later', across(7, 7, 'cASA'), down(8, 7, 'OL'), ['COL'], 2],
  ['a double letter is one tile', [], across(7, 7, 'CA[RR]O'), ['CARRO'], 26],
  ['every word formed counts', CASA, across(8, 8, 'LE'), ['LE', 'AL', 'SE'], 8],
  ['a play may go round tiles', CASA, down(6, 8, 'M.R'), ['MAR'], 9],
  ['seven tiles earn 50', [], across(7, 7, 'PALABRA'), ['PALABRA'], 78],
  ['two word multipliers multiply', across(0, 3, 'I'), across(0, 0, 'CAM.ONES'), ['CAMIONES'], 158],
  [
    'letters may be small or accented',
    [],
    across(7, 7, 'TÉ').map((tile) => ({ ...tile, letter: tile.letter.toLowerCase() })),
    ['TE'],
    4,
  ],
])
  test(what, () => assert.deepEqual(judge(board, move.toReversed(), rules), { words, score }));

test('a play that cannot lie there says why', () => {
  for (const [error, board, move] of [
    ['empty', [], []],
    ['too-many', [], across(7, 4, 'PALABRAS')],
    ['off-board', CASA, across(7, 14, 'AS')],
    ['off-board', [], across(7, 6.5, 'AS')],
    ['unknown-letter', [], across(7, 7, 'A?')],
    ['occupied', CASA, across(7, 10, 'AS')],
    ['occupied', [], [...CASA, CASA[0]]],
    ['not-in-line', [], [...CASA, ...across(8, 7, 'A')]],
    ['gap', [], across(7, 7, 'A.S')],
    ['off-centre', [], across(0, 0, 'AS')],
    ['too-short', [], across(7, 7, '[CH]')],
    ['not-connected', CASA, across(8, 11, 'AS')],
  ])
    assert.deepEqual(judge(board, move, rules), { error });
});

test('the shipped files are the classic rules, however a spreadsheet saves them', () => {
  for (const save of [
    (text) => text,
    (text) => Buffer.from(text.replaceAll(',', ';').replaceAll('\n', '\r\n'), 'latin1'),
    (text) => Buffer.from(`\uFEFF${text.replaceAll(',', '\t')}`, 'utf16le'),
    (text) => `\uFEFFsep=;\n${text.replaceAll(',', ';')};;\n`,
    (text) => `Mi juego\n\n${text.toLowerCase().replace(/[^,\n]+/g, '"$&"')}`,
    (text) => `,,,\n${text.replace(/^(?=.)/gm, ',')}`,
  ])
    assert.deepEqual(readRules({ tiles: save(TILES), board: save(BOARD) }), rules);
  assert.deepEqual(readRules({ board: BOARD.replaceAll('.', '').replaceAll('3P', 'TP') }), rules);
});

test("a teacher's tiles and board decide the score", () => {
  const own = readRules({
    tiles: 'Cantidad;Letra;Puntos\n20;ma;2,00\n20;k;5',
    board: '.,.,.,.,.\n.,.,.,.,.\n.,.,3L,4P,.\n.,.,.,.,.\n.,.,.,.,.',
  });
  assert.deepEqual(judge([], across(2, 2, '[MA]K'), own), { words: ['MAK'], score: 44 });
  assert.deepEqual(readWordList('Pingüino\r\n\r\nñandú; wifi\n'), ['PINGUINO', 'ÑANDU', 'WIFI']);
});

test('a word list’s heading, title and other columns are not words', () => {
  for (const list of [
    'palabra\nsol\nluna',
    '\uFEFFPalabras:\r\n\r\nsol, luna\r\n',
    'Palabras prohibidas\nsol\nluna',
    'palabra;\nsol;astro\nluna;',
    'Palabras de 4.º B;;\n;;\nN.º;Término;Qué es\n1;sol;una estrella\n2;luna;satélite\n;;fin',
    'Word 1,Note,Word 2\nsol,star,luna',
  ])
    assert.deepEqual(readWordList(list), ['SOL', 'LUNA'], list);
  assert.deepEqual(readWordList('sol\npalabra'), ['SOL', 'PALABRA']);
  assert.deepEqual(readWordList('palabrota\nsol'), ['PALABROTA', 'SOL']);
  assert.deepEqual(readWordList('palabra;significado'), []);
  assert.deepEqual(readWordList('sol, palabra'), ['SOL', 'PALABRA']);
  assert.throws(() => readWordList('palabra;nota\nmedia luna;sí'), /row 2: "media luna"/);
});

test('a tile with an accent is a tile of its own, which the dictionary reads without it', async () => {
  const own = readRules({ tiles: 'letra,puntos,cantidad\nO,1,9\nó,5,9\nS,1,9\nL,1,9\nL·L,10,1' });
  assert.deepEqual(judge([], across(7, 7, 'OSO'), own), { words: ['OSO'], score: 6 });
  assert.deepEqual(judge([], across(7, 6, 'OSÓ'), own), { words: ['OSÓ'], score: 14 });
  assert.deepEqual(judge([], across(7, 6, 'OSÓ')), { words: ['OSO'], score: 6 });
  const best = hint({ board: [], rack: ['S', 'Ó', 'L'], rules: own }, await loadDictionary());
  assert.equal(best.score, 14);
});

test('a null file is the classic one, and a tile with no letter is refused', () => {
  assert.deepEqual(readRules({ tiles: null, board: null }), rules);
  assert.deepEqual(judge([], [{ row: 7, column: 7, blank: true }]), { error: 'unknown-letter' });
});

test('a wrong file is refused with its row and value', () => {
  for (const [files, message] of [
    [{ tiles: 'A,1,2' }, /letra, puntos and cantidad/],
    [{ tiles: TILES.replace('E,1,12', 'E,uno,12') }, /row 3: "uno"/],
    [{ tiles: `${TILES}a,1,1` }, /row 31: "a" is listed twice/],
    [{ tiles: 'letra,puntos,cantidad\nA,1,5' }, /5 tiles/],
    [{ tiles: 'PK\x03\x04\0\0' }, /save it as CSV/],
    [{ tiles: 'A'.repeat(2e6) }, /1 MB/],
    [{ board: BOARD.replace('3L', '3X') }, /row 2: "3X"/],
    [{ board: BOARD.replace(/.*\n/, '') }, /14 × 15/],
  ])
    assert.throws(() => readRules(files), message);
  assert.throws(() => readWordList('sol\nmedia luna'), /row 2: "media luna"/);
});

test('a damaged file gives rules or a SheetError', () => {
  const damaged = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(20), fc.string())
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const files = fc.oneof(fc.record({ tiles: damaged(TILES) }), fc.record({ board: damaged(BOARD) }));
  const isHandled = (sheets) => {
    try {
      const { board } = readRules(sheets);
      return board.every((row) => row.length === board.length);
    } catch (error) {
      return error instanceof SheetError;
    }
  };
  fc.assert(fc.property(files, isHandled), { seed: 16, numRuns: 200 });
});
