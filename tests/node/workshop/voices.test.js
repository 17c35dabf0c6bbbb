import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mp3Encoder } from '@breezystack/lamejs';
import fc from 'fast-check';
import { fileTypeFromBuffer } from 'file-type';
import { inspectGuion } from '../../../src/authoring/inspect.ts';
import { prepareStory } from '../../../src/authoring/prepared-story.ts';
import { recordedLines } from '../../../src/authoring/recorded-lines.ts';
import { openStory } from '../../../src/cli/open-story.ts';
import { Reading } from '../../../src/guion.ts';
import { readTranslation } from '../../../src/guion/translation.ts';
import { writeNarration, writeSpeech } from '../../../src/guion/write.ts';
import { recordingOf } from '../../../src/stage/recordings.ts';
import { rename } from '../../../src/workshop/renaming/rename.ts';
import { OpenStory } from '../../../src/workshop/story/open-story.ts';
import {
  keepStale,
  recordingsOf,
  removeRecordings,
  setRecording,
} from '../../../src/workshop/voices/recordings.ts';
import { encodeSpeech, SAMPLE_RATE } from '../../../src/workshop/voices/speech.ts';
import { folderWith } from '../../support/command.js';
import { finish } from '../../support/paper-photos.js';

const GUION = `[playa]
Amanece en la playa.
Luis: Hola
Ana: Hola
(Ana, pensar, Qué madrugador)
{¿Adónde van?: Al mar=mar}
[mar]
Luis: El agua está muy fría.
@final Mojados`;

const open = (text = GUION, files = {}) =>
  new OpenStory({ text }, new Map(Object.entries(files).map(([path, it]) => [path, Buffer.from(it)])), {
    language: () => 'es',
    changed() {},
  });
const textOf = (story, path = 'voces.strings') => Buffer.from(story.files.get(path)).toString();
const linesOf = async (story) => (await recordingsOf(story)).lines;
const warningsOf = async (story) =>
  (await story.analysed()).diagnostics.map(({ code, line }) => `${line} ${code}`);
const reword = (story, from, to) =>
  story.dispatch({
    changes: { from: story.text.indexOf(from), to: story.text.indexOf(from) + from.length, insert: to },
  });

/** Each sound holds its line's number, after `take`. */
async function record(story, indexes, take = '') {
  for (const at of indexes) await setRecording(story, (await linesOf(story))[at], Buffer.from(take + at));
  return story;
}
const heard = async (story) =>
  (await linesOf(story)).map(({ recording }) => recording?.path && textOf(story, recording.path));

test('recording declares the list and keeps it in the story’s order, one undo each', async () => {
  const story = await record(open(), [6, 2, 0, 5]);
  assert.match(story.text, /^@voces es, voces.strings\n/);
  assert.equal(
    textOf(story),
    '"Amanece en la playa." = "voz-playa-2.mp3";\n"Ana: Hola" = "voz-playa-1.mp3";\n' +
      '"Al mar" = "voz-playa-3.mp3";\n"Luis: El agua está muy fría." = "voz-mar-1.mp3";\n',
  );
  assert.deepEqual(await warningsOf(story), []);
  assert.deepEqual(
    (await prepareStory({ guion: story.text, files: story.files })).paths,
    [...story.files.keys()].sort(),
  );
  for (let step = 0; step < 4; step++) story.undo();
  assert.deepEqual([story.text, story.files.size], [GUION, 0]);
});

test('a redo replaces its own sound, and spares one that another line plays and the list’s notes', async () => {
  const list = '// 3.º B\r\n"Hola" = "hola.mp3"; // todos\r\n';
  const story = open(`@voces es, clase.strings\n${GUION}`, { 'clase.strings': list, 'hola.mp3': 'todos' });
  await record(await record(story, [2]), [2], 'otra ');
  assert.deepEqual((await heard(story)).slice(1, 3), ['todos', 'otra 2']);
  assert.equal(story.files.size, 3);
  assert.match(textOf(story, 'clase.strings'), /^\/\/ 3.º B\r\n.*\/\/ todos/s);
  await removeRecordings(story, ['Ana: Hola']);
  assert.deepEqual([...story.files.keys()], ['clase.strings', 'hola.mp3']);
});

test('an edited line is stale until it is recorded again, or said to do', async () => {
  const story = await record(open(), [0, 1, 2, 6]);
  reword(story, 'muy fría', 'helada');
  reword(story, 'Luis: Hola', 'Luis: ¡Buenos días!');
  assert.deepEqual(await warningsOf(story), ['4 stale-recording', '9 stale-recording']);
  keepStale(story, (await linesOf(story))[6]);
  await record(story, [1], 'nueva ');
  assert.deepEqual((await heard(story)).filter(Boolean), ['0', 'nueva 1', '2', '6']);
  assert.deepEqual([await warningsOf(story), story.files.size], [[], 5]);
});

