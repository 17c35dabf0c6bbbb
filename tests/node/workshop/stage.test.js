import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseGuion, resume } from '../../../src/guion.js';
import { momentAt } from '../../../src/workshop/preview/moment.js';
import { editsToPlace } from '../../../src/workshop/preview/placing.js';
import { playable, stillOf } from '../../../src/workshop/preview/still.js';
import { analysed, edited } from './support.js';

/** What a player would show for the cursor's line. */
async function shown(text, cursor) {
  const story = await playable(await analysed(text));
  const { guion, save } = stillOf(story, momentAt(story.story, story.map, cursor));
  const parsed = await parseGuion(guion);
  assert.deepEqual(
    parsed.diagnostics.filter(({ severity }) => severity === 'error'),
    [],
  );
  const { step, state } = resume(parsed.story, save).reading;
  const cast = state.actors.filter(({ visible }) => visible).map(({ key, x, y }) => `${key} ${x},${y}`);
  return { says: step.text ?? step.question ?? step.type, background: state.background, cast };
}

async function placed(text, cursor, actor, point = { x: 300, y: 400 }) {
  const analysis = await analysed(text);
  const { story, map } = await playable(analysis);
  return edited(analysis, editsToPlace(analysis, cursor, point, momentAt(story, map, cursor), actor));
}

const WALK = `[a, a.png]
(Ana, posicionar, 100, 200)
Ana: Hola
(Ana, caminar, 600, 200)
(Ana, correr, 700, 500)
{¿Y?: Sigue=b}
[b]
Ana: Llegué`;

test('the stage stops at the line under the cursor', async () => {
  assert.deepEqual(await shown(WALK, 1), { says: 'Hola', background: 'a.png', cast: ['ana 100,200'] });
  assert.deepEqual(await shown(WALK, 4), { says: 'pause', background: 'a.png', cast: ['ana 600,200'] });
  assert.equal((await shown(WALK, 6)).says, '¿Y?');
});

test('a later scene inherits its background and where everyone stood', async () => {
  assert.deepEqual(await shown(WALK, 8), { says: 'Llegué', background: 'a.png', cast: ['ana 700,500'] });
});

test('a line shows even in a branch that does not hold, or after a jump', async () => {
  const text =
    '@variable n = 4\n[a, a.png]\n@si n > 9\n  Hay $n\n@finsi\n@ir b\nNunca\n[b]\n@elegir ¿Qué?\n@opcion A\n@opcion B\n  Be\n@finelegir\nTras';
  for (const [line, says] of [
    [4, 'Hay 4'],
    [7, 'Nunca'],
    [9, '¿Qué?'],
    [12, 'Be'],
    [14, 'Tras'],
  ]) {
    assert.equal((await shown(text, line)).says, says);
  }
});

test('a half-written guion still shows', async () => {
  const text = '[a, a.png]\nHola\n{¿Y?: Uno=falta; Dos=otra}\n[suelta]\nSola\n{¿Sin cerrar';
  assert.equal((await shown(text, 3)).says, '¿Y?');
  assert.equal((await shown(text, 5)).says, 'Sola');
  assert.equal(await playable(await analysed('Sin escenas')), undefined);
});

test('in the shipped stories, a spoken line shows its own words', async () => {
  const folder = new URL('../../../cuentos/', import.meta.url);
  for (const path of readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('guion.txt'))) {
    const { story, map, rawLines } = await analysed(readFileSync(new URL(path, folder), 'utf8'));
    for (let line = 1; line <= rawLines.length; line += 11) {
      const moment = momentAt(story, map, line);
      if (!moment.isTold || !moment.save || /[$\\]/.test(rawLines[moment.line - 1])) continue;
      const { text } = resume(story, moment.save).reading.step;
      assert.ok(rawLines[moment.line - 1].includes(text), `${path}:${line} shows ${text}`);
    }
  }
});

test('a drag rewrites the line that last moved the actor', async () => {
  assert.equal(await placed(WALK, 3, 'ana'), WALK.replace('100, 200', '300, 400'));
  assert.equal(await placed(WALK, 6, 'ana'), WALK.replace('700, 500', '300, 400'));
});

test('an actor that this scene never moved gets a line of its own', async () => {
  assert.equal(await placed(WALK, 8, 'ana'), WALK.replace('[b]', '[b]\n(Ana, posicionar, 300, 400)'));
  const follows = '[a, a.png]\n(Ana, caminar, 1, 1)\n(Ana, seguir_a, Leo)';
  assert.equal(await placed(follows, 3, 'ana'), `${follows}\n(Ana, posicionar, 300, 400)`);
});

test('in a place, a drag rewrites the @aqui of a thing or a character', async () => {
  const place =
    '@objeto el cofre\n@protagonista Ana\n[a, a.png]\n@aqui cofre, 1, 2\n@aqui Leo, 3, 4\n@explorar';
  assert.equal(await placed(place, 3, 'cofre'), place.replace('1, 2', '300, 400'));
  assert.equal(await placed(place, 4, 'leo'), place.replace('3, 4', '300, 400'));
});

test('a touch fills in the point of the line, however far it is typed', async () => {
  for (const [before, after] of [
    ['(Ana, caminar', '(Ana, caminar, 300, 400)'],
    ['  (Ana, Correr, 5, )', '  (Ana, Correr, 300, 400)'],
    ['(Ana,saltar,1,2). # nota', '(Ana,saltar, 300, 400). # nota'],
    ['(Ana, entrar, izquierda)', '(Ana, entrar, 300, 400)'],
    ['@aqui cofre 2', '@aqui cofre 2, 300, 400'],
    ['@salida abajo=a', '@salida abajo=a, 300, 400'],
    ['@salida abajo=a, 5, ', '@salida abajo=a, 300, 400 '],
    ['@salida abajo=a, 1, 2, Trampilla [si sí]', '@salida abajo=a, 300, 400, Trampilla [si sí]'],
    ['@salida abajo=a [si sí]', '@salida abajo=a, 300, 400 [si sí]'],
    ['@portal 1, 2=a, 5, 6', '@portal 300, 400=a, 5, 6'],
    ['(Ana, tamaño, 50)', '(Ana, tamaño, 50)'],
  ]) {
    assert.equal(await placed(`[a, a.png]\n${before}`, 2), `[a, a.png]\n${after}`);
  }
});

test("points are written in the author's space, and a guessed origin is pinned", async () => {
  assert.match(await placed('@escenario 100x70 centro\n[a, a.png]\n(Ana, caminar, 0, 0)', 3), /-20, -5\)$/);
  assert.equal(
    await placed('[a, a.png]\n(Ana, caminar, −10, 0)', 2, 'ana', { x: 600, y: 300 }),
    '@escenario 1000x700 centro\n[a, a.png]\n(Ana, caminar, 100, 50)',
  );
});
