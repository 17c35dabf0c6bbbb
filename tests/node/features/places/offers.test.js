import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goBack } from '../../../../src/engine/replay.ts';
import { here, placeWith, reopen, visit } from './support.js';

const room = (reactions = '', above = '') =>
  placeWith(`${here('cofre', 'Miga', 'agua')}\n@dar uvas\n@dar llave dorada\n${reactions}`, '', above);
const when = (trigger, text) => `@cuando ${trigger}\n${text}\n@fincuando\n`;

test('a character offers to be given what is carried, after the options', async () => {
  const { reading, does, options } = await visit(room(when('dar uvas a Miga', 'Gracias.')));
  const before = options();
  does('Miga');
  assert.deepEqual(options(), ['Examinar', 'Hablar', 'Mejor no']);
  assert.deepEqual(reading.step.asides, ['Dar uvas', 'Dar llave dorada']);
  assert.deepEqual(does('Dar uvas'), ['Gracias.']);
  assert.deepEqual(goBack(reading).step.options, before);
});

test('a thing offers to have what is carried used on it, and a key opens its lock', async () => {
  const { does } = await visit(room());
  assert.deepEqual(does('cofre', 'Usar uvas'), ['Pruebas las uvas con el cofre, pero no pasa nada.']);
  assert.match(does('cofre', 'Usar llave dorada')[0], /^Abres el cofre con la llave dorada/);
});

test('a verb written for the pair is offered too, while its condition holds', async () => {
  const reactions = when('mojar uvas en agua [si n = 0]', '@poner n = 1\nLimpias.');
  const { reading, does } = await visit(room(reactions, '@verbo mojar'));
  assert.deepEqual(does('agua', 'Mojar uvas', 'agua'), ['Limpias.']);
  assert.deepEqual(reading.step.asides, ['Usar uvas', 'Usar llave dorada']);
});

test('what is carried, and what is out of reach, offer nothing', async () => {
  const map =
    '@mapa\n.#...\n@finmapa\n(Luna, posicionar, 100, 350)\n@aqui Miga, 900, 350\n@dar uvas\n@dar nota';
  for (const picked of ['Miga', 'uvas (en la mochila)']) {
    const { reading, does } = await visit(placeWith(map, '', '@baldosa #, muro.svg'));
    does(picked);
    assert.equal(reading.step.asides, undefined);
  }
});

test('using a thing on a character is giving it, unless the story says what using it does', async () => {
  const { reading, does } = await visit(
    room(when('dar uvas a Miga', 'Gracias.') + when('usar llave dorada con Miga', 'Cosquillas.')),
  );
  does('uvas (en la mochila)', 'Usar con…');
  assert.deepEqual(
    reading.step.offers.map(({ replaces }) => replaces),
    ['@cosa miga'],
  );
  assert.deepEqual(does('Dar uvas: Miga'), ['Gracias.']);
  does('llave dorada (en la mochila)', 'Usar con…');
  assert.equal(reading.step.offers, undefined);
  assert.deepEqual(does('Miga'), ['Cosquillas.']);
});

test('an offer that was taken comes back from a save, in another language', async () => {
  const guion = room(when('dar uvas a Miga', '@elegir ¿Todas?\n@opcion Sí\n@opcion No\n@finelegir'));
  const { reading, does } = await visit(guion);
  does('Miga', 'Dar uvas');
  const again = await reopen(reading.save(), guion, 'en');
  assert.equal(again.step.question, '¿Todas?');
});
