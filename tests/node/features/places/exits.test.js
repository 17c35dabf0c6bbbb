import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placeWith, visit } from './support.js';

const OTHER = '[q, q.png]\nAbajo.\n@explorar';
const signsOf = ({ step }) =>
  step.marks.filter(({ kind }) => kind === 'exit').map(({ key, point, name }) => [key, point, name]);

test('an exit may have a place on the picture and a name', async () => {
  const { reading, does } = await visit(
    placeWith(
      `@salida abajo=q, 500, 600, Trampilla [si n = 0] # nota
@salida adentro=q, 100, 300
@portal 700, 300=q, "Puerta, la azul"`,
      OTHER,
    ),
  );
  assert.deepEqual(signsOf(reading), [
    ['abajo', { x: 500, y: 600 }, 'Trampilla'],
    ['adentro', { x: 100, y: 300 }, undefined],
    ['portal q 0', { x: 700, y: 300 }, 'Puerta, la azul'],
  ]);
  assert.deepEqual(does('Abajo'), ['Abajo.']);
});

test("a comma in a scene's name is no point", async () => {
  const { does } = await visit(placeWith('@salida norte=sala, 2', '[sala\\, 2, q.png]\nDos.\n@explorar'));
  assert.deepEqual(does('Norte'), ['Dos.']);
});

test("with no scene, it places a maze's exit", async () => {
  const { reading, does } = await visit(
    placeWith('@salida norte, 500, 330, Túnel', OTHER, '@laberinto p, q'),
  );
  assert.deepEqual(signsOf(reading).slice(0, 2), [
    ['norte', { x: 500, y: 330 }, 'Túnel'],
    ['este', undefined, undefined],
  ]);
  assert.deepEqual(does('Norte'), ['Abajo.']);
});

test("on a map it is taken at its cell, but an edge's along the whole edge", async () => {
  const lines = '@mapa\n..\n..\n@finmapa\n@salida abajo=q, 100, 600\n@salida este=q, 900, 100, Camino';
  const { reading } = await visit(placeWith(`(Luna, posicionar, 100, 100)\n${lines}`, OTHER));
  assert.deepEqual(
    reading.step.marks.slice(0, 2).map(({ goals }) => goals),
    [[2], [1, 3]],
  );
});
