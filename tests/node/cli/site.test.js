import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeZip } from '../../../src/files/write-zip.ts';
import { cuento, folderWith } from '../../support/command.js';

test('a site has its pages and only the files in use, and follows its folder', async (t) => {
  const folder = folderWith(t, {
    'faro/guion.txt': '[a, mar.png]',
    'faro/mar.png': '',
    'faro/foto de la clase.jpg': '',
    'notas.txt': 'privado',
    'viejo.txt': '[a]',
  });
  const published = () => readdirSync(join(folder, 'sitio/cuentos'), { recursive: true }).sort();
  assert.equal((await cuento(folder, 'site . --out sitio --title <4B>')).status, 0);
  assert.deepEqual(published(), [
    'faro',
    join('faro', 'guion.txt'),
    join('faro', 'mar.png'),
    'index.json',
    'viejo.txt',
  ]);
  assert.doesNotMatch(readFileSync(join(folder, 'sitio/cuentos/index.json'), 'utf8'), /foto/);
  assert.match(readFileSync(join(folder, 'sitio/index.html'), 'utf8'), /<h1>&#60;4B&#62;/);
  for (const file of ['leer.html', 'taller.html', 'dist/cuento.js'])
    assert.ok(existsSync(join(folder, 'sitio', file)), file);

  rmSync(join(folder, 'viejo.txt'));
  writeFileSync(join(folder, 'sitio/cuentos/mío.pdf'), '');
  assert.equal((await cuento(folder, 'site . --out sitio')).status, 0);
  assert.deepEqual(published().slice(3), ['index.json', 'mío.pdf']);
});

test('nothing is written over another site, or for a story with an error', async (t) => {
  const folder = folderWith(t, { 'bien/a.txt': '[a]', 'mal/a.txt': '[a]\n@ir b', 'otro/index.html': 'mío' });
  const [taken, faulty] = await Promise.all([
    cuento(folder, 'site bien --out otro'),
    cuento(folder, 'site mal --out nuevo'),
  ]);
  assert.deepEqual([taken.status, readdirSync(join(folder, 'otro'))], [1, ['index.html']]);
  assert.match(faulty.err, /unknown-scene/);
  assert.deepEqual([faulty.status, existsSync(join(folder, 'nuevo'))], [1, false]);
});

test('`snippet` prints only the HTML, and warns of an address that others cannot reach', async (t) => {
  const zip = writeZip([['guion.txt', Buffer.from('[bosque]')]]);
  const folder = folderWith(t, { 'guion.txt': '[a, mar.png]', 'mar.png': '', 'a.zip': zip });
  const [loose, zipped] = await Promise.all([
    cuento(folder, 'snippet . --dist /cuento --at /cuentos/faro'),
    cuento(folder, 'snippet a.zip --dist http://127.0.0.1:4747/ --at /'),
  ]);
  assert.match(
    loose.out,
    /^<cuento-player src="\/cuentos\/faro\/guion\.txt"><img [^>]*\/cuentos\/faro\/mar\.png/,
  );
  assert.equal(loose.err, '');
  assert.match(zipped.out, /^<cuento-player src="\/a\.zip"><\/cuento-player>\n<script/);
  assert.match(zipped.err, /solo se abre en este equipo/);
});
