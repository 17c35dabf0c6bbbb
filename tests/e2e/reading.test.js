import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answer, recordEvents, toEnd, toQuestion, useBrowser } from '../support/browser.js';
import { outlineOf, readPage } from '../support/docs.js';
import { button, openStory } from '../support/reader.js';
import { useServer } from '../support/server.js';

const server = useServer();
const elsewhere = useServer();
const openPage = useBrowser();

const QUIZ =
  '[a, playa.svg]\nluna: Uno\nluna: Dos\n{¿Primera?: Sí=b}\n[b]\n{¿Segunda?: Claro=c}\n[c]\nluna: Tres';

/** A page whose clock moves only when told, so that a slow machine makes no tap late. */
async function withStillClock(t) {
  const page = await openPage(t, { viewport: { width: 800, height: 800 } });
  const heard = await recordEvents(page);
  await page.clock.install();
  await openStory(page, server, QUIZ);
  await button(page, 'Empezar').click();
  await button(page, 'Siguiente').waitFor();
  await page.clock.pauseAt(Date.now() + 600_000);
  return { page, heard };
}

const next = (page) => page.locator('cuento-player').evaluate((player) => player.next());

async function tap(page, name, options) {
  await page
    .locator('cuento-player')
    .evaluate((it) => it.shadowRoot.getAnimations().forEach((each) => each.finish()));
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, options);
}

test('a double tap picks no option and no star, and taps that go on are heard within a second', async (t) => {
  const { page, heard } = await withStillClock(t);
  await next(page);
  await page.locator('[part=stage]').click({ position: { x: 5, y: 5 } });
  for (let taps = 0; taps < 3; taps++) {
    assert.ok(await button(page, 'Sí').isDisabled());
    await tap(page, 'Sí');
    await page.clock.runFor(310);
  }
  assert.deepEqual(await heard('cuento-choice'), []);
  await tap(page, 'Sí', { clickCount: 2 });
  assert.equal((await heard('cuento-choice')).length, 1);
  await page.clock.runFor(500);
  await tap(page, 'Claro', { clickCount: 2 });
  assert.equal(await page.getByText('Tres').count(), 1);
  await next(page);
  await tap(page, '3 estrellas');
  await page.clock.runFor(1000);
  await tap(page, '4 estrellas', { clickCount: 2 });
  assert.deepEqual(
    (await heard('cuento-rating')).map(({ stars }) => stars),
    [4],
  );
});

test('a finger that taps on through the last lines presses nothing on the end card until it stops', async (t) => {
  const { page } = await withStillClock(t);
  await page.locator('cuento-player').evaluate((player) => {
    while (player.status !== 'ended') (player.next(), player.choose(0));
  });
  await button(page, 'Leer otra vez').waitFor();
  await page
    .locator('cuento-player')
    .evaluate((it) => it.shadowRoot.getAnimations().forEach((each) => each.finish()));
  const box = await button(page, 'Leer otra vez').boundingBox();
  const press = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  const status = () => page.locator('cuento-player').evaluate((player) => player.status);
  await page.locator('cuento-player').evaluate(async (player) => (await player.back(), player.choose(0)));
  for (let taps = 0; taps < 8; taps++) {
    await press();
    await page.clock.runFor(300);
  }
  assert.equal(await status(), 'ended');
  await page.clock.runFor(700);
  await press();
  assert.equal(await status(), 'playing');
});

test('a held key moves on once and answers nothing', async (t) => {
  const { page, heard } = await withStillClock(t);
  for (const key of ['Enter', 'Space']) {
    for (let repeat = 0; repeat < 5; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(500);
    }
    await page.keyboard.up(key);
  }
  assert.deepEqual(
    (await heard('cuento-step')).map(({ step }) => step.text ?? step.type),
    ['scene', 'Uno', 'Dos', 'decision'],
  );
});

test('after a reload the reader continues from the same line', async (t) => {
  const page = await openPage(t);
  await openStory(page, server, QUIZ);
  await toQuestion(page);
  await button(page, 'Sí').click();
  await button(page, 'Claro').click();
  await page.reload();
  await button(page, 'Continuar').click();
  await page.getByText('Tres').waitFor();
  await button(page, 'Volver a la decisión anterior').click();
  await page.getByRole('group', { name: '¿Segunda?' }).waitFor();
});

test('a CORS refusal is named, with the ways out', async (t) => {
  const page = await openPage(t);
  await page.goto(
    server.page(
      `<script src="/dist/cuento.js"></script><cuento-player src="${elsewhere.origin}/cuentos/faro/guion.txt"></cuento-player>`,
    ),
  );
  assert.match(await page.getByRole('alert').innerText(), /CORS.*cuento pack/);
});

test('offline, the end is still told to the page, and the network’s return keeps the place', async (t) => {
  const page = await openPage(t);
  const heard = await recordEvents(page);
  await openStory(page, server, '[a]');
  await page.context().setOffline(true);
  await toEnd(page);
  assert.match(await page.getByRole('alert').innerText(), /conexión/);
  await page.context().setOffline(false);
  await button(page, '5 estrellas').click();
  assert.equal((await heard('cuento-end')).length, 1);
});

test('offline, Continuar does not overwrite the save', async (t) => {
  const page = await openPage(t);
  await openStory(page, server, QUIZ);
  await toQuestion(page);
  await button(page, 'Sí').waitFor();
  await answer(page, 0);
  await button(page, 'Pausa').waitFor();
  await page.route('**/chunks/*', (route) => route.abort());
  await page.reload();
  await button(page, 'Continuar').click();
  assert.match(await page.getByRole('alert').innerText(), /conexión/);
  await page.unrouteAll();
  await button(page, 'Reintentar').click();
  await button(page, 'Claro').waitFor();
});

const [flying, french] = outlineOf(readPage('docs/extending.md')).blocks.map(({ text }) => text);

test("the manual's action flies its actor, and the story goes on", async (t) => {
  const page = await openPage(t);
  await page.goto(server.page(flying));
  await button(page, 'Empezar').click();
  await page.getByText('Abeja vuela.').waitFor();
  await page.getByText('Llegué.').waitFor();
  const feet = await page
    .locator('.figure')
    .evaluate(({ style }) => parseFloat(style.getPropertyValue('--top')) + parseFloat(style.height));
  assert.equal(feet, 31);
});

test("the manual's language names the controls", async (t) => {
  const page = await openPage(t);
  await page.goto(server.page(french));
  await button(page, 'Commencer').click();
  await toEnd(page);
  await button(page, '2 étoiles').waitFor();
  assert.equal(await page.locator('[part=frame]').getAttribute('lang'), 'fr');
});
