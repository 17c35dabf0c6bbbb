import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { COLOURS } from '../../../src/art/look-choices.ts';
import { ArtMatcher } from '../../../src/art/matcher.ts';
import { packedArtPaths, usedArt } from '../../../src/art/used-art.ts';
import { inspectGuion } from '../../../src/authoring/inspect.ts';

const storyOf = async (guion) => (await inspectGuion(guion)).story;
const castOf = async (names, heading = '') => {
  const matcher = new ArtMatcher(
    await storyOf(`${heading}\n[a]\n${names.map((it) => `(${it}, reir)`).join('\n')}`),
  );
  return names.map((name) => matcher.forName(name));
};
const drawingOf = async (name, heading) => (await castOf([name], heading))[0]?.drawing;

test('a second animal is not given the colour that the first was drawn in', async () => {
  for (const [name, colour] of [
    ['Oso', 'marrón'],
    ['Ardilla', 'marrón'],
    ['Burro', 'gris'],
    ['Oveja', 'blanco'],
  ]) {
    const [, ...others] = await castOf([1, 2, 3, 4, 5].map((number) => `${name} ${number}`));
    for (const { look } of others) assert.ok(look.colour && look.colour !== COLOURS[colour], name);
  }
});

test('a name says how large its animal is', async () => {
  const sizesOf = async (...names) =>
    (await castOf(names)).map(({ height, drawing }) => Math.sign(height - drawing.height));
  assert.deepEqual(await sizesOf('Papá Oso', 'Mamá Osa', 'Osito'), [1, 0, -1]);
  assert.deepEqual(await sizesOf('Cerdito Mayor', 'Cerdito Mediano', 'Cerdito Pequeño'), [1, 0, -1]);
  assert.deepEqual(await sizesOf('Doña Ranita', 'Papá', 'Bebé', 'Gigante', 'Pulgarcito'), [0, 0, 0, 0, -1]);
});

test('an actor is found by the noun in its name', async () => {
  const expected = {
    rana: ['Doña Ranita', 'RANA', 'las ranitas'],
    zorro: ['El Zorro Astuto', 'Zorrita', 'astuto_zorro'],
    lobo: ['Lobo Feroz', 'LoboFeroz', 'Loba', 'Lobito 2', 'el viejo lobo', 'Pepe el lobito'],
    oso: ['Mamá Osa', 'Papá Oso', 'Osito'],
    leon: ['Rey León', 'Leona', 'Leoncito'],
    cerdo: ['Chanchito', 'Los tres cerditos', 'Puerquito'],
    raton: ['Ratón Pérez', 'Ratoncillos'],
    vaca: ['Vaquita'],
    hormiga: ['Hormiguita'],
    pez: ['Pececito', 'Peces'],
    gato: ['Luna la gata', 'Michi'],
    maestra: ['Profe', 'la profe Marta'],
    maestro: ['el profe', 'Profe Juan'],
    abuela: ['Abuelita', 'Abuela Paloma'],
    mama: ['Mamá de Caperucita'],
    princesa: ['Princesa Luna'],
    rey: ['Rey de los ratones'],
    'muneco-de-nieve': ['Muñeco de nieve', 'muneco_de_nieve'],
    escoba: ['La Escoba'],
  };
  for (const [id, names] of Object.entries(expected))
    for (const name of names) assert.equal((await drawingOf(name))?.id, id, name);
});

test('a given name is a child, and with a title a grown-up', async () => {
  const expected = {
    'f child': ['Lucía', 'Anita', 'María José', 'Rosa', 'Marta'],
    'm child': ['Mateo', 'Carlitos', 'José María', 'Ramón', 'Iñaki'],
    'f adult': ['Doña Eulalia', 'Sra. Gómez', 'la alcaldesa', 'Leñadora'],
    'm adult': ['Don Pedro', 'Sr. Pérez', 'el cartero'],
  };
  for (const [who, names] of Object.entries(expected)) {
    for (const name of names) {
      const { gender, age } = (await drawingOf(name)) ?? {};
      assert.equal(`${gender} ${age}`, who, name);
    }
  }
});

test('an unknown name, the narrator and a story with @dibujos no get nothing', async () => {
  for (const name of ['Tenacio', 'Zzyzx', 'Narrador', 'constructor', '42'])
    assert.equal(await drawingOf(name), undefined);
  assert.equal(await drawingOf('Lobo', '@dibujos no'), undefined);
});

