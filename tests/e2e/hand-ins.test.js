// A quiz goes from the workshop to a class, and the class's answers come back, with no server but a static one.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readHandIn, writeHandIn } from '../../src/sharing/hand-in.ts';
import { writeStoryLink } from '../../src/sharing/story-link.ts';
import { playerOf, toEnd, toQuestion, untilStatus, useBrowser } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';
import { defineMisfits } from '../support/misfits.js';
import { button } from '../support/reader.js';
import { PROJECT, startServer } from '../support/server.js';
import { download, lineWith, openGuion, pickFiles, press, textFile } from '../support/workshop.js';

const openPage = useBrowser();
const root = mkdtempSync(join(tmpdir(), 'cuento-hand-ins-'));
let server, workshop;
before(async () => {
  assert.equal((await cuento(PROJECT, `site cuentos/faro --out ${join(root, 'clase')}`)).status, 0);
  server = await startServer({ root });
  workshop = `${server.origin}/clase/taller.html`;
});
after(() => (server.close(), rmSync(root, { recursive: true })));

const QUIZ = `@titulo El mar
@autor Cuarto grado
@sinopsis Tres preguntas sobre los animales del mar y los océanos que bañan América.
@puntaje aprueba 60%
[playa]
Maestra: ¡Tres preguntas!
@elegir ¿Cuál es un mamífero?
@opcion El tiburón
@opcion La ballena [correcta]
@finelegir
@preguntar ¿Qué océano baña Perú? [correcta: Pacífico]
@elegir ¿Cuántos brazos tiene un pulpo?
@opcion 8 [correcta]
@opcion 6
@finelegir
@final Marinero de primera`;

const PUPIL = {
  permissions: ['clipboard-read', 'clipboard-write'],
  hasTouch: true,
  viewport: { width: 375, height: 553 },
};

/** Playwright waits for the guard against stray taps to come down. */
async function answerByHand(page, answers) {
  for (const answer of answers) {
    await toQuestion(page);
    if (answer.typed === undefined) await page.getByRole('button', { name: answer }).tap();
    else {
      await page.getByRole('textbox').fill(answer.typed);
      await page.keyboard.press('Enter');
    }
  }
}

async function nameHandIn(page, name) {
  await button(page, 'Entregar').click();
  await page.getByRole('textbox', { name: 'Tu nombre' }).fill(name);
}

async function copied(page) {
  await page.keyboard.press('Enter');
  await page.getByText('¡Copiado!').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function savedFile(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Guardar archivo').press('Enter'),
  ]);
  return textFile(file.suggestedFilename(), readFileSync(await file.path()));
}

async function pasteHandIns(page, text) {
  await page.getByRole('textbox', { name: /^Pega los enlaces/ }).fill(text);
  await button(page, 'Añadir').click();
}

const tableOf = (page) =>
  page
    .locator('.answer-grid tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.replace(/\s+/g, ' ').trim())),
    );

const dropFiles = (target, files) =>
  target.evaluate(
    (element, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }),
      );
    },
    files.map(({ name, buffer }) => [name, `${buffer}`]),
  );

