import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ArtMatcher } from '../../../src/art/matcher.ts';
import { keyOf } from '../../../src/art/names/words.ts';
import { inspectGuion } from '../../../src/authoring/inspect.ts';

const rows = readFileSync(new URL('names.tsv', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && line[0] !== '#')
  .map((line) => line.split('\t'));

/** By what the drawing is said to show, and not by the names that it claims to fit. */
function shows({ id, label, description }, noun) {
  return [id, label, description].some((text) => ` ${keyOf(text)} `.includes(` ${keyOf(noun)} `));
}

test('at least nine in ten names of children’s stories get a fitting picture', async (t) => {
  const misses = [];
  for (const [name, nouns] of rows) {
    const { story } = await inspectGuion(`[a]\n(${name}, reir)`);
    const drawing = new ArtMatcher(story).forName(name)?.drawing;
    if (!drawing || !nouns.split(/[,|]/).some((noun) => shows(drawing, noun)))
      misses.push(`${name}: ${drawing?.id} [${nouns}]`);
  }
  t.diagnostic(`${rows.length - misses.length} of ${rows.length} fit. The rest: ${misses.join('; ')}`);
  assert.ok(misses.length <= rows.length / 10);
});
