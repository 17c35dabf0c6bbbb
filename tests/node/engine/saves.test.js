import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { goBack, resume, saveFlaw, transcriptOf } from '../../../src/guion.ts';
import { MAX_CHECKPOINTS } from '../../../src/model/limits.ts';
import { Progress } from '../../../src/reader/progress.ts';
import { play, playOn, storyOf, textsOf } from '../../support/play.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const GUION = fixture('save-1.txt');
// Readers hold saves like this one. It is never written again: every release must open it as it is.
const firstSave = () => JSON.parse(fixture('save-1.json'));

it('opens a version-1 save with the stage as it was', async () => {
  assert.equal(saveFlaw(firstSave()), undefined);
  const { reading, moved } = resume(await storyOf(GUION), firstSave());
  const { background, music, actors } = reading.state;
  const [{ x, y, scale, costume, visible }] = actors;
  assert.deepEqual(
    [moved, reading.step.text, background, music],
    [false, 'Ya llegué.', 'faro.png', 'olas.mp3'],
  );
  assert.deepEqual([x, y, scale, costume, visible], [300, 480, 0.5, 'capa.png', true]);
  assert.deepEqual(textsOf(playOn(reading)), ['Voy a subir.']);
  assert.equal(goBack(reading).step.question, '¿Adónde?');
});

it('finds its line after an edit, or else starts the scene again', async () => {
  const stepIn = async (guion) => resume(await storyOf(guion), firstSave()).reading.step;
  assert.equal(
    (await stepIn(GUION.replace('Luna: Ya', 'Llovía.\n(Leo, reir)\nLuna: Ya'))).text,
    'Ya llegué.',
  );
  assert.equal((await stepIn(GUION.replace('Ya llegué', 'Por fin'))).name, 'faro');
});

it('waits at the last decision that remains when its scene is gone', async () => {
  const { reading, moved } = resume(await storyOf(GUION.replaceAll('faro', 'torre')), firstSave());
  assert.deepEqual([moved, reading.step.options], [true, ['A la playa', 'Al torre']]);
});

it('takes a checkpoint that cannot be played as a scene that is gone', async () => {
  const save = firstSave();
  save.checkpoints[1].state.at = 'decision';
  const { reading, moved } = resume(await storyOf(GUION), save);
  assert.deepEqual([moved, reading.step.question], [true, '¿Adónde?']);
});

it('tells a newer save from a damaged one', () => {
  const values = [{ version: 2 }, null, 'save', { ...firstSave(), checkpoints: [] }];
  assert.deepEqual(values.map(saveFlaw), ['newer-save', 'bad-save', 'bad-save', 'bad-save']);
});

it('refuses an answer that was not offered, and goes on waiting', async () => {
  const { reading } = await play(GUION);
  for (const wrong of [undefined, 2, -1, 0.5, '1']) assert.throws(() => reading.next(wrong), RangeError);
  assert.equal(reading.next(1).name, 'faro');
});

it('keeps the start, the first decision and the latest scenes of a long reading', async () => {
  const guion =
    '[a, a.png]\nHola\n@ir b\n[b]\n@ir c\n[c]\n{¿Listo?: Sí=d}\n[d]\nAna: Otra\n{¿Más?: Sí=d; No=d}';
  const laps = (count) => Array.from({ length: count }, (_, lap) => (lap % 3 ? 2 : 1));
  const { story, reading, steps } = await play(guion, laps(MAX_CHECKPOINTS * 2));
  const save = reading.save();
  assert.equal(save.checkpoints.length, MAX_CHECKPOINTS);

  const transcript = transcriptOf(resume(story, save).reading).map(({ step }) => step);
  const latest = steps.slice(-3 * (MAX_CHECKPOINTS - 2));
  assert.deepEqual(transcript, [
    ...steps.slice(0, 2),
    { type: 'gap' },
    ...steps.slice(3, 5),
    { type: 'gap' },
    ...latest,
  ]);

  let first = reading;
  while (first.canGoBack) first = goBack(first);
  assert.equal(first.step.question, '¿Listo?');

  playOn(reading, laps(MAX_CHECKPOINTS * 3));
  assert.ok(JSON.stringify(reading.save()).length < JSON.stringify(save).length * 1.01);
});

it('stores the reading as it is at each step, also past its oldest scenes and after going back', async () => {
  let { reading } = await play('[a, a.png]\nHola\n{¿Más?: Sí=a; No=a}');
  const progress = new Progress({ unstored: new Map() }, 'a');
  for (let step = 1; step < MAX_CHECKPOINTS * 4; step++) {
    if (step % 50) reading.next(step % 2);
    else reading = goBack(reading);
    progress.save({ checkpoints: reading.checkpoints, reached: reading.reached });
    if (step % 7 < 2) assert.deepEqual(progress.saved, reading.save());
  }
});
