import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHARACTERS } from '../../../src/art/catalogue/characters.js';
import { usedArt } from '../../../src/art/used-art.js';
import { inspectGuion } from '../../../src/authoring/inspect.js';
import { moodEdit } from '../../../src/workshop/casting/mood-edit.js';
import { galleryItems, search } from '../../../src/workshop/gallery/catalogue.js';
import { castingEdits, sceneryEdits } from '../../../src/workshop/gallery/use-art.js';
import { analysed, edited, opened } from './support.js';

const ITEMS = galleryItems();
const pathsOf = (pictures) =>
  Object.fromEntries([...pictures.backgrounds].map(([scene, it]) => [scene, it?.art ?? it?.file]));

test('the search forgives accents, plurals and regional words', () => {
  for (const [typed, label] of [
    ['DRAGON', 'Dragón'],
    ['lobos', 'Lobo'],
    ['montana', 'Montaña'],
    ['canasta', 'Cesta'],
    ['niña silla', 'Niña en silla de ruedas'],
  ])
    assert.equal(search(ITEMS, typed)[0]?.label, label);
  assert.deepEqual(search(ITEMS, 'zzz'), []);
});

test('every tile writes lines that show that very drawing', async () => {
  const analysis = await analysed('[a]\nZzyx: Hola');
  for (const { tab, art, label } of ITEMS) {
    const casting = { character: art.drawing, name: label, options: [], mood: 'feliz' };
    const text = edited(
      analysis,
      tab === 'actors' ? castingEdits(analysis, 2, casting, []) : sceneryEdits(analysis, 2, art),
    );
    const { story, problems } = await inspectGuion(text);
    assert.ok(!problems.length && usedArt(story, () => false).some(({ path }) => path === art.path), text);
  }
});

test('a character is cast under any name, with its look, beside those who are there', async () => {
  const story = opened('[a]\nHola|');
  const character = CHARACTERS.find(({ id }) => id === 'perro');
  const casting = { character, name: 'Manchas', options: ['color blanco'], mood: 'normal' };
  story.apply(castingEdits(await story.analysed(), 2, casting, [{ x: 200 }]));
  assert.equal(story.text, '@aspecto Manchas, perro, color blanco\n[a]\nHola\n(Manchas, entrar, derecha)');
});

test("a map's card has the background that its scene inherits", async () => {
  const own = await analysed('[a, a.png]\n{¿?: B=b; C=c}\n[b]\nBe\n[c]\n@fondo noche\n@ir d\n[d]\nDe', [
    'a.png',
  ]);
  assert.deepEqual(pathsOf(own.pictures), { a: 'a.png', b: 'a.png', c: 'a.png', d: 'backgrounds/noche.svg' });
});

test('picking a background leaves the scenes ahead with those that their names chose', async () => {
  const story = opened('[inicio]\n@ir dos\n[dos]\n@ir cueva\n[cueva]\nFin');
  story.apply(sceneryEdits(await story.analysed(), 1, ITEMS.find(({ label }) => label === 'Río').art));
  const [river, cave] = ['backgrounds/rio.svg', 'backgrounds/cueva.svg'];
  assert.deepEqual(pathsOf((await story.analysed()).pictures), { inicio: river, dos: river, cueva: cave });
});

test('a mood goes on the line of speech, or else in a line of its own', async () => {
  for (const [before, mood, after] of [
    ['Ana: Son las 3: ¡ya!', 'triste', 'Ana (triste): Son las 3: ¡ya!'],
    ['Ana (muy feliz): Hola', 'normal', 'Ana: Hola'],
    ['(Ana, sentir, feliz)', 'pícaro', '(Ana, sentir, pícaro)'],
    ['(Ana, bailar)', 'dormido', '(Ana, bailar)\n(Ana, sentir, dormido)'],
  ]) {
    const story = opened(`[a]\n${before}\nAna: Fin`);
    story.apply([moodEdit(await story.analysed(), 2, 'Ana', mood)]);
    assert.equal(story.text, `[a]\n${after}\nAna: Fin`);
  }
});
