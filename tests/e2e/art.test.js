// The built-in drawings in the built files: wherever the player is, and when the network fails.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { answer, toEnd, toQuestion } from '../support/browser.js';
import { heldRoute, PICTURE, PLAYER, SCRIPT, showsPictures, useSite } from '../support/guest.js';
import { PROJECT, useServer } from '../support/server.js';

const { server, visit } = useSite();
const other = useServer();

const TALE = `@aspecto Manchas, perro, blanco
[bosque]
(Manchas, sostener, hueso)
Lobo Feroz: Hola
{¿Y?: Otra vez=bosque}`;
const inline = (script) =>
  `${script}<cuento-player><script type="text/plain">${TALE}</script></cuento-player>`;
const POLICY =
  "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; require-trusted-types-for 'script'; trusted-types cuento lit-html";

/** Waits until each selector has a picture that loaded from such an address. */
const untilShown = (page, wanted) =>
  page.waitForFunction((wanted) => {
    const { shadowRoot } = document.querySelector('cuento-player');
    return Object.entries(wanted).every(([selector, address]) =>
      [...shadowRoot.querySelectorAll(`img${selector}`)].some(
        (it) => it.naturalWidth && it.src.includes(address),
      ),
    );
  }, wanted);

async function showsTale(page, dog = 'blob:') {
  await toQuestion(page);
  await untilShown(page, {
    '[part~=background][alt="un claro del bosque"]': 'backgrounds/bosque.svg',
    '[part~=actor][alt="Lobo Feroz: un lobo gris"]': 'characters/lobo.svg',
    '[part~=actor][alt^=Manchas]': dog,
    '.in-hand': 'things/hueso.svg',
  });
}

test('under the documented policy, and without its colours under one that forbids blobs', async (t) => {
  const page = await visit(t, inline(SCRIPT), { headers: { 'content-security-policy': POLICY } });
  await showsTale(page);
  assert.deepEqual(
    page.errors.filter((error) => !error.includes('404')),
    [],
  );
  const strict = await visit(t, inline(SCRIPT), {
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await showsTale(strict, 'characters/perro.svg');
});

test('from another origin without CORS', async (t) => {
  await showsTale(await visit(t, inline(`<script src="${other.origin}/dist/cuento.js"></script>`)));
});

test('from file:', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'cuento-art-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = `<meta charset="utf-8"><script src="${pathToFileURL(join(PROJECT, 'dist/cuento.js'))}"></script>`;
  writeFileSync(join(folder, 'a.html'), inline(script));
  await showsTale(await visit(t, pathToFileURL(join(folder, 'a.html')).href));
});

test('a reader picks a hero by touch and by keyboard', async (t) => {
  server.route('/yo/guion.txt', '@personalizar Ana\n[castillo]\nAna: Soy Ana\n{¿Y?: Otra vez=castillo}');
  const page = await visit(t, `${SCRIPT}<cuento-player src="/yo/guion.txt"></cuento-player>`);
  await page.getByRole('button', { name: 'Empezar' }).click();
  await page.getByLabel('Niño con gafas').check();
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('morena').check();
  await page.getByLabel('Tu nombre').fill('Leo');
  await page.keyboard.press('Enter');
  await page.getByText('Soy Leo').waitFor();
  await untilShown(page, { '[alt="Leo: un niño con mochila"]': 'blob:' });
});

test('they show after one miss, and an own file that turns up later takes their place', async (t) => {
  const own = heldRoute(PICTURE);
  server.route('/tarde/guion.txt', TALE);
  server.route('/tarde/images/Manchas.png', own.answer, { 'content-type': 'image/svg+xml' });
  server.route('/tarde/Lobo Feroz.png', () => {});
  const page = await visit(t, `${SCRIPT}<cuento-player src="/tarde/guion.txt"></cuento-player>`);
  await showsTale(page);
  own.release();
  await untilShown(page, { '[alt=Manchas]': '/tarde/images/Manchas.png' });
});

test('a story with its own files downloads neither a drawing nor the matcher', async (t) => {
  const page = await visit(t, SCRIPT + PLAYER);
  await showsPictures(page);
  await toEnd(page);
  for (const path of server.requests.filter((it) => it.startsWith('/dist/')))
    assert.doesNotMatch(
      await (await fetch(server.origin + path)).text(),
      /<svg xmlns[^]{999}|un lobo gris/,
      path,
    );
});

test('pictures that the network kept away come at a later line, or on `online`', async (t) => {
  const scenes = ['uno', 'dos', 'tres', 'cuatro', 'cinco'];
  const guion = scenes.map(
    (name, at) => `[${name}, ${name}.svg]\nLuis: Hola\n{¿Y?: Seguir=${scenes[at + 1] ?? 'uno'}}`,
  );
  server.route(
    '/red/guion.txt',
    guion.join('\n').replace('[cinco, cinco.svg]', '[cinco, cinco.svg]\nOso: Hola'),
  );
  for (const name of [...scenes, 'Luis']) server.route(`/red/${name}.svg`, PICTURE);
  const page = await visit(t, `${SCRIPT}<cuento-player src="/red/guion.txt"></cuento-player>`);
  await showsPictures(page);
  await page.getByRole('button', { name: 'Lo que pasó' }).waitFor();
  const notice = page.getByRole('button', { name: 'Reintentar' });

  // The browser still believes that it is online.
  await page.route('**/tres.svg', (route) => route.abort());
  await answer(page, 0);
  await notice.waitFor();
  await page.unroute('**/tres.svg');
  await answer(page, 0);
  await untilShown(page, { '.background': 'tres.svg' });

  await page.context().setOffline(true);
  await answer(page, 0);
  await answer(page, 0);
  await notice.waitFor();
  await page.context().setOffline(false);
  await untilShown(page, { '.background': 'cinco.svg', '[alt^=Oso]': 'characters/oso.svg' });
  await notice.waitFor({ state: 'detached' });
});

test('a picture still comes if the network returns between its failure and the check of why', async (t) => {
  server.route('/justo/guion.txt', '[uno, uno.svg]\nHola');
  server.route('/justo/uno.svg', PICTURE);
  const page = await visit(t, SCRIPT);
  const network = { GET: false, HEAD: false };
  await page.route('**/justo/**/uno.svg', (route) =>
    network[route.request().method()] ? route.continue() : route.abort(),
  );
  await page.evaluate(() => (document.body.innerHTML = '<cuento-player src="/justo/guion.txt">'));
  const retry = page.getByRole('button', { name: 'Reintentar' });
  await retry.waitFor();

  network.HEAD = true;
  await Promise.all([page.waitForResponse((it) => it.request().method() === 'HEAD'), retry.click()]);
  network.GET = true;
  await retry.click();
  await untilShown(page, { '.background': 'uno.svg' });
});
