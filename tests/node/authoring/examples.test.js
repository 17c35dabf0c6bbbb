import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkGuion, Reading } from '../../../src/guion.ts';
import { DIAGNOSTICS } from '../../../src/model/diagnostic-codes.ts';
import { MESSAGES } from '../../support/messages.js';
import { playOn } from '../../support/play.js';

const page = readFileSync(new URL('../../../docs/diagnostics.md', import.meta.url), 'utf8');
const examples = page
  .split(/^### `/m)
  .slice(1)
  .flatMap((section) =>
    [...section.matchAll(/```text\r?\n(.*?)```/gs)].map(([, guion]) => ({
      code: section.split('`')[0],
      guion,
    })),
  );
const files = new Map(
  ['playa.png', 'mar.png', 'Luis.png', 'en.strings'].map((path) => [
    path,
    Buffer.from('"¡Qué calor!" = "So hot!";'),
  ]),
);
files.set('voces.strings', Buffer.from('"Luis: ¡Qué calor!" = "calor.mp3";')).set('calor.mp3', Buffer.of());

for (const { code, guion } of examples) {
  test(`${code}: ${guion.trim().split('\n').at(-1)}`, async () => {
    const [spanish, english] = await Promise.all(
      ['es', 'en'].map((lang) => checkGuion(guion, { files, lang })),
    );
    if (code === 'limit')
      return assert.equal(playOn(new Reading(spanish.story)).at(-1).problem.reason, 'limit.steps');
    assert.deepEqual(
      spanish.diagnostics.map(({ code }) => code),
      [code],
    );
    const [{ severity, message }] = spanish.diagnostics;
    assert.equal(severity === 'error', page.indexOf(`### \`${code}\``) < page.indexOf('## Warnings'));
    assert.notEqual(message, english.diagnostics[0].message);
  });
}

test('every code has its record, a message and an example', () => {
  const codes = new Set(Object.keys(DIAGNOSTICS));
  const worded = Object.keys(MESSAGES).filter((key) => !/^(did-you-mean|example)/.test(key));
  assert.deepEqual(new Set(worded.map((reason) => reason.split('.')[0])), codes);
  assert.deepEqual(new Set(examples.map(({ code }) => code)), codes);
});
