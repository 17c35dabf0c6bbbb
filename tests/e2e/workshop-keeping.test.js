import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { download, lineWith, openGuion, press, untilSaved, useWorkshop } from '../support/workshop.js';

const { server, openWorkshop, openPage } = useWorkshop();

async function append(page, text) {
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.type(text);
}

/** The stored drafts, after changing each of them. */
const storedDrafts = (page, change) =>
  page.evaluate(async (change) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('cuento-workshop'));
    const store = database.transaction('drafts', 'readwrite').objectStore('drafts');
    if (change) for (const draft of await done(store.getAll())) store.put({ ...draft, ...change });
    return done(store.getAll());
  }, change);

test('a second tab follows the first, and one that missed a change goes on in a copy', async (t) => {
  const first = await openWorkshop(t);
  await first.evaluate(() => (navigator.storage.persist = async () => (window.wasAskedToPersist = true)));
  await press(first, /^Aventura/);
  await first.getByText('Todo en orden').waitFor();
  await untilSaved(first);
  assert.ok(await first.evaluate(() => window.wasAskedToPersist));
  const second = await first.context().newPage();
  await second.goto(server.url);
  await press(second, /^Mi cuento/);
  await append(first, '# uno');
  await untilSaved(first);
  await second.locator('.cm-content').press('Control+End');
  await lineWith(second, '# uno').waitFor();
  await untilSaved(second);
  await storedDrafts(first, { revision: 1000 });
  await append(second, '# dos');
  await second.getByText('cambió en otra pestaña').waitFor();
  await untilSaved(second);
  assert.deepEqual((await storedDrafts(first)).map(({ text }) => text.slice(-3)).sort(), ['dos', 'uno']);
  await second.reload();
  await second.getByText('Todo en orden').waitFor();
  await press(second, 'Mis cuentos');
  await press(second, 'Borrar «Mi cuento (copia)»');
  await press(second, /^Borrar$/);
  await second.getByText('(copia)').first().waitFor({ state: 'detached' });
  assert.deepEqual(
    (await storedDrafts(first)).map(({ text }) => text.slice(-3)),
    ['uno'],
  );
});

test("a newer workshop's draft is neither opened nor overwritten", async (t) => {
  const page = await openWorkshop(t);
  await openGuion(page, '@titulo Futuro\n[a]\nHola');
  await page.getByText('Todo en orden').waitFor();
  await untilSaved(page);
  const [newer] = await storedDrafts(page, { version: 2 });
  await append(page, '!');
  await press(page, 'Mis cuentos');
  await press(page, /^Futuro \d/);
  await page.getByText('un taller más nuevo').waitFor();
  assert.deepEqual(
    (await storedDrafts(page)).find(({ id }) => id === newer.id),
    newer,
  );
});

test('when nothing can be kept it says so, and even a faulty story downloads', async (t) => {
  const page = await openPage(t);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await page.goto(server.url);
  await openGuion(page, '[a]\n{sin cerrar');
  await page.getByRole('alert').getByText('No se pudo guardar').waitFor();
  const copy = unzipSync(readFileSync(await (await download(page, 'Descargar una copia')).path()));
  assert.deepEqual(
    Object.values(copy).map((bytes) => strFromU8(bytes)),
    ['[a]\n{sin cerrar'],
  );
  await press(page, 'Mis cuentos');
  await press(page, 'Cancelar');
  await lineWith(page, 'sin cerrar').waitFor();
  assert.deepEqual(page.errors, []);
});