test('a teacher writes a quiz and shares its link, three pupils hand it in, and the table and the CSV are right', async (t) => {
  const teacher = await openPage(t);
  await teacher.goto(workshop);
  await press(teacher, /^Cuestionario/);
  await teacher.locator('.cm-content').click();
  await teacher.keyboard.press('ControlOrMeta+a');
  await teacher.keyboard.insertText(QUIZ);
  await lineWith(teacher, 'Marinero de primera').waitFor();
  await press(teacher, 'Publicar');
  await press(teacher, /^Compartir/);
  const link = await teacher.getByRole('textbox', { name: 'Enlace', exact: true }).inputValue();

  const pupils = [];
  const pupil = async (answers) => {
    const page = await openPage(t, PUPIL);
    pupils.push(page);
    await page.goto(link);
    await answerByHand(page, answers);
    return page;
  };
  const ana = await pupil(['La ballena', { typed: 'pacifico' }, '8']);
  await nameHandIn(ana, 'Ana Núñez');
  const fromAna = await copied(ana);
  assert.ok(fromAna.startsWith(`${workshop}#entrega.1.`) && fromAna.length < 450, fromAna);

  // His tablet reloads the page halfway, and again before he hands in.
  const luis = await pupil(['El tiburón', { typed: '=1+1' }]);
  await luis.getByText('¿Cuántos brazos').waitFor();
  await luis.reload();
  await button(luis, 'Continuar').tap();
  await answerByHand(luis, ['8']);
  await untilStatus(luis, 'ended');
  await luis.reload();
  await nameHandIn(luis, '@Luis');
  const fromLuis = await savedFile(luis);
  assert.equal(fromLuis.name, 'luis-el-mar.entrega.txt');

  const eva = await pupil(['La ballena', { typed: 'Atlántico; creo' }, '8']);
  await nameHandIn(eva, 'Eva');
  const fromEva = await copied(eva);

  await teacher.goto('about:blank');
  await teacher.goto(fromAna);
  await teacher.getByText('El mar · 1 entrega').waitFor();
  await dropFiles(teacher.getByText('Añadir entregas'), [fromLuis]);
  await teacher.getByText('El mar · 2 entregas').waitFor();
  await pasteHandIns(teacher, `[9:02] Eva: listo, profe ${fromEva}.\n[9:03] Ana: ¿llegó? ${fromAna}`);
  await teacher.getByText('Se añadió 1 entrega. 1 estaba repetida.').waitFor();

  assert.deepEqual(await tableOf(teacher), [
    ['@Luis', '1 de 3', '✗ El tiburón', '✗ =1+1', '✓ 8'],
    ['Ana Núñez', '3 de 3', '✓ La ballena', '✓ pacifico', '✓ 8'],
    ['Eva', '2 de 3', '✓ La ballena', '✗ Atlántico; creo', '✓ 8'],
  ]);
  assert.match(await teacher.locator('.most-missed li').first().innerText(), /océano[^]*Fallos: 2 de 3/);
  await teacher.getByText('podría falsificar').waitFor();
  const csv = await download(teacher, 'Descargar CSV');
  assert.deepEqual(readFileSync(await csv.path(), 'utf8').split('\r\n'), [
    '\uFEFFNombre;Aciertos;Preguntas;Porcentaje;1. ¿Cuál es un mamífero?;2. ¿Qué océano baña Perú?;3. ¿Cuántos brazos tiene un pulpo?',
    `"'@Luis";1;3;33;✗ El tiburón;✗ =1+1;✓ 8`,
    'Ana Núñez;3;3;100;✓ La ballena;✓ pacifico;✓ 8',
    'Eva;2;3;67;✓ La ballena;"✗ Atlántico; creo";✓ 8',
    '',
  ]);
  assert.deepEqual(
    [teacher, ...pupils].flatMap(({ errors }) => errors),
    [],
  );
});

test('the HTML file hands in from disk with a link to its workshop, and a plain page with a code', async (t) => {
  const teacher = await openPage(t);
  await teacher.goto(workshop);
  await openGuion(teacher, QUIZ);
  await press(teacher, 'Publicar');
  const file = join(root, 'mar.html');
  await (await download(teacher, /^Página web/)).saveAs(file);

  const offline = await openPage(t, { offline: true });
  await offline.goto(pathToFileURL(file).href);
  await toEnd(offline, [1, 'Pacífico', 1]);
  await nameHandIn(offline, 'Ana');
  const fromAna = await savedFile(offline);
  assert.ok(fromAna.buffer.includes(`\n${workshop}#entrega.1.`));

  const visitor = await openPage(t, PUPIL);
  await visitor.goto(playerPage(QUIZ));
  await toEnd(visitor, [0, 'Índico', 0]);
  await button(visitor, 'Entregar').click();
  await visitor.keyboard.press('Enter');
  await visitor.getByText('Primero escribe tu nombre').waitFor();
  await visitor.keyboard.type('Beto');
  const code = await copied(visitor);
  assert.match(code, /^entrega\.1\./);

  // With a story open, and renamed by a chat app.
  await teacher.keyboard.press('Escape');
  await dropFiles(teacher.locator('cuento-workshop'), [{ ...fromAna, name: 'DOC-0012.txt' }]);
  await teacher.getByRole('heading', { name: 'El mar · 1 entrega' }).waitFor();
  await teacher.context().grantPermissions(PUPIL.permissions);
  await teacher.evaluate((code) => navigator.clipboard.writeText(code), code);
  await teacher.keyboard.press('ControlOrMeta+v');
  await teacher.getByRole('heading', { name: 'El mar · 2 entregas' }).waitFor();
  assert.deepEqual(offline.errors, []);
});

