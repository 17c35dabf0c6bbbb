// In any story's places, a touch or a key does what a child means by it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answer, playerOf, toQuestion, useBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';

const server = useServer();
const openPage = useBrowser();

const CAST = `@actor Teo, teo.svg
@actor Miga, miga.svg, alto 130
@protagonista Teo
@objeto el queso, queso.svg
@objeto el baúl, baul.svg, fijo, contenedor, cerrado, abierto=baul-abierto.svg
@objeto el buzón, buzon.svg, fijo, contenedor, cerrado`;

const ROOM = `${CAST}
[taller, taller.svg]
(Teo, posicionar, 150, 480)
@dar queso
@aqui Miga, 860, 510
@aqui baúl, 660, 545
@aqui buzón, 400, 300
@salida abajo=sótano, 495, 640, Trampilla
@salida afuera=sótano, 75, 315, Puerta
@cuando dar queso a Miga
  @final Regalo
@fincuando
@explorar
[sótano, sotano.svg]
@final Abajo`;

const MAP = `${CAST}
[plaza, plaza.svg]
@mapa
${'..........\n'.repeat(7)}@finmapa
(Teo, posicionar, 150, 350)
@aqui queso, 150, 250
@aqui buzón, 450, 380
@explorar`;

const MAZE = `@laberinto entrada, lago, huerto, nido
${['entrada', 'lago', 'huerto', 'nido'].map((room) => `[${room}, ${room}.svg]\n@explorar`).join('\n')}`;

async function visit(t, guion) {
  server.route('/cuentos/aldea/guion.txt', guion);
  const page = await openPage(t, {
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  await page.addInitScript(() =>
    addEventListener('cuento-step', ({ detail }) => (window.step = detail.step)),
  );
  const tag = '<cuento-player seed="1" src="/cuentos/aldea/guion.txt"></cuento-player>';
  await page.goto(server.page(`<script src="/dist/cuento.js"></script>${tag}`));
  await toQuestion(page);
  return page;
}

const unguarded = (page) => page.locator('[part=option][aria-disabled=false]').first().waitFor();
const option = (page, name) => page.locator('.question').getByRole('button', { name, exact: true });
const ending = (page) => page.waitForFunction(() => window.step.ending).then((it) => it.jsonValue());
const choose = async (page, ...labels) => {
  for (const label of labels) await answer(page, label);
};

/** At a point of the stage, in its units. */
async function touch(page, x, y) {
  await unguarded(page);
  const box = await page.locator('.stage').boundingBox();
  await page.touchscreen.tap(box.x + (x * box.width) / 1000, box.y + (y * box.height) / 700);
}

const untilInColumn = (page, column) =>
  page.waitForFunction((column) => {
    const root = document.querySelector('cuento-player').shadowRoot;
    const { offsetLeft, offsetWidth } = root.querySelector('.figure');
    return (
      Math.floor((10 * (offsetLeft + offsetWidth / 2)) / root.querySelector('.stage').clientWidth) === column
    );
  }, column);

test('touching a character offers to give what is carried', async (t) => {
  const page = await visit(t, ROOM);
  await touch(page, 860, 510);
  await option(page, 'Dar queso').tap();
  assert.equal(await ending(page), 'Regalo');
});

test('using a thing on a character gives it', async (t) => {
  const page = await visit(t, ROOM);
  await choose(page, 'queso (en la mochila)', 'Usar con…');
  await touch(page, 860, 510);
  assert.equal(await ending(page), 'Regalo');
});

test("touching the trapdoor's corner goes down, but touching who stands at the door opens none", async (t) => {
  const page = await visit(t, ROOM);
  await page.locator('.sign', { hasText: 'Trampilla' }).waitFor();
  await touch(page, 140, 400);
  assert.equal(await playerOf(page).evaluate((player) => player.status), 'deciding');
  await touch(page, 400, 670);
  assert.equal(await ending(page), 'Abajo');
});

test('an open container has its own picture, or else its lid raised', async (t) => {
  const page = await visit(t, ROOM);
  const opened = page.locator('.thing').locator('img[src*=baul-abierto], .opened');
  assert.equal(await opened.count(), 0);
  await choose(page, 'baúl', 'Abrir', 'buzón', 'Abrir');
  await page.locator('.thing img[src*=baul-abierto]').waitFor();
  assert.equal(await opened.count(), 2);
  await choose(page, 'baúl', 'Cerrar', 'buzón', 'Cerrar');
  assert.equal(await opened.count(), 0);
});

test('a walk is saved, Back undoes only the walk, and the thing stood on is behind', async (t) => {
  const page = await visit(t, MAP);
  await choose(page, 'queso', 'Tomar');
  await page.locator('.question').focus();
  for (const column of [2, 3, 4]) {
    await page.keyboard.press('ArrowRight');
    await untilInColumn(page, column);
  }
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => Object.values(localStorage).some((it) => it.includes('"data":[34]')));
  await page.reload();
  await toQuestion(page);
  await untilInColumn(page, 4);
  const depthOf = (selector) => page.locator(selector).evaluate(({ style }) => +style.zIndex);
  assert.ok((await depthOf('.figure')) > (await depthOf('[part=thing]')));

  await page.getByRole('button', { name: /^Volver|^Atrás/ }).click();
  await untilInColumn(page, 1);
  await option(page, 'queso (en la mochila)').waitFor();
  assert.deepEqual(page.errors, []);
});

test('on a map, the protagonist walks up to the second thing of a deed, and Back undoes both', async (t) => {
  const page = await visit(t, MAP.replace('@explorar', '@dar queso\n@explorar'));
  await choose(page, 'queso (en la mochila)', 'Usar con…');
  await touch(page, 450, 380);
  await page.getByText('Pruebas el queso con el buzón').first().waitFor();
  const answers = await playerOf(page).evaluate((player) =>
    player.save().checkpoints.flatMap((it) => it.answers),
  );
  assert.deepEqual(answers.findLast(({ data }) => data).data, [33]);
  await playerOf(page).evaluate((player) => player.back());
  await untilInColumn(page, 1);
  await option(page, 'Mirar alrededor').waitFor();
});

test('in a maze the arrow keys go north, east, south and west', async (t) => {
  const page = await visit(t, MAZE);
  const cell = () =>
    playerOf(page).evaluate((player) => {
      const { scene, features } = player.save().checkpoints.at(-1).state;
      return features.places.cells.find(([, , , room]) => room === scene).slice(1, 3);
    });
  await page.locator('[part=option]').first().focus();
  const cells = [];
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowLeft']) {
    await page.keyboard.press(key);
    cells.push(await cell());
  }
  assert.deepEqual(cells.join(' '), '0,-1 0,0 1,0 0,0');
});

test('after a thing is picked in the bag, the focus is on what to do with it', async (t) => {
  const page = await visit(t, ROOM);
  await page.getByRole('button', { name: 'Mochila: 1' }).press('Enter');
  await page.getByRole('button', { name: 'Elegir queso' }).press('Enter');
  await option(page, 'Examinar').and(page.locator(':focus')).waitFor();
});
