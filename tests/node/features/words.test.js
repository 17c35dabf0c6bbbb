import assert from 'node:assert/strict';
import { it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { packStory } from '../../../src/authoring/pack.ts';
import { prepareStory } from '../../../src/authoring/prepared-story.ts';
import { goBack } from '../../../src/engine/replay.ts';
import { checkGuion, parseGuion } from '../../../src/guion.ts';
import { packLibrary } from '../../../src/sharing/library.ts';
import { findPlays, hint, judge, loadDictionary } from '../../../src/words/index.ts';
import { hasWord } from '../../../src/words/dictionary/graph.ts';
import { cuento, folderWith } from '../../support/command.js';
import { play, playOn } from '../../support/play.js';
import { reopen, VOLCAN } from './support.js';

const [HINT, PLAY, SWAP, PASS, QUIT] = [1, 2, 3, 4, 5];
const NEXT = 1;
const dictionary = await loadDictionary();

const guionOf = (rest) => `[p, p.png]\n@palabras ${rest}\nSigue.\n[bien, p.png]\nBien.\n[mal, p.png]\nMal.\n`;
const BRANCHING = ', ganar=bien, perder=mal';

async function afterAnswers(rest, answers, seed) {
  return (await play(guionOf(rest), answers, { seed })).reading;
}

it('a challenge branches as a battle does', async () => {
  for (const [rest, answers, ending] of [
    [`2 puntos${BRANCHING}`, [HINT, NEXT], 'bien'],
    [`40, turnos 2${BRANCHING}`, [PASS, SWAP, NEXT], 'mal'],
    [`Rana, 2 turnos${BRANCHING}`, [HINT, HINT, NEXT], 'bien'],
    [`Rana, turnos 1, nivel difícil${BRANCHING}`, [PASS, NEXT], 'mal'],
    [`Rana${BRANCHING}`, [HINT, QUIT, NEXT], 'mal'],
    ['2', [QUIT, NEXT, HINT, NEXT], 'p'],
  ])
    assert.equal((await afterAnswers(rest, answers)).step.ending, ending, rest);
});

it('the hints alone beat the easy rival, whatever the tiles', async () => {
  for (let seed = 1; seed <= 20; seed++)
    assert.equal((await afterAnswers('Rana, turnos 3', [HINT, HINT, HINT], seed)).step.outcome, 'win', seed);
});

it('a typed word goes where it scores most, and a wrong one costs no turn', async () => {
  const reading = await afterAnswers('Rana', []);
  const { view } = reading.step;
  for (const [typed, text] of [
    ['xqz', '«xqz» no está en el diccionario.'],
    ['murciélagos', '«murciélagos» no se puede poner con tus fichas.'],
  ]) {
    playOn(reading, [PLAY, typed]);
    assert.deepEqual([reading.step.text, reading.step.turn], [text, 1]);
  }
  const rare = findPlays([], view.rack, view.rules, dictionary.all)
    .map(({ tiles }) => judge([], tiles, view.rules))
    .sort((a, b) => b.score - a.score)
    .find(({ words }) => !hasWord(dictionary.common, words[0]));
  playOn(reading, [PLAY, rare.words[0].toLowerCase()]);
  assert.match(reading.step.text, new RegExp(`^Pones ${rare.words[0]} y sumas ${rare.score}\\. Rana pone`));
});

it("a save and going back restore the table's own moves, and a move that cannot be is ignored", async () => {
  const reading = await afterAnswers('Rana', []);
  for (const data of [{ tiles: 'x' }, { tiles: [{ row: 0, column: 0, letter: 'A' }] }])
    assert.equal(reading.next(PLAY - 1, data).turn, 1);
  const second = reading.next(PLAY - 1, { tiles: hint(reading.step.view, dictionary).tiles });
  const third = reading.next(SWAP - 1, { letters: second.view.rack.slice(0, 2) });
  assert.deepEqual([third.turn, third.view.history[2]], [3, { seat: 0, type: 'swap', count: 2 }]);
  assert.deepEqual(goBack(reading).step, second);
  assert.deepEqual((await reopen(reading.save(), guionOf('Rana'))).step, third);
  assert.deepEqual((await reopen(reading.save(), guionOf('Rana'), 'en')).step.view.board, third.view.board);
});

it('the checker follows its exits and names what is miswritten', async () => {
  const messages = async (rest) =>
    (await parseGuion(guionOf(rest), { lang: 'en' })).diagnostics.map(({ message }) => message).join();
  for (const rest of [
    '',
    '0',
    '-5',
    'ganar=bien',
    'turnos 3',
    '30, turnos 11',
    '30, fácil',
    'Rana, rápido',
    'Rana, fácil, normal',
  ])
    assert.match(await messages(rest), /^Type @palabras 30 puntos/, rest);
  assert.match(await messages('90, turnos 2'), /40 points at most/);
  assert.match(await messages('30, ganar=bein'), /bein/);
  const { diagnostics } = await checkGuion(guionOf('30, ganar=bien'));
  assert.deepEqual(
    diagnostics.map(({ line }) => line),
    [3, 6],
  );
});

it('the terminal draws the board and plays', async (t) => {
  const folder = folderWith(t, { 'guion.txt': guionOf(`2${BRANCHING}`) });
  const { out } = await cuento(folder, 'play guion.txt --seed 1 --choose 1,1');
  assert.match(out, / 2l {2}\. {2}\. {2}\. 2p[^]*1\. Jugar una pista[^]*¡Lo lograste![^]*Bien\./);
});

it('the dictionary travels in the packs that need it, and in no other', async () => {
  const readDist = (path) => Buffer.from(`<${path}>`);
  const textOf = ({ type, bytes }) =>
    (type === 'text/html' ? [bytes] : Object.values(unzipSync(bytes))).map((file) => strFromU8(file)).join();
  for (const [guion, isNeeded] of [
    [guionOf('30'), true],
    ['@variable palabras = 1\n[p, p.png]', false],
  ]) {
    const story = await prepareStory({ guion });
    const packs = await Promise.all([
      ...['html', 'scorm'].map((as) => packStory(story, as, readDist)),
      ...['html', 'site'].map((as) => packLibrary([story], { title: 'A', language: 'es', as }, readDist)),
    ]);
    for (const pack of packs)
      assert.equal(textOf(pack).includes('<cuento-dictionary.js>'), isNeeded, pack.fileName);
  }
});

it("El volcán's challenge is a detour: winning, losing and giving up all lead back to the door", async () => {
  const toDoor = ['Ana', '¡A la selva!', 'Desenredarlo', 'Volcán arriba', 'El eco'];
  const detour = 'Jugar a las palabras con la rana';
  for (const [moves, options] of [
    [[HINT, HINT, HINT], ['Volver al cruce']],
    [
      [PASS, PASS, PASS],
      ['Volver al cruce', detour],
    ],
    [[QUIT], ['Volver al cruce', detour]],
  ]) {
    const { reading } = await play(VOLCAN, [...toDoor, detour, ...moves, NEXT]);
    assert.deepEqual(reading.step.options, options);
  }
});
