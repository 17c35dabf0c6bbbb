import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkGuion, Reading, storyMap } from '../../../src/guion.ts';
import { playOn, storyOf } from '../../support/play.js';

const found = async (guion, options) =>
  (await checkGuion(guion, options)).diagnostics.map(({ line, code }) => `${line} ${code}`);
const filesOf = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));

const FLOWS = {
  'a loop with a way out': ['[a, a.png]\n{¿?: Otra=a; Fin=b}\n[b, a.png]', []],
  'scenes that only lead to each other': [
    '[a, a.png]\n[b, a.png]\n@ir c\n[c, a.png]\n@ir b',
    ['2 unreachable-scene', '4 unreachable-scene'],
  ],
  'a jump that never runs leads nowhere': [
    '[a, a.png]\n@final\n@ir b\nHola\n[b, a.png]',
    ['3 unreachable-line', '5 unreachable-scene'],
  ],
  'both branches leave': ['[a, a.png]\n@si sí\n@final\n@sino\n@final\n@finsi\nHola', ['7 unreachable-line']],
  'one branch leaves': ['[a, a.png]\n@si sí\n@final\n@finsi\n@ir a', []],
  'a decision of conditions may be passed over': ['[a, a.png]\n{¿?: Otra=a [si no]}\nHola', []],
  'a jump inside an action': ['@accion huir\n@ir b\n@finaccion\n[a, a.png]\n(Ana, huir)\n[b, a.png]', []],
  'a battle leads both ways': [
    '@luchador Ana, vida 9\n@luchador Oso, vida 9\n@protagonista Ana\n[a, a.png]\n@batalla Oso, ganar=b, perder=c\n[b, a.png]\n[c, a.png]',
    [],
  ],
  'a misspelt link is one fault': ['[a, a.png]\n{¿?: Ir=cueba}\n[cueva, a.png]', ['2 unknown-scene']],
  'a broken decision is one fault, and hides no other': [
    '[a, a.png]\n{¿?: Ir=b\n[b, a.png]\n[c, a.png]',
    ['2 bad-decision', '4 unreachable-scene'],
  ],
  'the edges are on stage': ['[a, a.png]\n(Ana, correr, 0, 700)\n(Ana, correr, 0, 701)', ['3 off-stage']],
  'a centred stage': [
    '@escenario 200x100 centro\n[a, a.png]\n(Ana, correr, -100, 50)\n(Ana, correr, 101, 0)',
    ['4 off-stage'],
  ],
};
for (const [name, [guion, expected]] of Object.entries(FLOWS)) {
  test(name, async () => assert.deepEqual(await found(guion), expected));
}

test('files are found in each place, and only what a server would miss is reported', async () => {
  const guion =
    '[a, mar.png]\n(Niña Azul, sonar, ola.mp3)\nNarrador: Hola\n(Narrador, sonar, https://example.org/a.mp3)';
  const check = (...files) => checkGuion(guion, { name: 'faro.txt', files });
  for (const folder of ['', 'faro/', 'images/', 'faro/imagenes/']) {
    const { diagnostics } = await check(
      ...['mar.png', 'ola.mp3', 'niña azul.svg'].map((name) => folder + name),
    );
    assert.deepEqual(diagnostics, []);
  }
  const { diagnostics } = await check('Images/Mar.png', 'ola.mp3', 'Images/Niña Azul.PNG');
  assert.deepEqual(diagnostics[0].fix, { word: 'mar.png', replacement: 'Mar.png' });
  assert.match(diagnostics[1].message, /«Images\/» debe llamarse «images\/»/);
  assert.match(diagnostics[2].message, /@actor Niña Azul, Niña Azul\.PNG/);
  assert.equal(diagnostics.length, 3);
});

test('a speaker without a picture may be narration or a slip', async () => {
  const guion = '[a, a.png]\nLuis: Hola\n  Lius: Adiós';
  const { diagnostics } = await checkGuion(guion, { files: ['a.png', 'Luis.png'], lang: 'en' });
  const [{ message, ...rest }] = diagnostics;
  assert.match(message, /narration.*Did you mean “Luis”/);
  const fix = { word: 'Lius', replacement: 'Luis' };
  assert.deepEqual(rest, { severity: 'warning', code: 'missing-file', line: 3, column: 3, fix });
});

