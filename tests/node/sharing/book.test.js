import assert from 'node:assert/strict';
import { test } from 'node:test';
import { prepareStory } from '../../../src/authoring/prepared-story.ts';
import { packBook, paperLimits } from '../../../src/sharing/book/book.ts';

const readDist = (path) => Buffer.from(`<svg viewBox="0 0 100 200"><!-- ${path} --></svg>`);

async function bookOf(guion, files) {
  const page = Buffer.from((await packBook(await prepareStory({ guion, files }), readDist)).bytes).toString();
  const sections = page.match(/<section.*?<\/section>/gs);
  const texts = sections.map((one) =>
    one.match(/<p .*<\/p>/g).map((line) => line.replace(/<.*?>/g, '').trim()),
  );
  const fileOf = (id) =>
    atob(new RegExp(`id="${id}".*?base64,([^"#]*)`).exec(page)[1]).replace(/.*<!-- | -->.*/g, '');
  const pictures = sections.map((one) =>
    [...one.matchAll(/<use href="#(\w+)"/g)].map(([, id]) => fileOf(id)),
  );
  return { page, sections, texts, pictures };
}

test('scenes are numbered, and each way says where to go', async () => {
  const { texts } = await bookOf(
    '[a]\nAna: Hola\n{¿Qué haces?: nadar=c; correr=b}\n[b]\n@ir c\n[c]\nSplash.\n@final Pez',
  );
  assert.deepEqual(texts, [
    ['Ana: Hola', '¿Qué haces?', 'Si eliges nadar, ve al 3.', 'Si eliges correr, ve al 2.'],
    ['Ve al 3.'],
    ['Splash.', 'Fin: Pez'],
  ]);
});

test('a picture has the background that was showing and the actors where they stood, each file once', async () => {
  const guion =
    '[a, mío.png]\n(Lobo, posicionar, 200, 400)\n(Ana, posicionar, 800, 500)\nLobo: Hola\n@ir b\n[b]\nAna: Adiós';
  const files = new Map([
    ['mío.png', Buffer.from('own')],
    ['Ana.svg', readDist('ana')],
  ]);
  const { page, sections, pictures } = await bookOf(guion, files);
  assert.deepEqual(pictures, [
    ['own', 'art/characters/lobo.svg', 'ana'],
    ['own', 'ana'],
  ]);
  assert.match(sections[1], /translate\(855 390\) scale\(-1 1\)/);
  assert.equal(page.match(/<symbol/g).length, 3);
});

test('variables and branches are left to a pencil, and the author is told first', async () => {
  const guion = `@variable n = 0\n[a]\n@elegir ¿Dos?\n@opcion Sí [si n < 3]\n@poner n = n + 1\n@opcion No\n@ir b\n@finelegir
@si n > 0\nTienes $n.\n@sino\nNada.\n@finsi\n{¿Y?: Otra=a [si n = 0]; Salir=b}\n[b]`;
  const { page, texts } = await bookOf(guion);
  assert.deepEqual(texts[0], [
    ...['¿Dos?', 'Si eliges Sí (solo si n &#60; 3):', 'Anota: n = n + 1', 'Si eliges No, ve al 2.'],
    ...['Si n &#62; 0:', 'Tienes [n].', 'Si no:', 'Nada.'],
    ...['¿Y?', 'Si eliges Otra (solo si n = 0), ve al 1.', 'Si eliges Salir, ve al 2.'],
  ]);
  assert.match(page, /<main[^>]*><aside.*Las variables/);
  const limitsOf = async (text) => paperLimits((await prepareStory({ guion: text })).inspection, 'en');
  assert.deepEqual(await limitsOf('[a]\nHola'), []);
  assert.match(
    (await limitsOf('@luchador A, vida 5\n@luchador B, vida 5\n@protagonista A\n[a]\n@batalla B')).join(),
    /Battles/,
  );
});

test('a story’s text stays text', async () => {
  const mark = '<img src=x onerror=f()>';
  const { page } = await bookOf(
    `@titulo ${mark}\n@autor ${mark}\n@describir a, ">${mark}\n@actor ${mark}\n[a]\n${mark}: ${mark}\n@final ${mark}`,
  );
  assert.doesNotMatch(page, /<img/);
});

test('a quiz’s bare options get a box to tick, and a built-in cover the cast', async () => {
  const { page, texts } = await bookOf(
    '@portada bosque\n[aula]\nLobo: Hola\n@elegir ¿Dos?\n@opcion Sí [correcta]\n@opcion No\nCasi.\n@opcion Tal vez\n@finelegir\n@final Fin',
  );
  assert.deepEqual(
    texts[0].map((text) => text.trim()),
    ['Lobo: Hola', '¿Dos?', 'Sí', 'Si eliges No:', 'Casi.', 'Tal vez', 'Fin'],
  );
  assert.equal(page.match(/class="tick-box"/g).length, 2);
  assert.match(page, /<header>[^]*aria-label="[^"]*\. Lobo"[^]*<\/header>/);
});
