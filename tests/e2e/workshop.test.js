import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { answer, recordEvents, toQuestion } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';
import {
  download,
  lineWith,
  longStory,
  openGuion,
  pickFiles,
  press,
  showTab,
  textFile,
  untilSaved,
  useWorkshop,
} from '../support/workshop.js';

const { server, openWorkshop, openPage } = useWorkshop();

const CAT =
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="100"><circle cx="40" cy="60" r="38" fill="orange"/></svg>';

const CHAT_ANSWER = `¡Claro! Aquí tienes tu cuento:

\`\`\`text
### [bosque]
1. **Lobo:** Hola
2. (Lobo, bailar)
{¿Y ahora?: Seguir → final}
**[final]**
- **Narrador:** Y se acabó.
\`\`\`

¿Quieres más escenas?`;

test('a new user goes from a template to a published story', async (t) => {
  const page = await openWorkshop(t);
  await press(page, /^Aventura/);
  await page.getByText('Todo en orden').waitFor();

  await lineWith(page, '=barco}').getByText('}').click();
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('; Buscar al gato=rocas');
  await page.keyboard.press('Control+End');
  await page.keyboard.type('\n[rocas]\nLuna: ¡Aquí estás!\n(Luna, bialar)\n@final El gato');
  await press(page, 'Cambiar por «bailar»');
  await lineWith(page, '(Luna, bialar)').waitFor({ state: 'detached' });
  await page.getByText('Todo en orden').waitFor();

  await showTab(page, 'Imágenes');
  await pickFiles(page, textFile('gato.svg', CAT));
  await press(page, 'Usar como personaje');
  await page.getByRole('button', { name: 'Mover a Gato' }).hover();
  const stage = await page.locator('cuento-player:not(.next) [part=stage]').boundingBox();
  await page.mouse.down();
  await page.mouse.move(stage.x + stage.width * 0.2, stage.y + stage.height * 0.5, { steps: 5 });
  await page.mouse.up();
  const placed = await lineWith(page, /\(Gato, posicionar, (19|20)\d, 3[45]\d\)/).textContent();

  await untilSaved(page);
  await page.reload();
  await press(page, 'Publicar');
  const file = join(folderWith(t, {}), 'cuento.html');
  await (await download(page, /^Página web/)).saveAs(file);
  assert.deepEqual(page.errors, []);

  const reader = await openPage(t, { offline: true });
  const heard = await recordEvents(reader);
  await reader.goto(pathToFileURL(file).href);
  await reader.getByRole('button', { name: 'Empezar' }).click();
  await toQuestion(reader);
  assert.equal(await answer(reader, 'Buscar al gato'), 'ended');
  const actions = (await heard('cuento-step'))
    .map(({ step }) => step)
    .filter(({ type }) => type === 'action');
  assert.deepEqual(
    actions.slice(-2).map(({ actor, name, args }) => `(${[actor, name, ...args].join(', ')})`),
    ['(Luna, bailar)', placed],
  );
  assert.equal((await heard('cuento-end'))[0].ending, 'El gato');
  await reader.locator('img[alt=Gato][src^="blob:"]').waitFor();
  assert.deepEqual(reader.errors, []);
});