test('no two of a class, nor of three little pigs, look alike', async () => {
  const girls = 'Ana Eva Sara Inés Lola Julia Emma Irene Laura Carla Noa Vera Elena Paula Rita Olga'.split(
    ' ',
  );
  const cast = await castOf([...girls, 'Cerdito 1', 'Cerdito 2', 'Cerdito 3']);
  assert.equal(new Set(cast.map(({ path, look }) => path + JSON.stringify(look))).size, cast.length);
  assert.deepEqual(
    cast.slice(0, 6).map(({ look }) => look),
    Array(6).fill(undefined),
  );
});

test('@aspecto picks by noun, label or id, with options or with options alone', async () => {
  for (const name of ['perro', 'Perrita'])
    assert.equal((await drawingOf('Manchas', `@aspecto Manchas, ${name}`)).id, 'perro');
  for (const name of ['niña en silla de ruedas', 'nina-silla'])
    assert.equal((await drawingOf('Ana', `@aspecto Ana, ${name}`)).id, 'nina-silla');
  const [ana, wolf] = await castOf(
    ['Ana', 'Lobo'],
    '@aspecto Ana, pelo rojo, trenzas\n@aspecto Lobo, lobo, blanco',
  );
  assert.deepEqual(Object.keys(ana.look), ['hair', 'hairstyle']);
  assert.equal(wolf.description, 'un lobo');
});

test('a file that is named is matched by its noun alone', async () => {
  const story = await storyOf(
    '@actor A, dibujos/lobo.png\n@actor Luis, luis.png\n@actor Lobo, foto.png\n[a]\nA: Hola',
  );
  const paths = [
    'dibujos/lobo.png',
    'luis.png',
    'foto.png',
    'lobo-feliz.png',
    'https://example.org/lobo.png',
  ].map((name) => new ArtMatcher(story).forName(name)?.path);
  assert.deepEqual(paths, ['characters/lobo.svg', undefined, undefined, undefined, undefined]);
});

const TALE = `[cueva oscura]
(Ana, sostener, una llave dorada)
Lobo: Hola
Ana: Hola
(Ana, disfraz, estrella)
{¿Adónde?: a=duda; b=La playita}
[La playita]
@ir duda
[duda]
{¿Y ahora?: a=fin; b=fin}
[fin, Fondos/castillo_2.PNG]
@ir bosque
[bosque]
@fondo noche`;

test('a scene has its own place, or keeps one that leads to it, unless a named background shows', async () => {
  const story = await storyOf(TALE);
  const found = usedArt(story, (name) => name === 'Ana').map(
    ({ role, name, path }) => `${role} ${name}: ${path}`,
  );
  assert.deepEqual(found, [
    'actor Lobo: characters/lobo.svg',
    'background Fondos/castillo_2.PNG: backgrounds/castillo.svg',
    'background noche: backgrounds/noche.svg',
    'thing una llave dorada: things/llave.svg',
    'thing estrella: characters/estrella.svg',
    'scene cueva oscura: backgrounds/cueva.svg',
    'scene duda: backgrounds/cueva.svg',
    'scene La playita: backgrounds/playa.svg',
  ]);
  assert.deepEqual(new ArtMatcher(story).forScene('duda').keeps, [
    'backgrounds/cueva.svg',
    'backgrounds/playa.svg',
  ]);
});

test('a pack needs only what shows, and every child if the reader picks a hero', async () => {
  const paths = async (guion) => packedArtPaths(await storyOf(guion), (name) => name === 'a.png');
  assert.deepEqual(await paths('[bosque, a.png]\nLobo: Hola'), ['characters/lobo.svg']);
  const forHero = await paths('@personalizar Ana\n[bosque, a.png]\nAna: Hola');
  assert.ok(forHero.length > 8 && forHero.every((path) => /\/nin[ao]-/.test(path)), `${forHero}`);
});

test('any text gives a drawing or nothing', async () => {
  const story = await storyOf('[a]\nHola');
  const matcher = new ArtMatcher(story);
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (name) =>
    /^(undefined|\w+\/[a-z-]+\.svg)$/.test(matcher.forName(name)?.path),
  );
  fc.assert(property, { seed: 13, numRuns: 300 });
});