const playerPage = (guion, attributes = '') =>
  server.page(`<script src="/clase/dist/cuento.js"></script>
    <cuento-player ${attributes}><script type="text/plain">${guion}</script></cuento-player>`);

const codeOf = (name, own) =>
  writeHandIn({
    ...{ name, story: 'mar', title: 'El mar', reading: name, endedAt: 1_800_000_000 },
    answers: [{ id: 'a', question: '¿Dos y dos?', answer: '4', isRight: true, rightAnswers: ['4'] }],
    ...own,
  });

test('bad files are named and stop no other; hand-ins are grouped, kept and removed', async (t) => {
  const page = await openPage(t);
  await page.goto(workshop);
  const good = codeOf('Ana');
  await pickFiles(
    page,
    textFile('ana.entrega.txt', good),
    textFile('cortada.entrega.txt', good.slice(0, -15)),
    textFile('rota.entrega.txt', good.replace(/.(.{20})$/, '!$1')),
    textFile('nueva.entrega.txt', good.replace('.1.', '.2.')),
    textFile('enorme.entrega.txt', 'a'.repeat(2_100_000)),
    textFile('vacía.entrega (1).txt', ''),
    textFile(
      'chat.txt',
      [codeOf('ana', { reading: 'b', endedAt: 1_800_000_900 }), codeOf('Beto', { reading: 'Ana' })].join(
        '\n',
      ),
    ),
    textFile('río.entrega.txt', codeOf('Eva', { story: 'río', title: 'El río' })),
  );
  await page.getByText('Se añadieron 4 entregas').waitFor();
  assert.deepEqual(
    (await page.locator('.hand-ins-report li').allInnerTexts()).map((text) =>
      text.split(' ').slice(0, 4).join(' '),
    ),
    [
      'cortada.entrega.txt: Llegó cortada. Pide',
      'rota.entrega.txt: Está dañada o',
      'nueva.entrega.txt: Se hizo con',
      'enorme.entrega.txt: Pasa de 2',
      'vacía.entrega (1).txt: No tiene',
    ],
  );

  const names = () => page.locator('.answer-grid bdi').allInnerTexts();
  const reopen = async () => {
    await page.reload();
    await button(page, 'Entregas').click();
    await page.locator('.answer-grid').waitFor();
  };
  await reopen();
  assert.deepEqual(
    await page
      .getByRole('option')
      .allInnerTexts()
      .then((all) => all.map((it) => it.trim())),
    ['El mar · 3 entregas', 'El río · 1 entrega'],
  );
  assert.deepEqual(await names(), ['Ana', 'ana (2)', 'Beto']);
  await page.getByText('Misma lectura que Ana').waitFor();

  await button(page, 'Quitar las de este cuento').click();
  await page.getByRole('heading', { name: 'El río · 1 entrega' }).waitFor();
  await button(page, 'Deshacer').click();
  await page.getByText('Se añadieron 3 entregas').waitFor();
  await button(page, 'Quitar la entrega de Beto').dblclick();
  await page.getByText('Se quitó la entrega de Beto').waitFor();
  await reopen();
  assert.deepEqual(await names(), ['Ana', 'ana (2)']);
  assert.deepEqual(page.errors, []);
});