test('a child with a tablet and no drawings fills a blank page from the gallery and the buttons', async (t) => {
  const page = await openWorkshop(t, { viewport: { width: 1024, height: 700 }, hasTouch: true });
  const onStage = (selector) => page.locator(`cuento-player:not(.next) ${selector}`);
  await press(page, /^Página en blanco/);
  await press(page, /^Personaje$/);
  await page.getByRole('searchbox').fill('lobos');
  await press(page, /^Lobo$/);
  await press(page, 'triste');
  await page.getByLabel('¿Cómo se llama?').fill('Feroz');
  await press(page, 'Añadir a la escena');
  await onStage('[part=actor][alt^=Feroz][src$="#triste"]').waitFor();
  await page.locator('.art-gutter [title=Lobo]').waitFor();

  // The wolf is taller than the usual actor, and must still stay where the finger leaves it.
  const handle = page.getByRole('button', { name: 'Mover a Feroz' });
  const before = await handle.boundingBox();
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 60, before.y + before.height / 2 - 30, { steps: 3 });
  await page.mouse.up();
  await lineWith(page, /\(Feroz, entrar, \d+, \d+\)/).waitFor();

  await showTab(page, 'Imágenes');
  await press(page, 'Fondos');
  await press(page, /^Cueva$/);
  await onStage('[part=background][alt*=cueva]').waitFor();
  const after = await onStage('[part=actor]').boundingBox();
  assert.ok(
    Math.hypot(after.x - before.x - 60, after.y - before.y + 30) < 4,
    JSON.stringify([before, after]),
  );

  await press(page, 'Diálogo');
  await press(page, 'Ánimo');
  await press(page, 'pícaro');
  await lineWith(page, 'Feroz (pícaro): ¡Hola!').waitFor();
  await press(page, 'Decisión');
  await press(page, 'Crear la escena «escena2»');
  await press(page, 'Crear la escena «escena3»');
  await page.getByText('Todo en orden').waitFor();
  await press(page, 'Mi cuento');
  await page.locator('.cm-focused').waitFor();
  await page.keyboard.type('Mi lobo');
  await page.getByRole('heading', { name: 'Mi lobo', level: 1 }).waitFor();
  await showTab(page, 'Mapa');
  await page.locator('.node img[src$="cueva.svg"]').nth(2).waitFor();
  await press(page, /^escena3.*Final/);
  assert.equal(await page.locator('.cm-activeLine').textContent(), '[escena3, cueva]');

  await page.goBack();
  await page
    .getByRole('button', { name: /^Mi lobo/ })
    .locator('img[src$="lobo.svg"]')
    .waitFor();
  await page.goForward();
  await lineWith(page, '@titulo Mi lobo').waitFor();
  assert.deepEqual(page.errors, []);
});

test("a chat's answer is pasted, renamed, published, played from disk and opened again", async (t) => {
  const page = await openWorkshop(t, { viewport: { width: 1366, height: 650 } });
  await press(page, /^Página en blanco/);
  await page.getByText('Todo en orden').waitFor();
  // With the keys, and no click in the guion first.
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CHAT_ANSWER);
  await page.keyboard.press('ControlOrMeta+v');
  await lineWith(page, /^Lobo: Hola$/).waitFor();
  await page.getByText('Todo en orden').waitFor();
  await lineWith(page, '[final]').click();
  await press(page, 'Renombrar');
  await page.getByLabel('Nombre nuevo').fill('cueva');
  await page.keyboard.press('Enter');
  await lineWith(page, 'Seguir=cueva').waitFor();
  const guion = await page.locator('.cm-line').allTextContents();

  await press(page, 'Probar desde el inicio');
  await page.getByRole('button', { name: 'Editar' }).waitFor();
  await page.locator('cuento-player:not(.next):not([inert]) [part~=controls]').waitFor();
  await page.waitForFunction(() => {
    const room = document.querySelector('cuento-workshop').shadowRoot.querySelector('.screen-room');
    return room.scrollHeight <= room.clientHeight + 1 && room.getBoundingClientRect().bottom <= innerHeight;
  });

  await press(page, 'Publicar');
  const file = join(folderWith(t, {}), 'cuento.html');
  await (await download(page, /^Página web/)).saveAs(file);
  const reader = await openPage(t, { offline: true });
  await reader.goto(pathToFileURL(file).href);
  await toQuestion(reader);
  assert.equal(await answer(reader, 'Seguir'), 'ended');

  await page.keyboard.press('Escape');
  await press(page, 'Mis cuentos');
  await page.getByRole('heading', { name: 'Tus cuentos' }).waitFor();
  await pickFiles(page, textFile('cuento.html', readFileSync(file)));
  await lineWith(page, 'Seguir=cueva').waitFor();
  const reopened = await page.locator('.cm-line').allTextContents();
  assert.deepEqual(reopened, guion);
  assert.deepEqual([...page.errors, ...reader.errors], []);
});

