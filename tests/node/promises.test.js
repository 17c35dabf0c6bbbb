// What was written against the first release, or stored with it, keeps working.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Reading, readTranslation, resume } from '../../src/guion.ts';
import { cuento, folderWith } from '../support/command.js';
import { playOn, storyOf, wordingFor } from '../support/play.js';
import { released, RELEASED_STORIES, releasedJson } from '../support/release.js';
import { PROJECT } from '../support/server.js';

const names = releasedJson('public-names.json');
const inProject = (path) => readFileSync(PROJECT + path, 'utf8');
const lacking = (wanted, found) => wanted.filter((name) => !found.includes(name));

/** A step may have gained fields since. */
const withFieldsOf = (model, step) =>
  JSON.parse(JSON.stringify(Object.fromEntries(Object.keys(model ?? step).map((key) => [key, step[key]]))));

for (const id of RELEASED_STORIES) {
  const { seed, answers, savedAfter, savedAt } = releasedJson(`${id}/reading.json`);
  const recorded = `${released(`${id}/steps.jsonl`)}`.trim().split('\n').map(JSON.parse);

  test(`the released ${id} gives the same steps`, async () => {
    const story = await storyOf(released(`${id}/guion.txt`));
    const steps = playOn(new Reading(story, { seed, wording: await wordingFor(story) }), answers);
    assert.deepEqual(
      steps.map((step, at) => withFieldsOf(recorded[at], step)),
      recorded,
    );
  });

  test(`a released save of ${id} goes on as it did`, async () => {
    const story = await storyOf(released(`${id}/guion.txt`));
    const { reading, ...trouble } = resume(story, releasedJson(`${id}/save.json`), await wordingFor(story));
    assert.deepEqual(Object.values(trouble).filter(Boolean), []);
    assert.deepEqual(withFieldsOf(savedAt, reading.step), savedAt);
    const said = (steps) => steps.map(({ text, question, ending }) => text ?? question ?? ending);
    const rest = playOn(reading, answers.slice(savedAfter));
    assert.deepEqual(said(rest), said(recorded.slice(-rest.length)));
  });

  test(`a released save of ${id} opens at its question in today's story`, async () => {
    const story = await storyOf(inProject(`cuentos/${id}/guion.txt`));
    const { reading, ...trouble } = resume(story, releasedJson(`${id}/save.json`), await wordingFor(story));
    assert.deepEqual(Object.values(trouble).filter(Boolean), []);
    assert.equal(reading.step.question, savedAt.question);
  });
}

test("a released translation still covers today's story", async () => {
  const story = await storyOf(inProject('cuentos/semilla/guion.txt'));
  const { pairs } = readTranslation(released('semilla/en.strings'));
  const { answers } = releasedJson('semilla/reading.json');
  const lines = (wording) =>
    playOn(new Reading(story, { wording }), answers).flatMap(({ text }) => text ?? []);
  const spanish = lines({});
  assert.deepEqual(
    lines({ pairs }).filter((text) => spanish.includes(text) && pairs.get(text) !== text),
    [],
  );
});

test('a released zip plays', async (t) => {
  const { out } = await cuento(folderWith(t, { 'a.zip': released('pack.zip') }), 'play a.zip --choose 1');
  assert.match(out, /¡Nadie me alcanza!.*La meta/s);
});

test('each element keeps its attributes, members, events, parts and properties', () => {
  const { declarations } = JSON.parse(inProject('custom-elements.json')).modules[0];
  const source = readdirSync(`${PROJECT}src`, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => inProject(`src/${path}`).replace(/\/\*\*.*?\*\//gs, ''))
    .join('\n');
  for (const [tag, kinds] of Object.entries(names.elements)) {
    const element = declarations.find(({ tagName }) => tagName === tag);
    for (const [kind, wanted] of Object.entries(kinds)) {
      const documented = (element[kind] ?? []).map(({ name }) => name);
      assert.deepEqual(lacking(wanted, documented), [], `${tag}: ${kind}`);
    }
    const unused = [...kinds.cssProperties, ...kinds.events].filter((name) => !source.includes(name));
    assert.deepEqual(unused, [], `${tag} only documents these`);
  }
});

test('the package keeps its exports and its files', async () => {
  assert.deepEqual(lacking(names.subpaths, Object.keys(JSON.parse(inProject('package.json')).exports)), []);
  const sources = { '.': 'index', './guion': 'guion', './infinitivo': 'spanish/index' };
  for (const [subpath, wanted] of Object.entries(names.exports))
    assert.deepEqual(lacking(wanted, Object.keys(await import(`../../src/${sources[subpath]}.ts`))), []);
  assert.deepEqual(
    names.dist.filter((name) => !existsSync(`${PROJECT}dist/${name}`)),
    [],
  );
});

test('each command keeps its flags', async () => {
  for (const [name, flags] of Object.entries(names.commands)) {
    const command = Object.values(await import(`../../src/cli/commands/${name}.ts`)).find((it) => it.options);
    assert.deepEqual(lacking(flags, Object.keys(command.options)), [], name);
  }
});
