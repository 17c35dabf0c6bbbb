import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addLine } from '../../../src/workshop/editor/add-line.js';
import { fixesFor } from '../../../src/workshop/editor/fixes.js';
import { editsToUse } from '../../../src/workshop/files/edits-to-use.js';
import { words } from '../../../src/workshop/words/say.js';
import { opened, selected } from './support.js';

const say = words.in('es');

async function pressed(text, ...kinds) {
  const story = opened(text);
  for (const kind of kinds) addLine(story, await story.analysed(), kind, say);
  return story;
}

const errorsOf = async (story) =>
  (await story.analysed()).diagnostics.filter(({ severity }) => severity === 'error');

test('Escena continues a scene that leads nowhere, and its name is typed once for both lines', async () => {
  const story = await pressed('[inicio]\nHabía una vez…|\n', 'scene');
  story.dispatch({ ...story.state.replaceSelection('bosque'), userEvent: 'input.type' });
  assert.equal(story.text, '[inicio]\nHabía una vez…\n@ir bosque\n\n[bosque]\nCuenta aquí qué pasa.\n');
  assert.deepEqual((await story.analysed()).diagnostics, []);
});

test('every button leaves an empty guion without an error', async () => {
  for (const text of ['', '@titulo Nada\n'])
    for (const kinds of [['scene'], ['speech'], ['ending'], ['decision', 'scene', 'scene']])
      assert.deepEqual(await errorsOf(await pressed(text, ...kinds)), [], `${kinds}`);
});

test('Final never lands above a decision', async () => {
  const asks = '[a]\nHola|\n{¿Y?: Uno=b; Dos=c}\n\n[b]\nBe\n';
  const story = await pressed(asks, 'ending');
  assert.equal(story.text, `${asks.replace('|', '')}@final Un final feliz\n`);
  story.goTo(2);
  addLine(story, await story.analysed(), 'ending', say);
  assert.match(story.text, /feliz\n\n\[c\]\nCuenta aquí qué pasa.\n@final Un final feliz\n$/);
  for (const kind of ['ending', 'decision']) {
    story.goTo(2);
    const analysis = await story.analysed();
    assert.throws(() => addLine(story, analysis, kind, say), /already ends on line 3/);
  }
});

test('a new actor keeps clear of where the others stand and are going', async () => {
  const story = opened('[a]\nHola|\n(Ana, caminar, 700, 500)\n(Leo, posicionar, 130, 500)');
  const use = { as: 'actor', name: 'Gato', others: [{ x: 500 }] };
  story.apply(editsToUse(await story.analysed(), story.line, 'x.png', use));
  const x = +/Gato, posicionar, (\d+)/.exec(story.text)[1];
  assert.ok(
    [130, 500, 700].every((other) => Math.abs(other - x) >= 170),
    `${x}`,
  );
});

test('any name of a file is written so that the guion finds it', async () => {
  for (const path of ['foto #1.png', 'sol (1).png', 'a, b; c=[d].jfif', '{x}.avif'])
    for (const use of [{ as: 'background' }, { as: 'cover' }, { as: 'actor', name: 'Ana', others: [] }]) {
      const story = opened('[a]\nHola|', [path]);
      story.apply(editsToUse(await story.analysed(), story.line, path, use, 'Algo, bonito'));
      assert.deepEqual((await story.analysed()).diagnostics, [], story.text);
    }
  for (const path of ['foto #1.png', 'sol (1).png'])
    assert.deepEqual(
      (await opened(`[a, ${path}]\n(Ana, disfraz, ${path})`, [path]).analysed()).diagnostics,
      [],
    );
  const analysis = await opened('@actor Zzyx, foto #a.png\n[a]\nZzyx: Hola', ['foto #a.png']).analysed();
  assert.equal(fixesFor(analysis, analysis.diagnostics[0], say)[0].edit.text, '@actor Zzyx, foto \\#a.png');
});

test('a removed or replaced file comes back with undo, and a new one stays', () => {
  const story = opened('[a]', ['a.png', 'b.png']);
  story.apply([], new Map([['a.png', undefined]]));
  story.addFile('b.png', Uint8Array.of(2));
  story.addFile('c.png', Uint8Array.of(3));
  story.apply([{ line: 1, text: '[b]' }]);
  while (story.canUndo) story.undo();
  assert.deepEqual(
    [story.text, [...story.files].map(([path, bytes]) => `${path} ${bytes}`).sort()],
    ['[a]', ['a.png ', 'b.png ', 'c.png 3']],
  );
});
test("after Decisión each option's first fix writes its own scene, ready to be typed over", async () => {
  const story = await pressed('[inicio]\nHola|', 'decision');
  for (const name of ['escena2', 'escena3']) {
    const analysis = await story.analysed();
    const [fix] = fixesFor(analysis, (await errorsOf(story))[0], say);
    assert.equal(fix.label, `Crear la escena «${name}»`);
    story.apply([fix.edit]);
    assert.equal(selected(story), 'Cuenta aquí qué pasa.');
  }
  assert.deepEqual((await story.analysed()).diagnostics, []);
});

test('one click mends a missing bracket or a misspelt action, and keeps the rest of the line', async () => {
  for (const [broken, mended] of [
    ['cueva, cueva.svg]', '[cueva, cueva.svg]'],
    ['(cueva, cueva.svg)', '[cueva, cueva.svg]'],
    ['[cueva, cueva.svg', '[cueva, cueva.svg]'],
    ['[cueva]\n{¿Y?:\nIr=fin\n[fin]', '[cueva]\n{¿Y?:\nIr=fin}\n[fin]'],
    ['[cueva]\n(Luna, bailar', '[cueva]\n(Luna, bailar)'],
    ['[cueva]\nLuna, bailar)', '[cueva]\n(Luna, bailar)'],
    ['[cueva]\n(Luna, vailar', '[cueva]\n(Luna, bailar)'],
    ['[cueva]\n{¿Y?:\nOtra vez=a\nNo=cueva', '[cueva]\n{¿Y?:\nOtra vez=a\nNo=cueva}'],
    ['[cueva]\n(Luna, rie)', '[cueva]\n(Luna, reir)'],
    ['[cueva]\n{¿Y?: Otra vez=a; No=cueva', '[cueva]\n{¿Y?: Otra vez=a; No=cueva}'],
  ]) {
    const around = (lines) => `[a, a.png]\n(Luna, llorar)\n{¿Y?: Entrar=cueva; Irse=b}\n[b]\nFin\n${lines}`;
    const story = opened(around(broken), ['a.png', 'cueva.svg', 'luna.svg']);
    for (let clicks = 0; clicks < 2; clicks++) {
      const analysis = await story.analysed();
      const [fix] = analysis.diagnostics.flatMap((it) => fixesFor(analysis, it, say));
      if (fix) story.apply([fix.edit]);
    }
    assert.equal(story.text, around(mended));
  }
});

test('a background picked under a broken heading goes to that heading', async () => {
  for (const heading of ['cueva, c.png]', '(cueva, c.png)', '[cueva, c.png', '[cueva']) {
    const story = opened(`[a, a.png]\n(Luna, reir)\n@ir cueva\n${heading}\nHola|`);
    story.apply(editsToUse(await story.analysed(), story.line, 'x.png', { as: 'background' }));
    assert.equal(story.text, '[a, a.png]\n(Luna, reir)\n@ir cueva\n[cueva, x.png]\nHola');
  }
});
