import assert from 'node:assert/strict';
import { it } from 'node:test';
import { splitArguments } from '../../../src/authoring/arguments.ts';
import { loadVocabulary } from '../../../src/authoring/vocabulary.ts';
import { FEATURES } from '../../../src/features/table.ts';
import { directiveEntries } from '../../../src/guion/directives.ts';
import { parseGuion } from '../../../src/guion.ts';
import { controlLanguages } from '../../../src/i18n/languages.ts';
import { plural } from '../../../src/i18n/plural.ts';
import { nameKey } from '../../../src/model/names.ts';
import { PAGES, readPage } from '../../support/docs.js';

const { actions, directives } = await loadVocabulary();
const reference = PAGES.filter((page) => !page.includes('/guia/'))
  .map(readPage)
  .join('\n');

it('each action has an example that parses, its words for a screen reader, and a place in the reference', async () => {
  for (const { name, example } of actions.values()) {
    const { story, diagnostics } = await parseGuion(`@actor Luna\n[p, p.png]\n${example}`);
    assert.deepEqual(diagnostics, []);
    assert.equal(story.scenes.get('p').lines[0].action, nameKey(name));
    assert.ok(reference.includes(`\`${name}\``), name);
    for (const language of controlLanguages())
      assert.ok((await import(`../../../src/i18n/${language}.ts`)).words[`does.${name}`], `does.${name}`);
  }
});

it('each directive is named by its key, and is in its example and in the reference', () => {
  for (const { name, example } of directives.values()) {
    assert.equal(name, nameKey(name));
    assert.equal(example.split(' ')[0], `@${name}`);
    assert.ok(reference.includes(`@${name}`), name);
  }
});

for (const { name, directives: listed, rules, words } of FEATURES) {
  it(`the manifest of ${name} lists its directives, and its languages fill in the same values`, async () => {
    const { feature } = await rules();
    const own = directiveEntries(feature.directives).filter(([key]) => directives.get(key).feature);
    assert.deepEqual(
      own.map(([key]) => key).filter((key) => !listed.includes(key)),
      [],
    );
    const slots = (text) => new Set(text.match(/\{\d\}/g));
    for (const { es, en } of Object.values((await feature.messages?.())?.messages ?? {}))
      assert.deepEqual(slots(en), slots(es));
    if (!words) return;
    const shape = (table) => Object.entries(table).map(([key, text]) => [key, slots(text)]);
    for (const language of controlLanguages().filter((code) => code !== 'es')) {
      assert.notDeepEqual(await words(language), await words('es'));
      assert.deepEqual(shape(await words(`${language}-XX`)), shape(await words('es')));
    }
    assert.equal(await words('xx'), await words('es'));
  });
}

it('tells what stands at the end of a half-typed directive', () => {
  for (const [name, typed, kinds, text] of [
    ['portal', '1, 2=ca', ['scene'], 'ca'],
    ['laberinto', 'a, b, ', ['scene'], ' '],
    ['poner', 'n = azar(1, ', ['expression'], ' azar(1, '],
    ['objeto', 'cofre, texto "a, b", ce', ['image', 'trait'], ' ce'],
    ['ir', 'a, b', [], ' b'],
  ]) {
    const last = splitArguments(typed, directives.get(name).arguments).at(-1);
    assert.deepEqual([last.kinds, last.text], [kinds, text]);
  }
});

it("counts by each language's own rules", () => {
  const words = { 'n.one': 'one', 'n.few': 'few', 'n.other': 'other' };
  const forms = (language, ...counts) => counts.map((n) => plural(language, (key) => words[key], 'n', n));
  assert.deepEqual(forms('pt', 0, 1, 2, 1e6), ['other', 'one', 'other', 'other']);
  assert.deepEqual(forms('ru', 21, 3, 5), ['one', 'few', 'other']);
});
