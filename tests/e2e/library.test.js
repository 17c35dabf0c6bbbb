// The library and the settings from the built files: real taps, the browser's history and a bad network.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordEvents, untilStatus, useBrowser } from '../support/browser.js';
import { button } from '../support/reader.js';
import { useServer } from '../support/server.js';

const STORIES = ['Uno', 'Dos', 'Tres', 'Cuatro'].map((title) => ({
  src: `${title}.txt`,
  id: title.toLowerCase(),
  title,
  author: `Autora de ${title}`,
}));
const server = useServer({
  routes: {
    '/lista/index.json': JSON.stringify({ version: 1, stories: STORIES }),
    ...Object.fromEntries(
      STORIES.map(({ src, title }) => [`/lista/${src}`, `@titulo ${title}\n@dibujos no\n[a]\nHola`]),
    ),
  },
});
const openPage = useBrowser();
const pageWith = (markup) => server.page(`<script src="/dist/cuento.js"></script>${markup}`);
const coverTitle = (page) => page.locator('cuento-player [part~=title]');

for (const [where, player] of [
  ['the page’s player', '<cuento-player></cuento-player>'],
  ['its own player', ''],
]) {
  test(`with \`history\` and ${where}, Back returns to the cards and a reload keeps the story`, async (t) => {
    const page = await openPage(t, { reducedMotion: 'reduce' });
    const address = pageWith(`<cuento-library src="/lista/" history></cuento-library>${player}`);
    await page.goto(address);
    await page.getByText('Autora de Dos').waitFor();
    await button(page, 'Dos').click();
    await page.waitForURL(`${address}#cuento=dos`);
    await page.reload();
    assert.equal(await coverTitle(page).innerText(), 'Dos');
    await page.goBack();
    await coverTitle(page).waitFor({ state: 'detached' });
    assert.equal(page.url(), address);
    await page.goForward();
    await button(page, 'Volver a la biblioteca').first().click();
    await page.waitForURL(address);
    await page.goForward();
    assert.equal(await coverTitle(page).innerText(), 'Dos');
  });
}

test('without `history`, the address is neither read nor written', async (t) => {
  const page = await openPage(t);
  const address = `${pageWith('<cuento-library src="/lista/"></cuento-library>')}#cuento=dos`;
  await page.goto(address);
  await button(page, 'Uno').click();
  assert.equal(await coverTitle(page).innerText(), 'Uno');
  assert.deepEqual([page.url(), await page.evaluate(() => history.length)], [address, 2]);
});

test('a double tap on a card opens that story and no other', async (t) => {
  const page = await openPage(t, { viewport: { width: 375, height: 553 }, hasTouch: true });
  const heard = await recordEvents(page);
  await page.goto(pageWith('<cuento-library src="/lista/"></cuento-library><cuento-player></cuento-player>'));
  await button(page, 'Uno').waitFor();
  // The taps carry their own times, so a busy machine cannot part them.
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x: 180,
        y: 120,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    await untilStatus(page, 'ready');
    await page.evaluate(() => scrollTo({ top: 500, behavior: 'instant' }));
  }
  assert.deepEqual(
    (await heard('cuento-select')).map(({ storyId }) => storyId),
    ['uno'],
  );
});

test('seconds take a decimal comma, and a wrong value saves no file', async (t) => {
  const page = await openPage(t, { locale: 'en-US' });
  const files = [];
  page.on('download', (file) => files.push(file));
  await page.goto(pageWith('<cuento-settings open></cuento-settings>'));
  await page.getByLabel('Tiempo fijo').check();
  const field = page.getByRole('spinbutton');
  await field.fill('900');
  await field.blur();
  await page.getByText('hasta 600').waitFor();
  await button(page, 'Guardar en un archivo').click();
  await field.fill('');
  await page.keyboard.type('2,5\n');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Guardar en un archivo').click(),
  ]);
  const saved = JSON.parse(Buffer.concat(await (await file.createReadStream()).toArray()));
  assert.deepEqual([saved.dialogueTime, files.length], [2.5, 1]);
});

for (const [markup, shown] of [
  ['<cuento-library src="/lista/"></cuento-library>', 'Cuatro'],
  ['<cuento-settings></cuento-settings>', 'Configuración'],
]) {
  for (const [cause, retry] of [
    ['Reintentar', (page) => button(page, 'Reintentar').click()],
    ['going online', (page) => page.evaluate(() => dispatchEvent(new Event('online')))],
  ]) {
    test(`${/[\w-]+/.exec(markup)} says that its code did not come, and ${cause} mends it`, async (t) => {
      const page = await openPage(t);
      await page.route('**/chunks/*', (route) => route.fulfill({ status: 503 }));
      await page.goto(pageWith(markup));
      await page.getByRole('alert').getByText('conexión').waitFor();
      await page.waitForLoadState('networkidle');
      await page.unrouteAll();
      await retry(page);
      await page.getByText(shown, { exact: true }).waitFor();
    });
  }
}

test('when the chunks are gone for good, Reintentar renews the core and loads the page again', async (t) => {
  const page = await openPage(t);
  await page.route('**/chunks/*', (route) => route.fulfill({ status: 404 }));
  await page.goto(pageWith('<cuento-library src="/lista/"></cuento-library>'));
  await button(page, 'Reintentar').waitFor();
  // As a site does whose new dist/ has other chunks: they are there for whoever has the new core.
  await page.route('**/cuento-core.js', async (route) => {
    await page.unroute('**/chunks/*');
    await route.continue();
  });
  await Promise.all([page.waitForEvent('load'), button(page, 'Reintentar').click()]);
  await button(page, 'Cuatro').waitFor();
});

test('a story of words alone has its characters on its card and on its cover', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  const story = { src: '/cuentos/caperucita/guion.txt', files: [] };
  server.route('/palabras.json', JSON.stringify({ version: 1, stories: [story] }));
  await page.goto(
    pageWith('<cuento-library src="/palabras.json"></cuento-library><cuento-player></cuento-player>'),
  );
  await page.locator('[part~=card] img[src*="lobo.svg"]').waitFor();
  await page.locator('[part~=card]').getByRole('button').click();
  await page.locator('[part~=stage] img[src*="caperucita.svg"]').waitFor();
  await button(page, 'Empezar').click();
  await page.locator('[part~=stage] img[src*="lobo.svg"]').waitFor({ state: 'detached' });
});