test('an object or a fighter needs the picture that has its name', async () => {
  const guion = '@objeto la rueca\n@objeto pan\n@objeto sal\n@luchador Grok, vida 5\n[a, a.png]';
  const { diagnostics } = await checkGuion(guion, { files: ['a.png', 'Pan.PNG', 'sal.svg'] });
  assert.deepEqual(
    diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`),
    ['1:12 missing-file', '2:9 missing-file', '4:11 missing-file'],
  );
  assert.match(diagnostics[1].message, /«, Pan\.PNG» a su @objeto/);
  assert.match(diagnostics[2].message, /^«Grok» no tiene imagen/);
});

test('a picture that a built-in drawing fits is not missing, unless the author seems to have one', async () => {
  const guion = '@objeto llave\n[a, playa.png]\nLobo Feroz: Hola\nLucía: Hola';
  const missing = async (files) => (await checkGuion(guion, { files })).diagnostics.map(({ line }) => line);
  assert.deepEqual(await missing([]), []);
  assert.deepEqual(await missing(['playa.jpg']), [2]);
});

test('an undeclared translation is reported, unless it is another story’s or a spare copy', async () => {
  const strings = '"Hola" = "Hi";';
  const messagesFor = async (files, head = '') => {
    const options = { name: 'faro.txt', files: filesOf(files) };
    return (await checkGuion(`${head}[a]\nHola`, options)).diagnostics.map(({ message }) => message).join();
  };
  assert.match(await messagesFor({ 'faro.en.strings': strings }), /@traduccion en, faro\.en\.strings$/);
  assert.match(await messagesFor({ 'faro/ingles.strings': strings }), /@traduccion xx, ingles\.strings$/);
  assert.equal(await messagesFor({ 'en.strings': `${strings}\n"Otro" = "";\n"Más" = "";` }), '');
  assert.equal(await messagesFor({ 'tren/en.strings': strings }), '');
  const twins = { 'en.strings': strings, 'viejo.en.strings': strings };
  assert.equal(await messagesFor(twins, '@traduccion en, en.strings\n'), '');
});

test('a translation must cover the texts, and the names that it lists', async () => {
  const guion =
    '@traduccion en, en.strings\n@sinopsis Un día\n[a, a.png]\nAna: Hola\nOso: 56\n{¿Ya?: Sí=b}\n[b]';
  const strings = '"Hola" = "Hi";\n"Oso" = "";\n"Sí" = "Yes";\nroto';
  const files = filesOf({ 'a.png': '', 'ana.png': '', 'oso.png': '', 'en.strings': strings });
  assert.deepEqual(
    await found(guion, { files }),
    [1, 2, 5, 6].map((line) => `${line} missing-translation`),
  );
});

test('a long chain of scenes, and actions that double 30 times, are followed', async () => {
  const chain = Array.from({ length: 20_000 }, (_, n) => `[s${n}, a.png]\n@ir s${n + 1}`).join('\n');
  assert.deepEqual(await found(`${chain}\n[s20000]`), []);
  const actions = Array.from(
    { length: 30 },
    (_, n) => `@accion a${n + 1}\n${`($actor, a${n})\n`.repeat(2)}@finaccion`,
  );
  const guion = `@traduccion en, en.strings\n@accion a0\n($actor, reir)\n@finaccion\n${actions.join('\n')}\n[a, a.png]\n(Ana, a30)`;
  assert.deepEqual(
    await found(guion, { files: filesOf({ 'a.png': '', 'Ana.png': '', 'en.strings': '' }) }),
    [],
  );
});

test('the checker agrees with playing every way through a random story', async () => {
  const stories = fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 2 }), { minLength: 6, maxLength: 6 });
  const agrees = async (targets) => {
    const decision = (list) =>
      list.length ? `{¿?: ${list.map((to) => `A ${to}=s${to}`).join('; ')}}` : 'Fin';
    const guion = targets.map((list, n) => `[s${n}, a.png]\n${decision(list)}`).join('\n');
    const story = await storyOf(guion);
    const [seen, ending] = [new Set(), new Set()];
    for (let ways = 0; ways < 1024; ways++) {
      const reading = new Reading(story);
      const steps = playOn(reading);
      for (let turn = 0; turn < 10 && reading.asked; turn++) {
        steps.push(...playOn(reading, [1 + (((ways >> turn) & 1) % reading.step.options.length)]));
      }
      for (const { name } of steps) (reading.asked ? seen : ending).add(name);
    }
    const expected = targets.flatMap((_, n) =>
      ending.has(`s${n}`) ? [] : `${2 * n + 1} ${seen.has(`s${n}`) ? 'no-way-to-end' : 'unreachable-scene'}`,
    );
    assert.deepEqual(await found(guion), expected);
  };
  await fc.assert(fc.asyncProperty(stories, agrees), { seed: 7, numRuns: 12 });
});

test('the map has labelled arrows, endings and faulty scenes', async () => {
  const guion =
    '[Playa, p.png]\n{¿?: Nadar=mar; Irse=casa; X=nada}\n[mar, m.png]\n@ir casa\nHola\n[casa]\n@final Siesta';
  const { story, diagnostics } = await checkGuion(guion);
  const { nodes, edges } = storyMap(story, diagnostics);
  assert.deepEqual(nodes, [
    { id: 'playa', name: 'Playa', line: 1, background: 'p.png', start: true, endings: [], fault: 'error' },
    { id: 'mar', name: 'mar', line: 3, background: 'm.png', start: false, endings: [], fault: 'warning' },
    { id: 'casa', name: 'casa', line: 6, background: undefined, start: false, endings: ['Siesta'] },
  ]);
  assert.deepEqual(
    edges.map(({ from, to, label, kind }) => [from, to, label, kind].join()),
    ['playa,mar,Nadar,decision', 'playa,casa,Irse,decision', 'mar,casa,,jump'],
  );
});
