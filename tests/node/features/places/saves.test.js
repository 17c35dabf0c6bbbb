import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { goBack } from '../../../../src/engine/replay.ts';
import { transcriptOf } from '../../../../src/engine/transcript.ts';
import { playOn, textsOf } from '../../../support/play.js';
import { here, placeWith, reopen, visit } from './support.js';

const ALDEA = readFileSync(new URL('../../../../cuentos/aldea/guion.txt', import.meta.url));
const GUION = placeWith(`${here('nota', 'uvas')}\n@salida norte=q`, '[q, q.png]\n@salida sur=p\n@explorar');
const asJson = (value) => JSON.parse(JSON.stringify(value));

test('going back undoes one whole turn, however many menus were opened', async () => {
  const { reading, does, options } = await visit(GUION);
  const first = options();
  does('nota', 'Mejor no');
  assert.equal(reading.canGoBack, false);
  does('nota', 'Tomar');
  const second = options();
  does('uvas', 'Mejor no', 'nota (en la mochila)', 'Usar con…', 'uvas', 'uvas', 'Mejor no');
  assert.deepEqual(goBack(reading).step.options, second);
  assert.deepEqual(goBack(goBack(reading)).step.options, first);
});

test('a save inside a menu opens in another language, transcript and all', async () => {
  const { reading, does } = await visit(GUION);
  does('nota', 'Tomar', 'uvas');
  const again = await reopen(reading.save(), GUION, 'en');
  assert.deepEqual(again.step.options, ['Examine', 'Take', 'Eat', 'Never mind']);
  assert.deepEqual(
    transcriptOf(again).flatMap(({ step, answer }) => answer ?? step.text ?? []),
    ['nota', 'Take', 'You take the nota.', 'uvas'],
  );
});

test('a save follows an edited story', async () => {
  const { reading, does } = await visit(GUION);
  does('nota', 'Tomar', 'Norte', 'nota (en la mochila)', 'Dejar', 'Sur', 'uvas', 'Examinar');
  const edited = await reopen(reading.save(), placeWith(here('nota', 'uvas', 'agua')));
  assert.deepEqual(edited.step.options, ['uvas', 'nota', 'agua', 'Mirar alrededor']);
  const unexplored = await reopen(reading.save(), '@verbo x\n[p, p.png]\nFin.');
  assert.deepEqual(textsOf(playOn(unexplored)), ['Fin.']);
});

test('any reading of the village comes back from its save', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(), { minLength: 20, maxLength: 120 }), async (turns) => {
      const { reading } = await visit(ALDEA);
      for (const turn of turns) playOn(reading, [1 + (turn % reading.step.options.length)]);
      const again = await reopen(reading.save(), ALDEA);
      assert.deepEqual(asJson([again.step, again.state]), asJson([reading.step, reading.state]));
    }),
    { seed: 6, numRuns: 15 },
  ));

test('a damaged world is mended, and the story goes on', async () => {
  const { reading, does } = await visit(GUION);
  does('nota', 'Tomar');
  const field = fc.constantFrom(
    'here',
    'spots',
    'placed',
    'facts',
    'active',
    'cells',
    'seen',
    'last',
    'next',
  );
  await fc.assert(
    fc.asyncProperty(
      field,
      fc.oneof(fc.jsonValue(), fc.constantFrom('q', [null], [[]])),
      async (name, junk) => {
        const save = reading.save();
        save.checkpoints.at(-1).state.features.places[name] = junk;
        const again = await reopen(save, GUION);
        assert.ok(again.step.options.includes('nota (en la mochila)'));
        playOn(again, ['Norte', 'Sur']);
        assert.equal(again.step.type, 'explore');
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});

test('a walk is saved as one answer, and going back undoes it alone', async () => {
  const guion = placeWith('@mapa\n.....\n@finmapa\n(Luna, posicionar, 100, 350)\n@aqui nota, 100, 350');
  const { reading, does, hero } = await visit(guion);
  const xOf = ({ state }) => state.actors.find(({ key }) => key === 'luna').x;
  does('nota', 'Tomar');
  const { step } = reading;
  const told = asJson(transcriptOf(reading));
  for (const cell of [1, 2, 3]) reading.move([cell]);
  assert.equal(reading.step, step);
  assert.deepEqual([hero(), asJson(transcriptOf(reading))], [[700, 350], told]);
  assert.equal(xOf(await reopen(reading.save(), guion)), 700);

  const back = goBack(reading);
  assert.deepEqual([xOf(back), back.step.options[0]], [100, 'nota (en la mochila)']);
  assert.equal(goBack(back).step.options[0], 'nota');
});
