import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { openZip } from '../../src/files/zip.ts';
import { messages } from '../../src/i18n/diagnostics/messages.ts';

const GUION = '[playa, playa.png]\nHola.\n';
const zip = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])),
      options,
    ),
  );
const directoryOf = (bytes) => bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1');

async function refused(bytes, reason) {
  await assert.rejects(openZip(bytes), ({ problem }) => problem.reason === reason);
  assert.ok(messages[reason]);
}

test('a zip from macOS: wrapping folder, clutter, decomposed names and a LEEME', async () => {
  const { guion, name, files } = await openZip(
    zip({
      'Mi cuento/': '',
      'Mi cuento/LEEME.txt': `Por ejemplo:\n${GUION}`,
      'Mi cuento/notas.txt': '[1] Ideas',
      'Mi cuento/.DS_Store': 'x',
      'Mi cuento/faro.txt': GUION,
      ['Mi cuento/faro/Dragón.png'.normalize('NFD')]: 'png',
      '__MACOSX/Mi cuento/._faro.txt': GUION,
      'Mi cuento/../fuera.png': 'png',
    }),
  );
  assert.equal(Buffer.from(guion).toString(), GUION);
  assert.equal(name, 'Mi cuento/faro.txt');
  assert.deepEqual([...files.keys()], ['LEEME.txt', 'notas.txt', 'faro/Dragón.png']);
});

for (const [system, written] of [
  ['code page 850', Buffer.from([0xb5, 0xa4, 0xe9, 0xa2, 0xd6, 0xe0])],
  ['UTF-8 without its flag', Buffer.from('ÁñÚóÍÓ')],
]) {
  test(`backslashes, and names in ${system}`, async () => {
    const standIn = 'Z'.repeat(written.length);
    const bytes = zip({ 'a\\guion.txt': GUION, [`a\\images\\${standIn}.png`]: 'png' });
    for (let at; (at = bytes.indexOf(standIn)) >= 0;) written.copy(bytes, at);
    assert.deepEqual([...(await openZip(bytes)).files.keys()], ['images/ÁñÚóÍÓ.png']);
  });
}

test('guion.txt wins over a draft, and two equals are not guessed at', async () => {
  assert.equal((await openZip(zip({ 'a.txt': GUION, 'Guion.TXT': GUION }))).name, 'Guion.TXT');
  await refused(zip({ 'a.txt': GUION, 'b.txt': GUION }), 'not-a-guion.zip-several');
});

test('what holds no story is refused with its cause', async () => {
  await refused(zip({}), 'not-a-guion.zip-empty');
  await refused(zip({ 'a.png': 'x', 'LEEME.txt': 'Hola' }), 'not-a-guion.zip-empty');
  await refused(zip({ 'word/document.xml': '<w/>' }), 'not-a-guion.word');
  const whole = zip({ 'guion.txt': GUION }, { level: 0 });
  await refused(whole.subarray(0, -10), 'not-a-guion.zip-broken');
  const changed = (at, value) => Buffer.from(whole).fill(value, at, at + 1);
  await refused(changed(whole.indexOf('Hola'), 0), 'not-a-guion.zip-broken');
  await refused(changed(directoryOf(whole) + 8, 1), 'not-a-guion.zip-password');
  await refused(changed(directoryOf(whole) + 10, 14), 'not-a-guion.zip-method');
});

test('limits hold whatever the headers say', async () => {
  const many = zip(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}.png`, ''])), {
    level: 0,
  });
  await refused(many, 'limit.zip-files');
  many.writeUInt16LE(1, many.length - 12);
  await refused(many, 'limit.zip-files');

  const large = zip({ 'guion.txt': GUION, 'a.png': Buffer.alloc(1e6) });
  for (const size of [201 * 1024 * 1024, 10]) {
    large.writeUInt32LE(size, directoryOf(large) + 24);
    await refused(large, 'limit.zip-size');
  }
});

test('a damaged zip gives the true guion or a message, never anything else', async () => {
  const whole = zip({ 'guion.txt': GUION.repeat(9) });
  const survives = async (at, value) => {
    const opened = await openZip(Buffer.from(whole).fill(value, at, at + 1)).catch((error) => error);
    return opened.guion
      ? `${Buffer.from(opened.guion)}` === GUION.repeat(9)
      : opened.problem.reason in messages;
  };
  await fc.assert(fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), survives), {
    seed: 1,
    numRuns: 300,
  });
});