test('a browser that keeps nothing still shows the table, and says so', async (t) => {
  const page = await openPage(t);
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(`${workshop}#${codeOf('Ana')}`);
  await page.getByText('descarga el CSV antes de cerrar').waitFor();
  assert.deepEqual(await tableOf(page), [['Ana', '1 de 1', '✓ 4']]);
});

test('a story with its own points hands in its choices, and one with no score offers nothing', async (t) => {
  const page = await openPage(t, PUPIL);
  const story = '[playa]\n@elegir ¿Nadas?\n@opcion Sí\n  @poner puntos = 3\n@opcion No\n@finelegir';
  const scored = `@variable puntos = 0\n@puntaje puntos, de 5\n${story}`;
  await page.goto(playerPage(scored, 'hand-in="/clase/taller.html"'));
  await toEnd(page);
  await nameHandIn(page, 'Ana');
  const { score, answers } = readHandIn(await copied(page));
  assert.deepEqual([score.raw, score.max, answers.map(({ answer }) => answer)], [3, 5, ['Sí']]);

  for (const address of [
    playerPage(`@variable puntos = 0\n${story}`),
    playerPage(scored, 'hand-in="none"'),
  ]) {
    await page.goto(address);
    await toEnd(page);
    await button(page, 'Leer otra vez').waitFor();
    assert.equal(await button(page, 'Entregar').count(), 0);
  }
});

test('the ending and the cover fit every window with "Entregar", wherever the story is read', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  await page.addInitScript(defineMisfits);
  const folder = folderWith(t, { 'guion.txt': QUIZ });
  await cuento(folder, 'pack guion.txt --as html --out mar.html');
  const faults = [];
  async function measure(place) {
    await button(page, 'Entregar').waitFor();
    for (const size of ['360x560', '375x553', '390x664', '780x330', '844x390', '1280x600', '1366x650']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      for (const textSize of ['normal', 'large', 'huge']) {
        const found = await playerOf(page).evaluate(async (player, textSize) => {
          localStorage['cuento:settings'] = JSON.stringify({ version: 1, textSize });
          dispatchEvent(new StorageEvent('storage'));
          await player.updateComplete;
          await new Promise(requestAnimationFrame);
          return window.misfits(player);
        }, textSize);
        faults.push(...found.map((fault) => `${place} ${size} ${textSize}: ${fault}`));
      }
    }
  }
  for (const address of [
    playerPage(QUIZ),
    writeStoryLink(`${server.origin}/clase/leer.html`, QUIZ),
    pathToFileURL(join(folder, 'mar.html')).href,
  ]) {
    await page.goto(address);
    await toEnd(page, [0, 'no sé', 0]);
    await measure(`${address.slice(0, 40)} ending`);
    await page.reload();
    await measure(`${address.slice(0, 40)} cover`);
  }
  server.route('/mar.txt', QUIZ);
  await page.goto(
    server.page(
      '<script src="/clase/dist/cuento.js"></script><cuento-library><a href="/mar.txt">El mar</a></cuento-library>',
    ),
  );
  await page.getByRole('heading', { name: 'El mar' }).click();
  await toEnd(page, [0, 'no sé', 0]);
  await measure('library');
  assert.deepEqual(faults, []);
});

test('a finger that taps through the story does not open "Entregar"', async (t) => {
  const page = await openPage(t, PUPIL);
  await page.goto(playerPage(QUIZ));
  await toEnd(page, [0, 'no sé', 0]);
  const opened = await playerOf(page).evaluate(async (player) => {
    await player.back();
    player.choose(0);
    await player.updateComplete;
    const handIn = player.shadowRoot.querySelector('[part~=hand-in]');
    const wasGuarded = handIn.ariaDisabled;
    handIn.dispatchEvent(new MouseEvent('click', { detail: 1 }));
    await new Promise((resolve) => setTimeout(resolve, 200));
    return [wasGuarded, !!player.shadowRoot.querySelector('dialog')];
  });
  assert.deepEqual(opened, ['true', false]);
});
