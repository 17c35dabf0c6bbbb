import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkGuion, parseGuion } from '../../../src/guion.ts';

const DECLARED = '@actor Luis\n@variable n = 0\n@variable quien = "Luis"\n@objeto llave';
const guionOf = (lines, head = '') => `${DECLARED}\n${head}\n[a, a.png]\n${lines}\n@ir mar\n[mar]`;
const check = async (...parts) => (await checkGuion(guionOf(...parts))).diagnostics;
const doubts = async (...parts) => (await check(...parts)).filter(({ code }) => code === 'doubtful-line');

describe('a valid line that its author can hardly have meant', () => {
  for (const [lines, message, head] of [
    ['Luis, reir', /escribe \(Luis, reir\)/],
    ['— (Luis, caminar, 1, 2)', /escribe \(Luis, caminar, 1, 2\)/],
    ['(reir, Luis)', /escribe \(Luis, reir\)/],
    ['Luis: {¿Vamos?: Sí=mar}', /Una decisión empieza/],
    ['¿Vamos?: Sí=mar; No=a}', /llave del principio/],
    ['{¿Vamos?: Sí=mar No=mar}', /después de «mar»/],
    ['Luis: Hola [si n > 1]', /«\[si n > 1\]» se muestra/],
    ['{¿Y?: Abrir (si tiene llave)=mar}', /«\(si tiene llave\)» se muestra/],
    ['@elegir ¿Y?\n@opcion Abrir [si n > 1\n@finelegir', /«\[si n > 1» se muestra/],
    ['@elegir ¿Y?\n@opcion Al mar=mar\n@finelegir', /@ir mar/],
    ['@si n > 1\n@si no\n@finsi', /escribe @sino/],
    ['Hola, $qien', /«\$qien».*«quien»\?/],
    ['(Luis, ver, Ana)', /«amigo»\?/, '@accion ver, amigo\n($actor, seguir_a, $amgo)\n@finaccion'],
    ['', /«fuersa».*«fuerza»\?/, '@objeto palo, fuersa 5'],
    ['', /«atake».*«ataque»\?/, '@luchador Ana, vida 5, atake 5'],
    ['@compañero $quien', /personaje aparte/],
  ]) {
    it(`is a warning: ${(head ?? lines).replaceAll('\n', ' / ')}`, async () => {
      const [doubt, ...others] = await doubts(lines, head);
      assert.match(doubt.message, message);
      assert.deepEqual([doubt.severity, others], ['warning', []]);
    });
  }

  for (const [lines, head] of [
    ['Luis, reír es sano.\n\\Luis, reir\nLuis: Hola \\[si n > 1]'],
    ['Ven (si quieres), y come (si tiene hambre).'],
    ['Cuesta $5 o US$ 3, y $x no es \\$qien.'],
    ['{¿Y?: Abrir (si tiene llave)=mar [si tiene llave]; 2+2=4=mar [si n > 1]}'],
    ['@poner n = curas de pan', '@objeto pan, curas 3, peso 2'],
    ['@preguntar quien, ¿Quién eres?\n@protagonista $quien'],
  ]) {
    it(`is not seen in: ${lines.replaceAll('\n', ' / ')}`, async () =>
      assert.deepEqual(await check(lines, head), []));
  }
});

describe('an action that nothing calls', () => {
  const faultsOf = async (body) =>
    (await check('', `@accion nunca, x\n${body}\n@finaccion`)).map(({ line, code }) => `${line} ${code}`);

  for (const [body, code] of [
    ['($actor, camniar, $x, 2)', 'unknown-action'],
    ['($actor, caminar, 2)', 'bad-arguments'],
    ['{¿Y?: A=$x; B=cueva}', 'unknown-scene'],
    ['@poner m = $x', 'unknown-name'],
    ['@poner n = "dos"', 'type-mismatch'],
    ['@si $x > 1', 'unclosed-block'],
  ]) {
    it(`has its faults reported: ${body}`, async () =>
      assert.deepEqual(await faultsOf(body), ['5 unreachable-line', `6 ${code}`]));
  }

  it('is not blamed for what depends on the call', async () => {
    const body =
      '($actor, caminar, $x, -2)\n@si tiene $x y $x > 1\n@dar $x, $x\n@finsi\n@salida norte=$x\n@normal';
    assert.deepEqual(await faultsOf(`${body}\n($actor, nunca, $x $x)`), ['5 unreachable-line']);
  });

  it('is not called unused when its call is misspelt', async () => {
    const diagnostics = await check('(Luis, festejr)', '@accion festejar\n@finaccion');
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      ['unknown-action'],
    );
  });
});

describe('an unknown name', () => {
  const first = async (lines) => (await parseGuion(`@variable n = 0\n[a]\n${lines}`)).diagnostics[0];

  for (const [lines, word, replacement] of [
    ['@fin', 'fin', 'final'],
    ['@Fin El tesoro', 'Fin', 'final'],
    ['@fin si', 'fin si', 'finsi'],
    ['@sinosi n > 1', 'sinosi', 'sino si'],
    ['@ir a.png', 'a.png', 'a'],
    ['@ir [a]', '[a]', 'a'],
  ]) {
    it(`${lines} suggests ${replacement}`, async () =>
      assert.deepEqual((await first(lines)).fix, { word, replacement }));
  }

  for (const [lines, code, message] of [
    ['{¿Y?: Ir=sala$n}', 'unknown-scene', /no puede venir de una variable/],
    ['@dar $n', 'unknown-name', /no puede venir de una variable/],
    ['@ir a [si n > 1]', 'unknown-scene', /no admite un \[si/],
    ['@si tiene llave\n@finsi', 'unknown-name', /Declara el objeto con @objeto/],
    ['@si abierto y n > 1\n@finsi', 'unknown-name', /No existe la variable «abierto»/],
  ]) {
    it(`${lines.split('\n')[0]} is told its cause`, async () => {
      const diagnostic = await first(lines);
      assert.match(diagnostic.message, message);
      assert.equal(diagnostic.code, code);
    });
  }
});
