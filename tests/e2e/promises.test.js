// What browsers and LMSs kept for the first release opens in the built files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { untilStatus, useBrowser } from '../support/browser.js';
import { button } from '../support/reader.js';
import { released, releasedJson } from '../support/release.js';
import { useServer } from '../support/server.js';

const server = useServer();
const openPage = useBrowser();
const SCRIPT = '<script src="/dist/cuento.js"></script>';

test('a reader keeps their settings, their save, their endings and their vote', async (t) => {
  const page = await openPage(t);
  await page.addInitScript((kept) => Object.assign(localStorage, kept), releasedJson('local-storage.json'));
  server.route('/cuentos/index.json', released('index.json'));
  await page.goto(
    server.page(`${SCRIPT}<cuento-settings open></cuento-settings>
      <cuento-library src="/cuentos/"></cuento-library><cuento-player></cuento-player>`),
  );
  const card = page.locator('[part~=card]', { hasText: /faro/i });
  assert.match(await card.locator('[part~=endings]').innerText(), /1 de \d/);
  assert.match(await card.locator('[part~=rating]').textContent(), /3,0/);
  assert.deepEqual(
    await Promise.all(
      ['Grande', 'Al tocar'].map((name) => page.getByLabel(name, { exact: true }).isChecked()),
    ),
    [true, true],
  );
  await card.getByRole('button').click();
  await button(page, 'Continuar').click();
  await button(page, 'Contarle un chiste').waitFor();
});

test("a settings file gives a site's defaults", async (t) => {
  const page = await openPage(t);
  server.route('/configuracion.json', released('configuracion.json'));
  await page.goto(server.page(`${SCRIPT}<cuento-settings open src="configuracion.json"></cuento-settings>`));
  await page
    .getByRole('radio', { name: 'Grande', exact: true, checked: true })
    .waitFor({ state: 'attached' });
});

test("a pupil goes on from an LMS's data", async (t) => {
  const page = await openPage(t);
  await page.goto(
    server.page(`<script src="/node_modules/scorm-again/dist/scorm12.js"></script>
      <script>(window.API = new Scorm12API({ logLevel: 5 })).loadFromJSON({ cmi: ${released('scorm.json')} })</script>
      <cuento-player storage="none" src="/cuentos/tren/guion.txt"></cuento-player>
      <script src="/dist/cuento-scorm.js"></script>${SCRIPT}`),
  );
  await button(page, 'Continuar').click();
  await untilStatus(page, 'deciding');
  await page.getByText(releasedJson('tren/reading.json').savedAt.question).first().waitFor();
});

test('a workshop draft opens with its text and its picture', async (t) => {
  const page = await openPage(t);
  await page.goto(server.page('<p>Antes'));
  await page.evaluate(async ({ name, version, drafts, files }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const draftStore = request.result.createObjectStore('drafts', { keyPath: 'id' });
      const fileStore = request.result.createObjectStore('files');
      for (const draft of drafts) draftStore.put(draft);
      for (const { key, text } of files) fileStore.put(new TextEncoder().encode(text), key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, releasedJson('workshop-database.json'));
  await page.goto(
    server.page('<script src="/dist/cuento-workshop.js" defer></script><cuento-workshop></cuento-workshop>'),
  );
  await page.getByRole('button', { name: /^El ñandú veloz/ }).click();
  await page.locator('.cm-line', { hasText: '¡Nadie me alcanza!' }).waitFor();
  await page.getByRole('tab', { name: 'Imágenes' }).click();
  await page.getByText('campo.svg', { exact: true }).first().waitFor();
});
