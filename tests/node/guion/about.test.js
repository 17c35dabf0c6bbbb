import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inspectGuion } from '../../../src/authoring/inspect.ts';
import { storyOf } from '../../support/play.js';

const about = (preamble) => storyOf(`${preamble}\n[p, p.png]`);

for (const preamble of [
  'El faro\nAutor: Escuela 12\nSe apagó.\nLuna sube.',
  'TITULO: El faro\nAutora: Escuela 12\nSinopsis: Se apagó.\nLuna sube.',
  'Sinopsis:\nSe apagó.\nTítulo:\nEl faro\nAutores:\nEscuela 12\nLuna sube.',
  'Se apagó.\n@título El faro\n@autor Escuela 12\n@sinopsis Luna sube.',
]) {
  it(`finds the title, author and synopsis in ${JSON.stringify(preamble)}`, async () => {
    const { title, author, synopsis } = await about(preamble);
    assert.deepEqual([title, author, synopsis], ['El faro', 'Escuela 12', 'Se apagó. Luna sube.']);
  });
}

it('offers for translation a line that ends in a colon only if it may show', async () => {
  const { texts } = await inspectGuion('[p, p.png]\nY dijo:\nLeo:\nHola');
  assert.deepEqual([...texts.keys()], ['Y dijo:', 'Leo', 'Hola']);
});

it('reads every directive about the story, and no comment after one', async () => {
  const story = await about(`
    @titulo Cuento # 1
    @portada portada.svg # provisional
    @edad 6 años
    @idioma ES
    @id faro #1.primero
    @escenario 800 x 600 centro # como antes
    @carpeta dibujos
    @actor Luna, luna 2.svg, alto 260 # la protagonista
    @actor Gigante, alto 2.png
    @describir Faro.svg, Un faro, apagado
    @traduccion en, en.strings, Class 4B, 2024`);
  const { title, cover, age, language, id, folder } = story;
  assert.deepEqual(
    [title, cover, age, language, id, folder],
    ['Cuento # 1', 'portada.svg', 6, 'es', 'faro', 'dibujos'],
  );
  assert.deepEqual(story.space, { width: 800, height: 600, centred: true });
  assert.deepEqual(
    [...story.actors.values()].map(({ name, image, height }) => [name, image, height]),
    [
      ['Luna', 'luna 2.svg', 260],
      ['Gigante', 'alto 2.png', undefined],
    ],
  );
  assert.equal(story.descriptions.get('faro.svg'), 'Un faro, apagado');
  assert.deepEqual(story.translations, [{ language: 'en', file: 'en.strings', credit: 'Class 4B, 2024' }]);
});

it('drops the quotes around a file’s name', async () => {
  const story = await storyOf('@portada “tapa.png”\n[p, "p.png"]\n(Leo, sonar, "risa.mp3")');
  const [{ background, lines }] = story.scenes.values();
  assert.deepEqual([story.cover, background, lines[0].args], ['tapa.png', 'p.png', ['risa.mp3']]);
});
