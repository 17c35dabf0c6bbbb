// No failed download is final: the player says so, offers "Reintentar", and tries again when the network is back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answer, playerOf, recordEvents, toEnd, toQuestion, untilStatus } from '../support/browser.js';
import * as guest from '../support/guest.js';
import { button } from '../support/reader.js';

const { ADVENTURE, GUION, PICTURE, SCRIPT, heldRoute, part, saysError } = guest;
const { server, visit } = guest.useSite();

const playerFor = (src, more = '') =>
  `${SCRIPT}<cuento-player src="${src}" base="/c" ${more}></cuento-player>`;
const open = (t, markup, before) =>
  visit(t, markup, { before, reducedMotion: 'reduce', viewport: { width: 500, height: 600 } });
const chunksAnswer = (status) => (page) => page.route('**/chunks/*', (route) => route.fulfill({ status }));
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const untilMended = (page) => part(page, 'error').waitFor({ state: 'detached' });

test("a 503 for a feature's code gets plain words, and the story opens when the network is back", async (t) => {
  server.route('/aventura.txt', ADVENTURE);
  const page = await open(t, playerFor('/aventura.txt'), chunksAnswer(503));
  await saysError(page, /^No llegó una parte del cuento/);
  await page.unrouteAll();
  await comeOnline(page);
  await untilStatus(page, 'ready');
  await toEnd(page);
});

test('the button stays under the finger through a try that fails', async (t) => {
  const page = await open(t, playerFor('/c/guion.txt'), chunksAnswer(503));
  await toQuestion(page);
  const retry = await button(page, 'Reintentar').elementHandle();
  await Promise.all([page.waitForResponse('**/chunks/*'), retry.click()]);
  await playerOf(page).evaluate((player) => player.updateComplete);
  assert.ok(await retry.isVisible());
});

test('through a few lines with no network, going back and the transcript work, and the pictures come after', async (t) => {
  server.route(
    '/largo.txt',
    `${GUION}{¿Más?: Sí=tres}\n[tres]\nOtra\n{¿Más?: Sí=lejos}\n[lejos, lejos.svg]\n{¿Fin?: Sí=mar}`,
  );
  server.route('/c/lejos.svg', PICTURE);
  const page = await open(t, playerFor('/largo.txt'));
  await guest.showsPictures(page);
  await button(page, 'Pausa').waitFor();
  await page.context().setOffline(true);
  for (let turn = 0; turn < 3; turn++) await answer(page, 0);
  await saysError(page, /conexión/);
  await button(page, 'Lo que pasó').click();
  await page.getByRole('dialog').getByText('Otra').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Volver a la decisión anterior').click();
  await page.getByRole('group', { name: '¿Más?' }).waitFor();
  await answer(page, 0);
  await page.context().setOffline(false);
  await page.locator('[part~=background][src$="lejos.svg"]').waitFor();
  await untilMended(page);
});

test('a translation that fails once is named, and the line on show changes when it comes', async (t) => {
  server.route('/dos.txt', `@traduccion en, en.strings\n${GUION}`);
  server.route('/c/en.strings', (_, response) => response.writeHead(503).end());
  const page = await open(t, playerFor('/dos.txt', 'lang="en"'));
  await toQuestion(page);
  await saysError(page, /The translation did not arrive/);
  server.route('/c/en.strings', '"¿Adónde va Luis?" = "Where to?";');
  await button(page, 'Try again').click();
  await page.getByText('Where to?').waitFor();
  await untilMended(page);
});

test('a guion that hangs, before or in the middle, fails in its time and can be asked for again', async (t) => {
  for (const first of [undefined, GUION.slice(0, 20)]) {
    server.route('/colgado.txt', heldRoute('', first).answer, { 'content-length': 999 });
    let heard;
    const page = await open(t, playerFor('/colgado.txt'), async (it) => {
      heard = await recordEvents(it);
      await it.clock.install();
    });
    await page.locator(first ? 'progress[value]' : 'progress').waitFor();
    await page.clock.fastForward(16_000);
    await saysError(page, /tarda demasiado/);
    assert.equal((await heard('cuento-error'))[0].code, 'timeout');
    server.route('/colgado.txt', GUION);
    await button(page, 'Reintentar').click();
    await untilStatus(page, 'ready');
  }
});

test('late code that hangs is named in its time, and is used if it comes after all', async (t) => {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  const page = await open(t, playerFor('/c/guion.txt'), async (it) => {
    await it.clock.install();
    await it.route('**/chunks/*', (route) => promise.then(() => route.continue()));
  });
  await toEnd(page);
  await page.clock.fastForward(16_000);
  await saysError(page, /conexión/);
  resolve();
  await part(page, 'ending').waitFor();
  await untilMended(page);
});

test('code that a guion waits for, and that hangs, ends in a message', async (t) => {
  server.route('/tardio.txt', '[a]\nLuis: Hola\n(Luis, entrar)');
  let isAsked;
  const asked = new Promise((done) => (isAsked = done));
  const page = await open(t, playerFor('/tardio.txt'), async (it) => {
    await it.clock.install();
    await it.route('**/chunks/*', () => isAsked());
  });
  await asked;
  await untilStatus(page, 'loading');
  const ticking = setInterval(() => page.clock.fastForward(4000).catch(() => {}), 500);
  t.after(() => clearInterval(ticking));
  await button(page, 'Reintentar').waitFor();
});

test('a built-in drawing that hangs is named, and comes when the network is back', async (t) => {
  server.route('/lobo.txt', '[a]\nLobo: Hola\n{¿Sí?: Sí=a}');
  let isAsked;
  const asked = new Promise((done) => (isAsked = done));
  const page = await open(t, playerFor('/lobo.txt', 'autoplay'), async (it) => {
    await it.clock.install();
    await it.route('**/characters/lobo.svg', () => isAsked());
  });
  await asked;
  await page.clock.fastForward(16_000);
  await page.locator('.stand-in').waitFor();
  await comeOnline(page);
  await page.locator('img[part~=actor][src*="lobo.svg"]').waitFor();
});

test('if the site replaced dist/, Reintentar loads the page again and the reader keeps the place', async (t) => {
  const page = await open(t, playerFor('/c/guion.txt'), chunksAnswer(404));
  await toQuestion(page);
  await saysError(page, /conexión/);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reintentar').click()]);
  await button(page, 'Continuar').click();
  await button(page, 'Reintentar').waitFor();
  await page.unrouteAll();
  await comeOnline(page);
  await page.getByRole('group', { name: '¿Adónde va Luis?' }).waitFor();
});

test('the core waits for the poster to be asked for, but not for a guion that hangs', async (t) => {
  const guion = heldRoute(GUION);
  server.route('/lento/guion.txt', guion.answer);
  const asked = [];
  const page = await open(t, playerFor('/lento/guion.txt'), async (it) => {
    it.on('request', (request) => asked.push(request.url().split('/').at(-1)));
    await it.clock.install({ time: 0 });
    await it.clock.pauseAt(3_600_000);
  });
  while (!asked.includes('guion.txt')) await page.waitForEvent('request');
  assert.ok(!asked.includes('cuento-core.js'));
  await page.clock.resume();
  await page.locator('progress').waitFor();
  guion.release();
  await untilStatus(page, 'ready');
});
