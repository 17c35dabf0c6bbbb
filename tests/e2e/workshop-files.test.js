import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { writeStoryLink } from '../../src/sharing/story-link.ts';
import { useServer } from '../support/server.js';
import { wordFile } from '../support/word.js';
import {
  download,
  lineWith,
  openGuion,
  pickFiles,
  press,
  showTab,
  textFile,
  useWorkshop,
} from '../support/workshop.js';

const { server, openWorkshop, openPage } = useWorkshop();
const otherSite = useServer();

const upload = (name) =>
  textFile(name, readFileSync(new URL(`../fixtures/uploads/${name}`, import.meta.url)));
const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${colour}"/></svg>`;
const widthOf = (page, name) =>
  page
    .locator(`.own [title="${name}"] img`)
    .evaluate((image) => image.decode().then(() => image.naturalWidth));

test('pictures of every kind come in under their own names, and each file that cannot is named', async (t) => {
  const page = await openWorkshop(t);
  await openGuion(
    page,
    '@portada sol (1).png\n[a, foto #1.jpg]\nHola\n@ir b\n[b, wide.jfif]\n@fondo wide.avif\nFin',
  );
  await page.locator('.cm-content').evaluate(async (target) => {
    const canvas = new OffscreenCanvas(4000, 3000);
    canvas.getContext('2d').fillRect(0, 0, 900, 900);
    const photo = await canvas.convertToBlob({ type: 'image/jpeg' });
    const dataTransfer = new DataTransfer();
    for (const name of ['rota.png', 'móvil.heic', 'roto.mp3'])
      dataTransfer.items.add(new File(['nada'], name));
    for (const name of ['foto #1.jpg', 'sol (1).png']) dataTransfer.items.add(new File([photo], name));
    target.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }),
    );
  });
  await page
    .getByText(/rota.png está vacío o dañado.*móvil.heic es una foto HEIC.*roto.mp3 no es un sonido/s)
    .waitFor();
  const widths = { 'moving.png': 2000, 'moving.webp': 2000, 'wide.avif': 1600, 'wide.jfif': 1600 };
  await pickFiles(page, ...Object.keys(widths).map(upload));
  await page.getByText('Se añadieron 4 archivos').waitFor();
  for (const [name, width] of Object.entries({ ...widths, 'foto #1.jpg': 1600 }))
    assert.equal(await widthOf(page, name), width, name);
  await page.getByText('Todo en orden').waitFor();

  await pickFiles(page, textFile('cuento.txt', '<!doctype html><p>Hola'));
  await page
    .locator('.notice')
    .getByText(/página web/i)
    .waitFor();
  await press(page, 'Publicar');
  await page.getByText('moving.png, moving.webp').waitFor();
  // A tool's styles join the editor's, and do not take their place.
  assert.equal(await page.locator('.cm-scroller').evaluate((it) => getComputedStyle(it).display), 'flex');
});

test('an upload may replace its namesake, and a file in use is removed only after asking', async (t) => {
  const page = await openWorkshop(t);
  await pickFiles(page, textFile('guion.txt', '[a, zz.svg]\nHola'), textFile('zz.svg', square('red')));
  await page.getByText('Todo en orden').waitFor();
  await showTab(page, 'Imágenes');
  await pickFiles(page, textFile('ZZ.svg', square('blue')));
  await press(page, 'Reemplazar');
  await page.getByText('tu guion ya lo usa').waitFor();
  await press(page, /^zz.svg/);
  assert.equal(await page.getByText('tu guion ya lo usa').count(), 0, 'the notice goes at the next touch');
  await press(page, 'Quitar del cuento');
  await page.getByText('Tu guion lo usa en la línea 1.').waitFor();
  await press(page, 'Quitar de todos modos');
  await page.getByText('No se encuentra la imagen').waitFor();
  await press(page, 'Ayuda');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'Deshacer');
  await press(page, 'Publicar');
  const copy = unzipSync(readFileSync(await (await download(page, 'Descargar una copia')).path()));
  assert.deepEqual(
    Object.entries(copy)
      .filter(([path]) => path.endsWith('.svg'))
      .map(([, bytes]) => bytes),
    [strToU8(square('blue'))],
  );
});

