import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { pathFor } from '../../../src/workshop/files/names.js';
import { editsToUse } from '../../../src/workshop/files/edits-to-use.js';
import { excerptOf, MOST_SCENES, planOf } from '../../../src/workshop/map/layout.js';
import { readStories } from '../../../src/workshop/opening/read-story.js';
import { TEMPLATES } from '../../../src/workshop/opening/templates.js';
import { longStory } from '../../support/workshop.js';
import { analysed, edited } from './support.js';

const openStory = async (bytes, name) => (await readStories(bytes, name, 'en'))[0];

test('every template is clean in both languages, and all that it shows is built in', async () => {
  for (const { name, write } of TEMPLATES)
    for (const language of ['es', 'en']) {
      const { diagnostics, pictures } = await analysed(write(language, 'x'));
      assert.deepEqual(diagnostics, [], `${name} in ${language}`);
      if (name !== 'blank')
        assert.ok(
          [...pictures.backgrounds.values()].every((it) => it?.art),
          `${name} in ${language}`,
        );
    }
});

test('a guion opens alike however it was saved', async () => {
  const text = '[año, a.png]\nAna: ¡Sí!\n';
  const windows = text.replaceAll('\n', '\r\n');
  for (const bytes of [
    Buffer.from(`\ufeff${windows}`),
    Buffer.from(`\ufeff${windows}`, 'utf16le'),
    Buffer.from(text.replaceAll('\n', '\r'), 'latin1'),
  ]) {
    assert.equal((await openStory(bytes, 'a.txt')).text, text);
  }
  await assert.rejects(openStory(strToU8('{\\rtf1 hola}'), 'a.txt'), /RTF/i);
});

test("a zip's files are found in the folder named after its guion", async () => {
  const zip = zipSync({
    'faro.txt': strToU8('[a, a.png]'),
    'Faro/a.png': strToU8('a'),
    'notas.doc': strToU8('b'),
  });
  assert.deepEqual([...(await openStory(zip, 'x.zip')).files.keys()], ['a.png']);
});

test('a new file keeps its name, and replaces no other', () => {
  const files = new Map([['Luna.png', Uint8Array.of(1)]]);
  assert.equal(pathFor('luna.png', Uint8Array.of(1), files), 'Luna.png');
  assert.equal(pathFor('luna.png', Uint8Array.of(2), files), 'luna-2.png');
  assert.equal(pathFor('foto, mía (1).jpg', Uint8Array.of(2), files), 'foto, mía (1).jpg');
});

test('using a file writes it where it belongs', async () => {
  const analysis = await analysed(
    '@actor Ana, vieja.png, alto 90\n\n# nota\n[a] # b\nAna: Hola\n@final Fin\n',
  );
  const using = (use, description) => edited(analysis, editsToUse(analysis, 7, 'x.png', use, description));
  assert.match(
    using({ as: 'background' }, 'Una X'),
    /90\n@describir x.png, Una X\n\n# nota\n\[a, x.png\] # b\n/,
  );
  assert.match(
    using({ as: 'actor', name: 'ana', others: [{ x: 800 }] }),
    /^@actor Ana, x.png, alto 90\n\n.*Hola\n\(Ana, posicionar, \d+, 490\)\n@final/s,
  );
});

test('the map of a long story is the part around the cursor', async () => {
  const { map } = await analysed(longStory(1000));
  const { places, arrows } = planOf(excerptOf(map, 'escena500'));
  assert.equal(places.size, MOST_SCENES);
  assert.ok(places.get('escena499').y < places.get('escena501').y);
  assert.deepEqual(
    arrows.filter(({ from }) => from === 'escena500').map(({ label }) => label),
    ['Seguir', 'Saltar'],
  );
});

test('the map takes loops, twin options and any name', async () => {
  const { map } = await analysed(
    '[constructor, a.png]\n{¿?: A=toString; B=toString; C=constructor}\n[toString]\nFin',
  );
  const { arrows } = planOf(excerptOf(map, 'constructor'));
  assert.deepEqual(
    arrows.map(({ label }) => label),
    ['A / B', 'C'],
  );
  assert.ok(arrows.every(({ points }) => points.every(({ x, y }) => Number.isFinite(x + y))));
});
