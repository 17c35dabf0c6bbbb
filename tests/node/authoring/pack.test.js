import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { packStory as packPrepared } from '../../../src/authoring/pack.ts';
import { prepareStory } from '../../../src/authoring/prepared-story.ts';
import { importFile } from '../../../src/importing/import-file.ts';
import { openZip } from '../../../src/files/zip.ts';
import { packLibrary } from '../../../src/sharing/library.ts';
import { storyOf } from '../../support/play.js';

const GUION = '[playa, playa.png]\r\nLuis: ¡Qué calor!\r\n';
const filesOf = (...paths) => new Map(paths.map((path) => [path, Buffer.from(path)]));
const readDist = (path) => Buffer.from(path === 'cuento-all.js' ? 'seen = "</SCRIPT><!--<script>ñ"' : path);
async function packStory({ as, ...source }) {
  const story = await prepareStory(source);
  const { bytes, fileName } = await packPrepared(story, as, readDist);
  return { bytes, fileName, addedId: story.id };
}
const packedPaths = async (options) => [
  ...(await openZip((await packStory({ as: 'zip', ...options })).bytes)).files.keys(),
];

test('a zip holds the guion with an id, and only the files that it uses', async () => {
  const files = filesOf('faro/playa.png', 'faro/luis.svg', 'faro/mi-foto.jpg', 'notas.txt');
  const guion = Buffer.from(GUION, 'latin1');
  const { bytes, addedId, fileName } = await packStory({ as: 'zip', guion, name: 'casa/faro.txt', files });
  const opened = await openZip(bytes);
  assert.equal(strFromU8(opened.guion), `@id ${addedId}\r\n${GUION}`);
  assert.deepEqual([opened.name, fileName], ['faro/faro.txt', 'faro.zip']);
  assert.deepEqual([...opened.files.keys()], ['faro/luis.svg', 'faro/playa.png']);
});

test('pictures that no line names travel too', async () => {
  const files = filesOf('a.png', 'llave.svg', 'rojo.png', 'notas.txt');
  assert.deepEqual(await packedPaths({ guion: '@objeto llave\n[a, a.png]', files }), ['a.png', 'llave.svg']);
  const guion = '@variable color = "x"\n[a, a.png]\n(Zzyx, disfraz, ${color}.png)';
  assert.deepEqual(await packedPaths({ guion, files }), ['a.png', 'llave.svg', 'rojo.png']);
});

test('an added id outlives edits and differs between stories; an own id stays', async () => {
  const idOf = async (guion, name) => (await packStory({ as: 'zip', guion, name })).addedId;
  assert.equal(await idOf(GUION, 'a/guion.txt'), await idOf(`${GUION}Adiós.`, 'a/guion.txt'));
  assert.notEqual(await idOf(GUION, 'a/guion.txt'), await idOf(GUION, 'b/guion.txt'));
  const { bytes } = await packStory({ as: 'zip', guion: `@id mío\n${GUION}` });
  assert.equal((await storyOf((await openZip(bytes)).guion)).id, 'mío');
});

test('a guion with an error is not packed', async () => {
  await assert.rejects(packStory({ as: 'zip', guion: `${GUION}@ir nada` }), /unknown-scene/);
});

test('in the page, a title is text and the script is whole', async () => {
  const guion = `@titulo </title><script>alert(1)</script>\n${GUION}`;
  const page = strFromU8((await packStory({ as: 'html', guion })).bytes);
  const [, only, ...others] = [...page.matchAll(/<script>(.*?)<\/script/gis)];
  assert.deepEqual(others, []);
  assert.equal(runInNewContext(only[1]), '</SCRIPT><!--<script>ñ');
});

test('a SCORM package has its manifest at the top, which lists every other file', async () => {
  const course = unzipSync((await packStory({ as: 'scorm', guion: GUION })).bytes);
  const listed = [...strFromU8(course['imsmanifest.xml']).matchAll(/<file href="(.*?)"/g)].map(
    ([, href]) => href,
  );
  assert.deepEqual([...listed, 'imsmanifest.xml'], Object.keys(course));
});

test('a pack carries just the built-in art that it uses, and the recordings', async () => {
  const guion = '@voces es, voces.strings\n[bosque]\nLobo: Hola\nCaperucita: Adiós';
  const files = filesOf('Caperucita.png', 'voces/hola.mp3', 'voces/vieja.mp3');
  files.set('voces.strings', Buffer.from('"Hola" = "voces/hola.mp3";'));
  const art = ['backgrounds/bosque.svg', 'characters/lobo.svg'];
  const own = ['Caperucita.png', 'voces.strings', 'voces/hola.mp3'];
  assert.deepEqual(await packedPaths({ guion, files }), [...art.map((path) => `cuento-art/${path}`), ...own]);
  const page = strFromU8((await packStory({ as: 'html', guion, files })).bytes);
  const given = runInNewContext(/<script>(.*?)<\/script/s.exec(page)[1]);
  assert.deepEqual(Object.keys(given), art);
});

test('every format gives back the guion and its files as they were', async () => {
  const guion = `@id mío\r\n${GUION}Lobo: ¡Ñam!\r\n@musica canción.wav`;
  const sound = Uint8Array.from({ length: 700_001 }, (_, at) => (at * at) >> 7);
  const files = new Map([
    ['canción.wav', sound],
    ['playa.png', Uint8Array.of(1, 2)],
  ]);
  for (const as of ['zip', 'html', 'scorm']) {
    const { bytes, fileName } = await packStory({ as, guion, files });
    const [story] = await importFile(bytes, { name: fileName });
    assert.deepEqual([story.text, story.files], [guion, files], as);
  }
});

test('a library holds each drawing once, and gives back each story under an id of its own', async () => {
  const guion = (name) => `@id lobo\n@titulo "><${name}\n[bosque]\nLobo: Hola`;
  const stories = await Promise.all(['a', 'b'].map((name) => prepareStory({ guion: guion(name) })));
  for (const as of ['html', 'site']) {
    const { bytes, fileName } = await packLibrary(stories, { as, title: 'Clase', language: 'es' }, readDist);
    const back = await importFile(bytes, { name: fileName });
    assert.deepEqual(
      back.map(({ text }) => text),
      [guion('a'), guion('b').replace('lobo', 'lobo-2')],
    );
    if (as === 'html') assert.equal(strFromU8(bytes).split('art/characters/lobo.svg').length, 2);
  }
});

test('a # or a $ that is typed in a file’s name is its own, and brings no other file along', async () => {
  const names = ['ca$ita.png', 'foto #1.png', 'foto #2.jpg', 'foto #3.png', 'ke$ha.png', 'pista #4.mp3'];
  const guion = `@actor Ana, foto #1.png, alto 200 # la de ayer
@actor Ke$ha, ke$ha.png
@portada foto #2.jpg
@objeto llave, foto #3.png
@variable n = 0
[a, ca\\$ita.png]
@musica pista #4.mp3
Ana: Hola`;
  const packed = await packedPaths({
    guion,
    name: 'guion.txt',
    files: filesOf(...names, 'foto.png', 'mía.jpg'),
  });
  assert.deepEqual(packed.map((path) => path.split('/').at(-1)).sort(), names);
});