test('a file that the guion lacks and the gallery has is one click away', async (t) => {
  const page = await openWorkshop(t);
  await openGuion(page, '@dibujos no\n[a, cueva.svg]\n(Chispa, sonar, olas.mp3)\nPlaya: Hola.');
  for (const file of ['cueva.svg', 'olas.mp3', 'chispa.svg']) {
    const fix = page.getByRole('button', { name: `Traer «${file}» de la galería` });
    await fix.click();
    await fix.waitFor({ state: 'detached' });
  }
  await page.locator('cuento-player:not(.next) [part=background][src^="blob:"]').waitFor();
  const left = page.locator('.problems li');
  assert.match(await left.innerText(), /«Playa» habla.*en «Imágenes»/);
  assert.equal(await left.getByRole('button', { name: 'Traer' }).count(), 0);
  assert.deepEqual(page.errors, []);
});

test('the keyboard and a touch place an actor, and the scene can be tried', async (t) => {
  const page = await openWorkshop(t);
  await openGuion(
    page,
    '@escenario 1000x700 centro\n[a]\nEmpieza.\n(Ana, caminar, 0, 0)\n{¿Sí?: Sí=b}\n[b]\nFin.',
  );
  await lineWith(page, 'caminar').click();
  await page.getByRole('button', { name: 'Mover a Ana' }).focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Shift+ArrowUp']) await page.keyboard.press(key);
  await page.getByText('Línea 4: (Ana, caminar, -20, 50)').waitFor();
  const layer = page.locator('.drag-layer');
  const { width, height } = await layer.boundingBox();
  await layer.click({ position: { x: width * 0.8, y: height * 0.75 } });
  await lineWith(page, /\(Ana, caminar, (29|30)\d, -17\d\)/).waitFor();

  await press(page, /^Probar$/);
  await page.getByRole('button', { name: 'Editar' }).waitFor();
  await page.getByRole('heading', { name: 'Probando' }).waitFor();
  assert.equal(await toQuestion(page), 'deciding');
  assert.equal(await answer(page, 0), 'ended');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('its zip and SCORM hold what cuento pack writes, and its snippet plays', async (t) => {
  const guion = '@titulo El gato\n[a, gato.svg]\nMiau.';
  const folder = folderWith(t, { 'El gato/guion.txt': guion, 'El gato/gato.svg': CAT });
  await cuento(join(folder, 'El gato'), 'pack guion.txt --as zip --out ../a.zip');
  const page = await openWorkshop(t);
  await pickFiles(page, textFile('guion.txt', guion), textFile('gato.svg', CAT));
  await page.getByText('Todo en orden').waitFor();
  await press(page, 'Publicar');
  const zip = readFileSync(await (await download(page, /^Zip/)).path());
  assert.deepEqual(unzipSync(zip), unzipSync(readFileSync(join(folder, 'a.zip'))));
  const course = unzipSync(readFileSync(await (await download(page, /SCORM/)).path()));
  assert.match(strFromU8(course['imsmanifest.xml']), /<title>El gato</);
  assert.ok(course['cuento-scorm.js'].length > 1000);

  await page.getByText('Código para pegar').click();
  server.route('/el-gato.zip', zip);
  await page.goto(server.page(await page.getByLabel('Pega este código').inputValue()));
  assert.equal(await toQuestion(page), 'ended');
});

test('a story of 1,000 scenes is checked, shown and mapped', async (t) => {
  const page = await openWorkshop(t);
  await openGuion(page, longStory(1000));
  await showTab(page, 'Mapa');
  await page.getByLabel('Ir a una escena').selectOption({ index: 701 });
  await page.getByText('las más cercanas a «escena700»').waitFor();
  await showTab(page, 'Escenario');
  await page.locator('cuento-player:not(.next)').getByText('Esta es la escena 700.').waitFor();
  assert.ok((await page.locator('.cm-line').count()) < 200);
});
