import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { cuento, folderWith, startCuento } from '../../support/command.js';

const GUION = `@traduccion en, en.strings
[playa, playa.png]
(Luis, hablar_infinitivo)
Luis: Quiero comer
{¿Adónde?: Al mar=mar; A casa=casa}
[mar]
[casa]
Luis se durmió.`;
const stepsOf = (out) => out.trim().split('\n').map(JSON.parse);

test('--json prints a step a line, and stops at a decision that nobody answers', async (t) => {
  const { out, err, status } = await cuento(folderWith(t, { 'a.txt': GUION }), 'play a.txt --json');
  const steps = stepsOf(out);
  assert.deepEqual(
    steps.map(({ type }) => type),
    ['scene', 'action', 'say', 'decision'],
  );
  assert.deepEqual([steps[2].text, err, status], ['Querer comer', '', 0]);
});

test('a zip plays in its translation', async (t) => {
  const zip = zipSync({
    'x/guion.txt': Buffer.from(GUION),
    'x/en.strings': Buffer.from('"A casa" = "Home";'),
  });
  const { out } = await cuento(folderWith(t, { 'a.zip': zip }), 'play a.zip --lang en --choose 2');
  assert.match(out, / {2}2\. Home\n> Home\n\n\[casa\]\nLuis se durmió\.\n\nThe end: casa\n$/);
});

test('--choose types answers too, and a seed repeats', async (t) => {
  const guion =
    '@variable n = ""\n@variable d = 0\n[a, a.png]\n@preguntar n, ¿Quién?\n@poner d = azar(1, 999999)\n$n $d';
  const folder = folderWith(t, { 'guion.txt': guion });
  const [first, second] = await Promise.all(
    [1, 2].map(() => cuento(folder, 'play . --choose Ana\\,Sol --seed 3')),
  );
  assert.match(first.out, /^Ana,Sol \d+$/m);
  assert.equal(first.out, second.out);
});

test('an option is known without its gloss, unless another begins the same', async (t) => {
  const labels = ['Abajo: El sótano', 'farol (en el cofre)', 'Sur: El río', 'Sur: El mar', 'Ir: ya', 'Ir'];
  const options = labels.map((label) => `@opcion ${label}`).join('\n');
  const folder = folderWith(t, { 'a.txt': `[a]\n@elegir ¿Y?\n${options}\n@finelegir\n@ir a` });
  const { out, status } = await cuento(folder, 'play a.txt --choose abajo,farol,Ir,Sur');
  assert.deepEqual(out.match(/^> .*/gm), ['> Abajo: El sótano', '> farol (en el cofre)', '> Ir']);
  assert.equal(status, 2);
});

test('an answer that is no option is refused', async (t) => {
  const { err, status } = await cuento(folderWith(t, { 'a.txt': GUION }), 'play a.txt --choose 3');
  assert.match(err, /«3» no responde a «¿Adónde\?».*entre 1 y 2/);
  assert.equal(status, 2);
});

for (const [name, file, data, expected] of [
  ['an error', 'a.txt', '[a, a.png]\n@ir b', /^a\.txt:2:5: error unknown-scene/],
  ['a fault while playing', 'a.txt', '[a, a.png]\n@ir a', /^a\.txt:2:1: error limit/],
  ['an endless story', 'a.txt', '[a, a.png]\nHola\n@ir a', /^a\.txt:1:1: error limit/],
  ['a damaged zip', 'a.zip', 'PK', /^a\.zip:1:1: error not-a-guion/],
]) {
  test(`${name} is a diagnostic with status 1`, async (t) => {
    const { out, err, status } = await cuento(folderWith(t, { [file]: data }), `play ${file} --json`);
    assert.match(err, expected);
    assert.doesNotMatch(out, /fault/);
    assert.equal(status, 1);
  });
}

test('no control character of a story reaches the terminal', async (t) => {
  const folder = folderWith(t, { 'a.txt': '[a, a.png]\n@x\x1b[2J\nAna: \x1b[31m\x9b2J\u202e' });
  const [plain, json] = await Promise.all(
    ['play a.txt', 'play a.txt --json'].map((line) => cuento(folder, line)),
  );
  assert.doesNotMatch(plain.out + plain.err + json.out, /(?!\n)[\p{Cc}\u202e]/u);
  assert.match(stepsOf(json.out)[1].text, /\x9b2J/);
});

test('a pipe that closes ends the reading quietly', async (t) => {
  const child = startCuento(folderWith(t, { 'a.txt': '[a, a.png]\nHola\n@ir a' }), ['play', 'a.txt']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});