test("a class's files and links open at once, and one wrong one stops no other", async (t) => {
  const page = await openWorkshop(t);
  const guion = (title) => `@titulo ${title}\n[bosque]\nLobo: Hola`;
  const twee = ':: StoryTitle\nDe Twine\n\n:: Start\nHola (live: 2s)[tic]\n[[Fin]]\n\n:: Fin\nAdiós';
  await pickFiles(
    page,
    textFile('ana.zip', zipSync({ 'guion.txt': strToU8(guion('De un zip')) })),
    textFile('tarea.pdf', '%PDF-1.7\n'),
    textFile('leo.docx', wordFile(guion('De Word').split('\n'))),
    textFile('eva.twee', twee),
  );
  await page.getByText(/Se abrieron 3 cuentos.*tarea.pdf: .*PDF/s).waitFor();

  const [one, two] = ['Enlace uno', 'Enlace dos'].map((title) =>
    writeStoryLink('https://example.org/leer.html', guion(title)),
  );
  await press(page, 'Abrir enlaces');
  await page
    .getByRole('textbox')
    .fill(`[9:01] Ana: ¡mira! ${one}.\n[9:02] Leo: (${two})\nEva: ${one.slice(0, -9)}`);
  await press(page, /^Abrir$/);
  await page.getByText(/Se abrieron 2 cuentos.*Enlace 3: /s).waitFor();
  for (const title of ['De un zip', 'De Word', 'De Twine', 'Enlace uno', 'Enlace dos'])
    await page.getByRole('button', { name: new RegExp(`^${title}`) }).waitFor();

  await pickFiles(page, textFile('eva.twee', twee));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Línea/ })
    .first()
    .click();
  assert.match(await page.locator('.cm-activeLine').textContent(), /^\s*#.*live/);

  await page.goto('about:blank');
  await page.goto(writeStoryLink(server.url, guion('Mi versión')));
  await page.getByRole('heading', { name: 'Mi versión' }).waitFor();
  assert.equal(page.url(), server.url);
  assert.deepEqual(page.errors, []);
});

test('a library that hangs blocks no template, and one that failed comes back', async (t) => {
  const page = await openPage(t);
  let giveUp;
  const hanging = new Promise((resolve) => (giveUp = resolve));
  let isDown = true;
  await page.route('**/index.json', (route) =>
    isDown ? hanging.then(() => route.abort()) : route.continue(),
  );
  await page.goto(server.url);
  await press(page, /^Aventura/);
  await showTab(page, 'Imágenes');
  giveUp();
  await page.getByText('No se pudieron descargar').waitFor();
  isDown = false;
  await press(page, 'Reintentar');
  await press(page, /^Sonidos$/);
  await page.getByRole('button', { name: 'Escuchar Olas' }).waitFor();
});

test('in English, under a strict policy and from another site without CORS, a template plays', async (t) => {
  const page = await openPage(t);
  const policy = `default-src 'self' ${server.origin}; img-src blob: ${server.origin}`;
  await page.goto(
    otherSite.page(
      `<script src="${server.origin}/dist/cuento-workshop.js"></script><cuento-workshop lang="en"></cuento-workshop>`,
      {
        'content-security-policy': policy,
      },
    ),
  );
  await press(page, /^Adventure/);
  await page.getByRole('button', { name: 'Move Luna' }).waitFor();
  await press(page, 'Mood');
  await press(page, 'triste');
  await lineWith(page, '(Luna, sentir, triste)').waitFor();
  assert.deepEqual(
    page.errors.filter((error) => !/CORS|ERR_FAILED/.test(error)),
    [],
  );
});
