import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TEMPLATES } from '../../../src/workshop/opening/templates.js';
import { cleanPaste } from '../../../src/workshop/pasting/clean-paste.js';

const pasted = (text, before = '', from = before.length) => cleanPaste({ before, from, to: from, text });

const ANSWER =
  '¡Claro! Aquí va:\n\n```text\nEl lobo\n### [bosque]\n1. **Lobo**: Hola\n2. (Lobo, bailar)\n{¿Y?: Ir → fin; Volver -> bosque}\n**[fin]**\n```\n\n¿Algo más?';
const CLEAN =
  '# ¡Claro! Aquí va:\n\nEl lobo\n[bosque]\nLobo: Hola\n(Lobo, bailar)\n{¿Y?: Ir=fin; Volver=bosque}\n[fin]\n\n# ¿Algo más?';

test("a chat's answer becomes a plain guion, and what it said around it notes", async () => {
  assert.equal(await pasted(ANSWER), CLEAN);
  assert.equal(await pasted(ANSWER, '[a]\nHola', 3), `[a]\n${CLEAN}\nHola`);
  assert.equal(await pasted('**Ana:** Uno\n**Leo:** 1 + 1 = 2', '[a]\n'), '[a]\nAna: Uno\nLeo: 1 + 1 = 2');
});

test('on an untouched blank page it takes the place of the scene and the title', async () => {
  const blank = TEMPLATES.find(({ name }) => name === 'blank').write('es', 'x');
  assert.equal(await pasted(ANSWER, blank, blank.indexOf(']') + 1), `@idioma es\n@id x\n${CLEAN}`);
  assert.match(await pasted(ANSWER, `${blank}Un gato.\n`), /Había una vez…\nUn gato.\n# ¡Claro/);
});

test('a guion that is right is pasted as it is', async () => {
  const guion = readFileSync(new URL('../../../cuentos/aldea/guion.txt', import.meta.url), 'utf8');
  for (const text of [guion, '..X.\n.--.\n', 'uno\ndos']) assert.equal(await pasted(text), text);
});

test('with no fences, a greeting and a farewell become notes, and the heading the title', async () => {
  const blank = TEMPLATES.find(({ name }) => name === 'blank').write('es', 'x');
  const [greeting, farewell] = ['¡Por supuesto! Aquí tienes un cuento:', 'Espero que les guste.'];
  assert.equal(
    await pasted(`${greeting}\n# **La tortuga**\n## Escena 1\n[mar]\nPez: Hola\n${farewell}`, blank),
    `@idioma es\n@id x\n# ${greeting}\n@titulo La tortuga\n## Escena 1\n[mar]\nPez: Hola\n# ${farewell}`,
  );
  const own = '# Una nota\n[mar]\nPez: Espero que te guste.';
  assert.equal(await pasted(own), own);
});

test('messages that were copied from a phone lose their times and senders', async () => {
  const chat =
    '[3/5/26, 10:15:02] Marta López: [bosque]\nLobo: Hola\n[10:16 a. m., 3/5/2026] +57 300 1234: Ana: Son las 10:16';
  assert.equal(await pasted(chat), '[bosque]\nLobo: Hola\nAna: Son las 10:16');
});
