import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { rename } from '../../../src/workshop/renaming/rename.js';
import { opened } from './support.js';

const textsOf = ({ files }) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));

/** Also checks that one undo takes it all back. */
async function renamed(text, files, kind, name, to, inProse) {
  const story = opened(text, files);
  const before = textsOf(story);
  await rename(story, { kind, name }, to, inProse);
  const after = { text: story.text, files: textsOf(story) };
  story.undo();
  assert.deepEqual([story.text, textsOf(story)], [text, before]);
  return after;
}

test('a scene is renamed wherever it is named, and not where it is a word', async () => {
  const guion = (name) =>
    `[a, a.png]\n@si visitado ${name}\n@ir ${name}\n@finsi\n{¿Al mar?: mar=${name}}\n[${name}, mar.png]\nEl mar.`;
  const { text, files } = await renamed(
    `@traduccion en, en.strings\n${guion('mar')}`,
    { 'en.strings': '// Final\r\n"mar" = "sea"; // corto\r\n"El mar." = "The sea.";\r\n' },
    'scene',
    'mar',
    'alta mar',
  );
  assert.equal(text, `@traduccion en, en.strings\n${guion('alta mar')}`);
  // It names an ending, and is an option's text too.
  assert.equal(
    files['en.strings'],
    '// Final\r\n"mar" = "sea";\r\n"alta mar" = "sea"; // corto\r\n"El mar." = "The sea.";\r\n',
  );
});

test('an actor takes its picture, its translation and its voice along', async () => {
  const head = '@traduccion en, en.strings\n@voces es, voces.strings\n';
  const guion =
    `${head}[a, a.png]\n(luis, reir)\n(Ana, seguir_a, Luis)\nLuis (triste): Soy Luis.\nLuisa vino.`.replace(
      'luis,',
      'Luis,',
    );
  const files = {
    'luis.png': '',
    'en.strings': '“Luis” =\n“Luis”\n"Soy Luis." = "I am Luis.";',
    'voces.strings': '"Luis: Soy Luis." = "1.mp3";',
  };
  const kept = await renamed(guion, files, 'actor', 'Luis', 'Don Gil');
  assert.equal(
    kept.text,
    `${head}@actor Don Gil, luis.png\n[a, a.png]\n(Don Gil, reir)\n(Ana, seguir_a, Don Gil)\nDon Gil (triste): Soy Luis.\nLuisa vino.`,
  );
  assert.equal(kept.files['en.strings'], '"Don Gil" = "Don Gil";\n"Soy Luis." = "I am Luis.";');
  assert.equal(kept.files['voces.strings'], '"Don Gil: Soy Luis." = "1.mp3";');
  const told = await renamed(guion, files, 'actor', 'Luis', 'Gil', true);
  assert.match(told.text, /Gil \(triste\): Soy Gil.\nLuisa vino.$/);
  assert.equal(told.files['en.strings'], '"Gil" = "Gil";\n"Soy Gil." = "I am Gil.";');
});

test('a built-in drawing stays, unless the new name asks for another', async () => {
  const guion = '[bosque]\nLobo: Hola\n@ir cueva\n[cueva]\nFin';
  const after = async (...change) => (await renamed(guion, [], ...change)).text;
  assert.equal(await after('actor', 'Lobo', 'Zzyx'), `@aspecto Zzyx, lobo\n${guion.replace('Lobo', 'Zzyx')}`);
  assert.equal(await after('actor', 'Lobo', 'Oso'), guion.replace('Lobo', 'Oso'));
  assert.equal(await after('scene', 'bosque', 'playa'), guion.replace('bosque', 'playa'));
  assert.equal(
    await after('scene', 'bosque', 'uno'),
    guion.replace('[bosque]', '[uno, bosque]').replace('[cueva]', '[cueva, cueva]'),
  );
});

test('a file is renamed where it is written, and where it was found by a name', async () => {
  const { text, files } = await renamed(
    '@actor Leo, Ana.PNG\n@objeto ana, cura 5\n[a, ana]\nAna: Hola\n(Leo, disfraz, ana.png)',
    { 'ana.png': 'A', 'ana-triste.png': 'T' },
    'file',
    'ana.png',
    'foto #1',
  );
  const file = 'foto \\#1.png';
  assert.equal(
    text,
    `@actor Leo, ${file}\n@objeto ana, ${file}, cura 5\n@actor Ana, ${file}\n[a, ${file}]\nAna: Hola\n(Leo, disfraz, ${file})`,
  );
  assert.deepEqual(files, { 'foto #1.png': 'A', 'foto #1-triste.png': 'T' });
  const voices = await renamed(
    '@voces es, v.strings\n[a]\nHola',
    { 'v.strings': '"Hola" = "1.mp3";', '1.mp3': '' },
    'file',
    '1.mp3',
    'hola.mp3',
  );
  assert.deepEqual(voices.files, { 'v.strings': '"Hola" = "hola.mp3";', 'hola.mp3': '' });
});

test('a name that is taken, or would not be read as one, changes nothing', async () => {
  const text = '[a, a.png]\nAna: Hola\nLeo: Adiós\n@ir b\n[b]\nFin';
  const story = opened(text, ['a.png', 'b.png']);
  for (const [kind, name, to, message] of [
    ['actor', 'Ana', 'LEO', /already has/],
    ['actor', 'Ana', 'Narrador', /already has/],
    ['actor', 'Ana', ' ', /not understand/],
    ['scene', 'a', 'B', /already has/],
    ['file', 'a.png', 'B', /already has/],
  ])
    await assert.rejects(rename(story, { kind, name }, to), message);
  assert.equal(story.canUndo, false);
});

test('every scene and actor of the shipped stories can be renamed with no fault', async () => {
  const folder = new URL('../../../cuentos/', import.meta.url);
  for (const name of ['volcan', 'aldea']) {
    const story = opened(readFileSync(new URL(`${name}/guion.txt`, folder), 'utf8').replaceAll('|', '/'));
    for (const path of readdirSync(new URL(name, folder)))
      story.addFile(path, readFileSync(new URL(`${name}/${path}`, folder)));
    const { story: before, diagnostics } = await story.analysed();
    for (const [kind, table] of [
      ['actor', before.actors],
      ['scene', before.scenes],
    ])
      for (const it of table.values()) await rename(story, { kind, name: it.name }, `${it.name} bis`);
    const after = await story.analysed();
    assert.deepEqual(after.diagnostics, diagnostics);
    assert.deepEqual(
      [after.story.actors.size, after.story.scenes.size],
      [before.actors.size, before.scenes.size],
    );
  }
});
