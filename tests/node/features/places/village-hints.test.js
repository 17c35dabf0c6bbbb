import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from './support.js';

const ALDEA = readFileSync(new URL('../../../../cuentos/aldea/guion.txt', import.meta.url));

test("the village's hint is always the next thing to do", async () => {
  const { does, options } = await visit(ALDEA, { seed: '1' });
  const hintAfter = (answers, hint) => {
    does(...answers);
    assert.match(does('Pedir una pista')[0], hint);
  };
  const eastUntil = (option) => {
    while (!options().includes(option)) does('Este');
  };
  hintAfter([], /^Sal de la plaza/);
  hintAfter(['Este'], /^Entra por la puerta/);
  hintAfter(['Ir: El taller'], /^Abre la quesera/);
  hintAfter(['quesera', 'Abrir'], /^Saca el queso/);
  hintAfter(['quesera', 'Sacar algo…', 'queso (dentro de la quesera)'], /dale el queso/);
  hintAfter(['Miga', 'Dar queso'], /empujarla/);
  hintAfter(['llave dorada', 'Empujar'], /usa la llave/);
  hintAfter(['baúl', 'Usar llave dorada'], /^Saca el farol/);
  hintAfter(['farol (dentro del baúl)', 'Sacar'], /enciéndelo/);
  hintAfter(['farol (en la mochila)', 'Meter en…', 'quesera'], /^Falta el farol/);
  does('farol (dentro de la quesera)', 'Sacar');
  hintAfter(['farol (en la mochila)', 'Encender'], /^Baja por la trampilla/);
  hintAfter(['Abajo'], /entra por el túnel/);
  hintAfter(['Adentro'], /^Prueba los túneles/);
  eastUntil('manivela');
  hintAfter([], /^Toma la manivela/);
  eastUntil('Cuco');
  hintAfter([], /^Habla con el cuco/);
  hintAfter(['Cuco', 'Hablar', 'Desde hoy, te esperaremos'], /Toma el atajo/);
  hintAfter(['Atajo: La sala de los engranajes', 'manivela', 'Tomar'], /usa la manivela/);
});
