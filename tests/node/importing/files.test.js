import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { importFile } from '../../../src/importing/import-file.ts';
import { writeStoryLink } from '../../../src/sharing/story-link.ts';
import { cuento, folderWith } from '../../support/command.js';
import { wordFile } from '../../support/word.js';

const bytes = (text) => Buffer.from(text, 'latin1');
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])));
const png = (mark) => bytes(`\x89PNG${mark}`);
const marksOf = (files) =>
  Object.fromEntries([...files].map(([name, data]) => [name, Buffer.from(data).toString('latin1', 4)]));

test('a Word document gives its guion, and each picture the name that its line asks for', async () => {
  const document = wordFile([
    'El faro',
    ...['[playa, playa.png]', { picture: png('playa') }, 'Luna: “Hola” & adiós\n{¿Y ahora?: Subir=faro}'],
    ...['[faro]', '', { picture: png('faro') }, 'Fin.', { picture: png('luna'), alt: 'luna' }],
    ...[{ picture: png('suelta') }, { picture: bytes('emf') }],
  ]);
  const [{ text, files, warnings }] = await importFile(document, { name: 'a.docx' });
  assert.deepEqual(
    text.split('\n').filter((line) => /^[^#]/.test(line)),
    [
      ...[
        'El faro',
        '[playa, playa.png]',
        'Luna: “Hola” & adiós',
        '{¿Y ahora?: Subir=faro}',
        '[faro, faro.png]',
        'Fin.',
      ],
    ],
  );
  assert.deepEqual(marksOf(files), {
    'playa.png': 'playa',
    'faro.png': 'faro',
    'Luna.png': 'luna',
    'imagen.png': 'suelta',
  });
  assert.match(warnings.map(({ message }) => message).join(), /imagen\.png.*PNG o JPG/);
});

test('prose in Word becomes one scene, and says so', async () => {
  const [{ text, warnings }] = await importFile(wordFile(['Había una vez.']), { name: 'a.docx' });
  assert.match(text, /^#.*\n\[inicio\]\nHabía una vez\.\n$/);
  assert.equal(warnings.length, 1);
});

test('a page and a SCORM package of the first release give back their story', async () => {
  const zip = readFileSync(new URL('../../fixtures/release-1/pack.zip', import.meta.url));
  const page = (attributes) =>
    `<!doctype html>\n<main><cuento-player ${attributes} src="data:application/zip;base64,${zip.toString('base64')}"></cuento-player></main>`;
  const [expected] = await importFile(zip, { name: 'a.zip' });
  assert.ok(expected.files.size > 0);
  assert.deepEqual(await importFile(Buffer.from(page('')), { name: 'a.html' }), [expected]);
  const course = zipOf({ 'imsmanifest.xml': '<manifest/>', 'index.html': page('storage="none"') });
  assert.deepEqual(await importFile(course, { name: 'a.zip' }), [expected]);
  await assert.rejects(
    importFile(Buffer.from(page('').slice(0, 500)), { name: 'a.html' }),
    /dañada o incompleta/,
  );
});

test('a zip of folders, or of zips, gives each story', async () => {
  const titlesIn = async (files) =>
    (await importFile(zipOf(files), { name: 'clase.zip' })).map(({ text }) => text);
  assert.deepEqual(await titlesIn({ 'ana/guion.txt': '[a]', 'luis/mío.txt': '[b]' }), ['[a]', '[b]']);
  assert.deepEqual(
    await titlesIn({ 'ana.zip': zipOf({ 'guion.txt': '[a]' }), 'luis.docx': wordFile(['[b]']) }),
    ['[a]', '[b]\n'],
  );
});

test('any other file is named', async () => {
  const files = [
    [bytes('%PDF-1.7'), /PDF/],
    [bytes('{\\rtf1'), /RTF/],
    [bytes('\xd0\xcf\x11\xe0'), /\.doc/],
    [png(''), /imagen/],
    [bytes('\0\0\0\x18ftypheic'), /imagen/],
    [bytes('ID3\x03'), /sonido/],
    [bytes('\0\0\0\x18ftypmp42'), /video/],
    [bytes('Rar!\x1a'), /RAR/],
    [bytes('{"inkVersion":21}'), /ink/],
    [bytes('<!DOCTYPE html><p>Hola'), /página web/],
    [bytes('<html><div tiddler="Start">'), /Twine 1/],
    [bytes('a\0b'), /no es de texto/],
    [bytes(''), /vacío/],
    [zipOf({ 'content.xml': '' }), /LibreOffice/],
    [zipOf({ 'ppt/presentation.xml': '' }), /PowerPoint/],
    [zipOf({ 'project.json': '' }), /Scratch/],
    [zipOf({ 'imsmanifest.xml': '', 'index.html': '<html>' }), /SCORM hecho con otro/],
    [zipOf({ 'word/document.xml': '<roto' }), /Word está dañado/],
    [zipOf({ 'a.png': '' }), /ningún guion/],
  ];
  for (const [file, message] of files) await assert.rejects(importFile(file, { name: 'guion.txt' }), message);
});

test('the limits for zips hold for a Word document, and for zips in zips', async () => {
  const document = Buffer.from(wordFile(['[a]']));
  document.writeUInt32LE(2 ** 30, document.indexOf('PK\x01\x02') + 24);
  await assert.rejects(importFile(document, { name: 'a.docx' }), /200 MB/);
  let nested = zipOf({ 'guion.txt': '[a]' });
  for (let depth = 0; depth < 6; depth++) nested = zipOf({ 'a.zip': nested });
  await assert.rejects(importFile(nested, { name: 'a.zip' }), /unos dentro de otros/);
});

test('`import` writes a folder that passes `check`, and replaces nothing unasked', async (t) => {
  const twee = ':: Inicio\n<img src="arte/sol.png">Hola <img src="../secreto.png">';
  const folder = folderWith(t, {
    'twine/a.twee': twee,
    'twine/arte/sol.png': 'sol',
    'secreto.png': 'no',
    'mío/guion.txt': 'mío',
  });
  assert.equal((await cuento(folder, 'import twine/a.twee --out nuevo')).status, 0);
  assert.deepEqual(readdirSync(join(folder, 'nuevo')), ['guion.txt', 'sol.png']);
  assert.equal((await cuento(folder, 'check nuevo')).status, 0);
  const { status, err } = await cuento(folder, 'import twine/a.twee --out mío');
  assert.match(err, /--force/);
  assert.deepEqual([status, readdirSync(join(folder, 'mío'))], [1, ['guion.txt']]);
});

test('an exported chat gives the story of each link, and names one that was cut', async () => {
  const guiones = ['[a]\nUno', '[b]\nDos', '[c]\nTres'];
  const [one, two, three] = guiones.map((guion) => writeStoryLink('https://example.org/leer.html', guion));
  const chat = `[3/5/26, 10:15] Ana: ${one}.\n[3/5/26, 10:16] Leo: ${two.slice(0, -12)}\nEva: (${three}) ${one}`;
  const open = (text) => importFile(Buffer.from(text), { name: 'chat.txt' });
  const stories = await open(chat);
  assert.deepEqual(
    stories.map(({ text }) => text),
    [guiones[0], guiones[2]],
  );
  assert.match(stories[0].warnings[0].message, /enlace 2 .*cortado/);
  await assert.rejects(open(two.slice(0, -12)), /enlace 1 .*cortado/);
  const citing = `# Copia de ${one}\n[a]\nOtro`;
  assert.equal((await open(citing))[0].text, citing);
});