test('a deleted line leaves its recording unused, and no other line stale', async () => {
  const story = await record(open(), [0, 1, 2]);
  reword(story, 'Luis: Hola\n', '');
  assert.deepEqual(
    (await recordingsOf(story)).unused.map(({ key }) => key),
    ['Luis: Hola'],
  );
  assert.deepEqual(await warningsOf(story), []);
});

test('recordings follow a renamed actor, scene, sound and list', async () => {
  const story = await record(open(), [1, 6]);
  const before = await heard(story);
  await rename(story, { kind: 'actor', name: 'Luis' }, 'Pepe');
  await rename(story, { kind: 'scene', name: 'mar' }, 'río');
  await rename(story, { kind: 'file', name: 'voz-mar-1.mp3' }, 'frío');
  await rename(story, { kind: 'file', name: 'voces.strings' }, 'clase');
  assert.deepEqual([await heard(story), await warningsOf(story)], [before, []]);
});

test('the checker reports a missing recording at its line, and a broken pair at @voces', async () => {
  const list = '"Ana: Hola" = "ana.mp3";\n"Al mar" mar.mp3';
  const story = open(`@voces es, voces.strings\n${GUION}`, { 'voces.strings': list });
  assert.deepEqual(await warningsOf(story), ['1 missing-translation', '5 missing-file']);
  await record(story, [2]);
  assert.deepEqual(await warningsOf(story), ['1 missing-translation']);
});

test('the command finds recordings in a folder that only the list names', async (t) => {
  const folder = folderWith(t, {
    'guion.txt': `@voces es, voces.strings\n${GUION}`,
    'voces.strings': '"Hola" = "audio/hola.mp3";',
    'audio/hola.mp3': '',
  });
  assert.deepEqual((await prepareStory(await openStory(folder))).paths, ['audio/hola.mp3', 'voces.strings']);
});

test('a list that is no text is not overwritten', async () => {
  const story = open(`@voces es, voces.strings\n${GUION}`, { 'voces.strings': 'PK\x03\x04\0\0\0\0' });
  await assert.rejects(record(story, [0]), /cannot be read as a list/);
});

test('whatever a line says, the player finds what was recorded for it', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ñ:"“\\$*;=#/¿'), maxLength: 8 })
    .map((it) => `x${it}`);
  const property = fc.asyncProperty(text, text, async (said, told) => {
    const story = await record(open(`[playa]\n${writeSpeech('Ana', said)}\n${writeNarration(told)}`), [0, 1]);
    const { pairs } = readTranslation(story.files.get('voces.strings'));
    const reading = new Reading((await story.analysed()).story);
    const steps = [reading.next(), reading.next(), reading.next()].filter(({ text }) => text);
    const sounds = steps.map(({ text, actor }) =>
      recordingOf(pairs, { text, speaker: actor }, (it) => reading.text(it)),
    );
    assert.deepEqual(
      sounds.map((path) => textOf(story, path)),
      ['0', '1'],
    );
  });
  return fc.assert(property, { seed: 1, numRuns: 40 });
});

test('voices in another language are nobody’s stale recordings', async () => {
  const inspection = await inspectGuion(`@voces en, en.strings\n${GUION}`);
  const { lines, unused } = recordedLines(inspection, [
    { language: 'en', key: 'Luis: Hello', path: 'a.mp3' },
  ]);
  assert.deepEqual([lines.filter(({ stale }) => stale), unused], [[], []]);
});

test('a take becomes an MP3 without its silent ends, and silence becomes nothing', async () => {
  const take = new Float32Array(4 * SAMPLE_RATE).map(
    (_, at) => Math.sin(at / 20) * (Math.floor(at / SAMPLE_RATE) === 2 ? 0.2 : 0.001),
  );
  const mp3 = Buffer.concat(finish(encodeSpeech(take, Mp3Encoder)).map((piece) => Buffer.from(piece)));
  assert.equal((await fileTypeFromBuffer(mp3)).mime, 'audio/mpeg');
  const seconds = mp3.length / 8000;
  assert.ok(seconds > 1.3 && seconds < 1.6, `${seconds} s`);
  assert.equal(finish(encodeSpeech(take.subarray(0, SAMPLE_RATE), Mp3Encoder)), undefined);
});
