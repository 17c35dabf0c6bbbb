import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inspectGuion } from '../../../src/authoring/inspect.ts';
import { isMisread } from '../../../src/cli/misread.ts';
import { cuento, folderWith } from '../../support/command.js';

const GUION = '[a, a.png]\nHola\n¿Qué tal?\nAdiós';
const bytes = (text) => Buffer.from(text, 'latin1');
const CYRILLIC = bytes('"Hola" = "\xcf\xf0\xe8\xe2\xe5\xf2";');

test('a translation is trusted only where its encoding is certain', async () => {
  const inspection = await inspectGuion(GUION);
  const cases = {
    'UTF-8': [Buffer.from('"Hola" = "Привет";'), 'ru', false],
    'UTF-16': [Buffer.from('\ufeff"Hola" = "Привет";', 'utf16le'), 'ru', false],
    'Windows-1252': [bytes('"¿Qué tal?" = "Ça va ?";'), 'fr', false],
    'Windows-1251': [CYRILLIC, 'ru', true],
    'Windows-1250': [bytes('"Hola" = "Cze\x9c\xe6";'), 'pl', true],
    'Mac Roman': [bytes('"\xc0Qu\x8e tal?" = "\x82a va ?";'), 'fr', true],
    'two encodings': [
      Buffer.concat([Buffer.from('"Hola" = "Olá";\n'), bytes('"Adiós" = "Até";')]),
      'pt',
      true,
    ],
    'a damaged byte': [bytes('\xef\xbb\xbf"Hola" = "Ol\xe1";'), 'pt', true],
  };
  for (const [name, [file, language, expected]] of Object.entries(cases))
    assert.equal(isMisread(file, language, inspection), expected, name);
});

test('`strings` leaves such a file as it is', async (t) => {
  const folder = folderWith(t, {
    'guion.txt': `@traduccion ru, ru.strings\n${GUION}`,
    'ru.strings': CYRILLIC,
  });
  const { status, err } = await cuento(folder, 'strings . --lang ru');
  assert.match(err, /ru\.strings.*UTF-8/);
  assert.deepEqual([status, readFileSync(join(folder, 'ru.strings'))], [1, CYRILLIC]);
});
