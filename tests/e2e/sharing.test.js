// A site that `cuento site` wrote, under a folder of its server, from its workshop to its readers.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { writeStoryLink } from '../../src/sharing/story-link.ts';
import { recordEvents, toEnd, toQuestion, useBrowser } from '../support/browser.js';
import { cuento } from '../support/command.js';
import { PROJECT, startServer } from '../support/server.js';
import { download, lineWith, openGuion, pickFiles, press, textFile } from '../support/workshop.js';

const openPage = useBrowser();
const root = mkdtempSync(join(tmpdir(), 'cuento-sharing-'));
let server, site;
before(async () => {
  assert.equal((await cuento(PROJECT, `site cuentos/faro --out ${join(root, 'clase')}`)).status, 0);
  server = await startServer({ root });
  site = `${server.origin}/clase/`;
});
after(() => (server.close(), rmSync(root, { recursive: true })));

const storyBy = (author) =>
  `@titulo El lobo de ${author}\n@autor ${author}\n@id faro\n[bosque]\nLobo: ¿Adónde vas?\n{¿Y?: A casa=casa}\n[casa]\nAbuela: Hola`;
const untilDrawn = (page) =>
  page
    .locator('cuento-player img[part~=actor]')
    .first()
    .evaluate((image) => image.decode());

test('a story goes from the workshop to a reader by a link, and back as a copy', async (t) => {
  const author = await openPage(t);
  await author.goto(site);
  await author.getByText('El faro dormido').waitFor();
  await author.getByRole('link', { name: 'Escribir un cuento' }).click();
  await openGuion(author, storyBy('Ana'));
  await press(author, 'Publicar');
  await press(author, /^Compartir/);
  await author.getByRole('img', { name: /Código QR/ }).waitFor();
  await author.getByText(/solo se abre en este equipo/).waitFor();
  const link = await author.getByRole('textbox', { name: 'Enlace', exact: true }).inputValue();

  const reader = await openPage(t);
  const heard = await recordEvents(reader);
  await reader.goto(link);
  await reader.getByRole('heading', { name: 'Cuento compartido' }).waitFor();
  await toQuestion(reader);
  await untilDrawn(reader);
  await toEnd(reader);
  const [{ storyId }] = await heard('cuento-load');
  const keys = await reader.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    [storyId.split(':')[0], keys.length > 0, keys.filter((key) => key.includes('faro'))],
    ['enlace', true, []],
  );
  assert.deepEqual(reader.errors, []);

  await reader.getByRole('link', { name: 'Hacer mi versión' }).click();
  await lineWith(reader, '¿Adónde vas?').waitFor();
});

test('a shared story asks for no file but the player’s own, and a cut link says so', async (t) => {
  const page = await openPage(t);
  const asked = [];
  await page.route('https://**', (route) => (asked.push(route.request().url()), route.abort()));
  const guion = `@variable a = "https://example.org/a.png"\n@variable b = "ht" + "tps://example.org/b.png"\n@carpeta https://example.org/
[a, https://example.org/bosque.png]\n(Lobo, disfraz, $a)\n(Lobo, disfraz, $b)\n(Lobo, sonar, ../cuentos/olas.mp3)\nLobo: Hola\n{¿Y?: A=a}`;
  const link = writeStoryLink(`${site}leer.html`, guion);
  server.requests.length = 0;
  await page.goto(link);
  await toQuestion(page);
  await untilDrawn(page);
  assert.deepEqual(
    [asked, server.requests.filter((path) => !/^\/clase\/(dist\/|leer\.html)/.test(path))],
    [[], []],
  );

  await page.goto(link.slice(0, -20));
  await page.getByRole('alert').getByText('El enlace llegó cortado').waitFor();
});

test('a class’s stories become one page that plays from disk, or a site', async (t) => {
  const page = await openPage(t);
  await page.goto(`${site}taller.html`);
  await pickFiles(
    page,
    ...['Ana', 'Luis'].map((name) => textFile(`${name}.txt`, storyBy(name))),
    textFile('Roto.txt', '[a]\n@ir b'),
  );
  await page.getByText('El lobo de Luis').first().waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'Publicar una biblioteca');
  const file = join(root, 'biblioteca.html');
  await (await download(page, /^Página web/)).saveAs(file);
  await page.getByText('«Roto» quedó fuera').waitFor();
  const zip = unzipSync(readFileSync(await (await download(page, /^Sitio web/)).path()));
  assert.equal(Object.keys(zip).filter((path) => /lobo\.svg|\.js$/.test(path)).length, 2);
  for (const [path, bytes] of Object.entries(zip)) server.route(`/biblioteca/${path}`, bytes);

  for (const address of [pathToFileURL(file).href, `${server.origin}/biblioteca/index.html`]) {
    const reader = await openPage(t);
    const heard = await recordEvents(reader);
    await reader.goto(address);
    await reader
      .locator('cuento-library')
      .getByText(/^(de |por )?Ana$/i)
      .waitFor();
    await reader.locator('cuento-library').getByRole('heading', { name: 'El lobo de Luis' }).click();
    await toQuestion(reader);
    await untilDrawn(reader);
    assert.deepEqual([(await heard('cuento-load'))[0].storyId, reader.errors], ['faro-2', []]);
  }
});
