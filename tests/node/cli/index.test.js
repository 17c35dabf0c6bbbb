import assert from 'node:assert/strict';
import { readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { indexFolder } from '../../../src/cli/index-folder.ts';
import { cuento, folderWith } from '../../support/command.js';

const withoutBookkeeping = ({ stories }) =>
  stories.map((entry) =>
    Object.fromEntries(Object.entries(entry).filter(([name]) => !/^(generated|hashes)$/.test(name))),
  );

test('an index lists each layout, a zip and a broken story', async (t) => {
  const folder = folderWith(t, {
    'El #1/guion.txt': '@id uno\n@edad 6\n@idioma en\n[a, Mar Azul.png]\n{¿?: B=b; C=c}\n[b]\n[c]',
    'El #1/images/mar azul.png': '',
    'El #1/LEEME.txt': '[a, a.png]',
    'faro.txt': 'El faro\nDe noche.\n[a, a.svg]',
    'faro/a.svg': '',
    'fotos.zip': zipSync({ 'a.png': Buffer.from('') }),
    'roto.txt': '[a, a.png',
    'tren.zip': zipSync({ 'guion.txt': Buffer.from('[a, a.png]'), 'a.png': Buffer.from('') }),
  });
  const warnings = [];
  const index = await indexFolder(folder, { warn: (message) => warnings.push(message) });
  assert.deepEqual(withoutBookkeeping(index), [
    {
      ...{ src: 'El%20%231/guion.txt', id: 'uno', title: 'El #1', age: 6, language: 'en', endings: 2 },
      ...{ cover: 'El%20%231/images/mar%20azul.png', files: ['images/mar azul.png'] },
    },
    {
      ...{ src: 'faro.txt', title: 'El faro', synopsis: 'De noche.', language: 'es', endings: 1 },
      ...{ cover: 'faro/a.svg', files: ['faro/a.svg'] },
    },
    { src: 'roto.txt', title: 'roto', language: 'es', endings: 0, files: [] },
    { src: 'tren.zip', title: 'tren', language: 'es', endings: 1 },
  ]);
  assert.match(warnings.join('\n'), /^«roto\.txt».*bad-scene.*$/);
});

test('an index has the title and synopsis of each translation that is there', async (t) => {
  const folder = folderWith(t, {
    'a/guion.txt': 'El faro\nDe noche.\n@traduccion en, en.strings\n@traduccion pt, pt.strings\n[a]',
    'a/en.strings': '"El faro" = "The lighthouse";\n"De noche." = "At night.";',
  });
  const [{ translations }] = (await indexFolder(folder)).stories;
  assert.deepEqual(translations, { en: { title: 'The lighthouse', synopsis: 'At night.' } });
});

test('what was added by hand stays, and what left the guion goes', async (t) => {
  const remote = { src: 'https://example.org/c.txt', title: 'Lejos' };
  const byHand = {
    version: 1,
    school: 12,
    stories: [remote, { src: './b.txt', title: 'Mío', tags: ['mar'] }],
  };
  const folder = folderWith(t, {
    'index.json': `\ufeff${JSON.stringify(byHand)}`,
    'a.txt': '[a]',
    'b.txt': '@edad 6\n[a]',
  });
  assert.equal((await cuento(folder, 'index .')).status, 0);
  writeFileSync(join(folder, 'b.txt'), '[a]');
  rmSync(join(folder, 'a.txt'));
  const index = await indexFolder(folder);
  assert.equal(index.school, 12);
  assert.deepEqual(withoutBookkeeping(index), [
    remote,
    { src: 'b.txt', title: 'Mío', tags: ['mar'], language: 'es', endings: 1, files: [] },
  ]);
});

for (const [kind, text, line] of [
  ['newer', '{"version":2,"stories":[]}', 'index . --force'],
  ['damaged', '{"version":1,"stories":[{"src":"a.txt",}]}', 'index .'],
]) {
  test(`a ${kind} index is not overwritten`, async (t) => {
    const folder = folderWith(t, { 'index.json': text, 'a.txt': '[a]' });
    const { err, status } = await cuento(folder, line);
    assert.match(err, /no se ha tocado/);
    assert.deepEqual([status, readFileSync(join(folder, 'index.json'), 'utf8')], [1, text]);
  });
}

test('an index that cannot be read is refused with the cause', async (t) => {
  const refusalOf = async (text) => (await cuento(folderWith(t, { 'index.json': text }), 'index .')).err;
  assert.match(await refusalOf('{\n"stories": [],\n}'), /no es JSON válido.*line 3/);
  assert.match(await refusalOf('{"stories": [{}]}'), /un «src» en cada cuento/);
});

test('new stories are listed for the youngest first, after those already there', async (t) => {
  const folder = folderWith(t, {
    'index.json': JSON.stringify({ version: 1, stories: [{ src: 'e.txt' }] }),
    'a.txt': '[a, a.png]',
    'b.txt': '@edad 10\n[a, a.png]',
    'c.txt': '@edad 6\n[a, a.png]',
    'e.txt': '@edad 12\n[a, a.png]',
  });
  const { stories } = await indexFolder(folder);
  assert.deepEqual(
    stories.map(({ src }) => src),
    ['e.txt', 'c.txt', 'b.txt', 'a.txt'],
  );
});

test('a title or cover edited by hand stays, and one left alone follows the guion', async (t) => {
  const guion = (title) => `@titulo ${title}\n@autor 4.º B\n@portada a.png\n[a]`;
  const folder = folderWith(t, { 'a/guion.txt': guion('Uno'), 'a/a.png': '', 'b/guion.txt': guion('Dos') });
  const save = (index) => writeFileSync(join(folder, 'index.json'), JSON.stringify(index));
  const index = await indexFolder(folder);
  Object.assign(index.stories[0], { title: 'Mío', cover: 'mía.png' });
  save(index);
  for (const name of ['a', 'b']) writeFileSync(join(folder, name, 'guion.txt'), guion('Nuevo'));
  save(await indexFolder(folder));
  const cards = (await indexFolder(folder)).stories.map(({ title, cover, author }) => [title, cover, author]);
  assert.deepEqual(cards, [
    ['Mío', 'mía.png', '4.º B'],
    ['Nuevo', undefined, '4.º B'],
  ]);
});

test('in an index with no hashes, the title that was saved last stands', async (t) => {
  const stories = ['a.txt', 'b.txt'].map((src) => ({ src, title: 'Índice', generated: ['src', 'title'] }));
  const files = {
    'index.json': JSON.stringify({ version: 1, stories }),
    'a.txt': 'Guion\n[a]',
    'b.txt': 'Guion\n[a]',
  };
  const folder = folderWith(t, files);
  ['a.txt', 'index.json', 'b.txt'].forEach((name, at) => utimesSync(join(folder, name), 1e9 + at, 1e9 + at));
  const warnings = [];
  const index = await indexFolder(folder, { warn: (message) => warnings.push(message) });
  assert.deepEqual(
    index.stories.map(({ title }) => title),
    ['Índice', 'Guion'],
  );
  assert.match(warnings.join(), /«b\.txt».*«Índice»/);
});

test('guiones that share a folder list only their own files', async (t) => {
  const folder = folderWith(t, {
    'a.txt': '[a, Mar.png]\nSr. Gato: Miau',
    'b.txt': '[b, sol]',
    'mar.png': '',
    'sr. gato.svg': '',
    'sr. gato-triste.svg': '',
    'images/sol.jpg': '',
  });
  const { stories } = await indexFolder(folder);
  assert.deepEqual(
    stories.map(({ files }) => files),
    [['mar.png', 'sr. gato-triste.svg', 'sr. gato.svg'], ['images/sol.jpg']],
  );
});
