import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packStory } from '../../src/authoring/pack.ts';
import { prepareStory } from '../../src/authoring/prepared-story.ts';
import { COMMON } from '../../src/words/dictionary/common.ts';
import { hasWord } from '../../src/words/dictionary/graph.ts';
import { findPlays, judge, loadDictionary } from '../../src/words/index.ts';
import { toEnd, toQuestion, untilStatus, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { play } from '../support/play.js';
import { useServer } from '../support/server.js';
import { tableOf } from '../support/words.js';

const openPage = useBrowser();
const site = useServer();

const GUION = `@portada portada.svg
@actor Rana, rana.svg
[puerta, puerta.svg]
Rana: ¿Jugamos?
@palabras Rana, turnos 2, ganar=premio
[premio]
{¿Y ahora?: Fin=puerta}`;

const playerPage = (src) =>
  site.page(`<script src="/dist/cuento.js"></script><cuento-player src="${src}" seed="1"></cuento-player>`);

function challengePage() {
  site.route('/cuentos/volcan/reto.txt', `@carpeta .\n${GUION}`);
  return playerPage('/cuentos/volcan/reto.txt');
}

const chunksWhere = (matches) =>
  readdirSync('dist/chunks')
    .map((name) => `/dist/chunks/${name}`)
    .filter((path) => matches(readFileSync(path.slice(1), 'utf8')));

/** The table, the judge and the common words. */
const GAME = chunksWhere((code) => /word-table|off-centre/.test(code) || code.includes(COMMON.slice(-20)));

/** Holds back the game's files, until the function that it gives is called. */
async function withholdGame(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(
    ({ pathname }) => GAME.includes(pathname),
    (route) => released.then(() => route.continue()),
  );
  return release;
}

const [FULL_DICTIONARY] = chunksWhere((code) => code.length > 300_000);

const dictionary = await loadDictionary();

/** The best first play whose word only the full dictionary has. */
const rarePlay = ({ rack, rules }) =>
  findPlays([], rack, rules, dictionary.all)
    .sort((a, b) => b.score - a.score)
    .map(({ tiles }) => ({ tiles, ...judge([], tiles, rules) }))
    .find(({ tiles, words }) => !hasWord(dictionary.common, words[0]) && tiles.every(({ blank }) => !blank));

async function tryRareWord(page) {
  const { square, tile, button } = tableOf(page);
  const { tiles } = rarePlay((await play(GUION)).reading.step.view);
  for (const { row, column, letter } of tiles) await tile(letter).dragTo(square(row, column));
  await button('Terminar turno').click();
}

async function playRareWord(page) {
  await tryRareWord(page);
  await page
    .locator('.table-message')
    .getByText(/^Rana: .*¡Te toca!/)
    .waitFor();
}

test('a challenge fetches the dictionary late, survives a reload and going back, and branches', async (t) => {
  const hasFetched = () => site.requests.includes(FULL_DICTIONARY);
  const page = await openPage(t, { viewport: { width: 375, height: 553 }, reducedMotion: 'reduce' });
  const { button, says, scores } = tableOf(page);
  await page.goto(challengePage());
  await untilStatus(page, 'ready');
  assert.equal(hasFetched(), false);

  await toQuestion(page);
  await page.reload();
  await button('Continuar').click();
  await says('Forma una palabra');
  await playRareWord(page);
  assert.equal(hasFetched(), true);
  const afterOneTurn = await scores();
  await page.reload();
  await toQuestion(page);
  await says('¡Te toca!');
  assert.deepEqual(await scores(), afterOneTurn);

  await button('Cerrar').click();
  await page.locator('cuento-player').evaluate((player) => player.back());
  await says('pase por la estrella');
  for (let turn = 0; turn < 2; turn++) {
    for (const name of ['Pista', 'Pista', 'Terminar turno']) await button(name).click();
    await says(turn ? '¡Lo lograste!' : /^Rana: .*¡Te toca!/);
  }
  await button('Seguir el cuento').click();
  await page.getByText('¿Y ahora?').waitFor();
  assert.deepEqual([await page.locator('.word-table').count(), page.errors], [0, []]);
});

test('a story without a challenge fetches none of the game, and El volcán none before its first line', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  const fetched = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto(playerPage('/cuentos/aldea/guion.txt'));
  await toQuestion(page);
  await page.goto(playerPage('/cuentos/faro/guion.txt'));
  await toEnd(page);
  await page.goto(playerPage('/cuentos/volcan/guion.txt'));
  await untilStatus(page, 'ready');
  assert.deepEqual(
    fetched.filter((path) => GAME.includes(path)),
    [],
  );

  await withholdGame(page);
  const asked = page.waitForRequest((request) => GAME.includes(new URL(request.url()).pathname));
  assert.equal(await toQuestion(page), 'deciding');
  await asked;
  await page.reload();
  assert.equal(await toQuestion(page), 'deciding');
});

test('a reader who is at a challenge before its code waits for it, and so does their save', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  const { button, says, scores } = tableOf(page);
  const player = page.locator('cuento-player');
  let release = await withholdGame(page);
  await page.goto(challengePage());
  await untilStatus(page, 'ready');
  await player.evaluate((it) => (it.play(), [1, 2, 3, 4, 5].forEach(() => it.next())));
  await page.getByText('Preparando el tablero').first().waitFor();
  release();
  for (const name of ['Pista', 'Pista', 'Terminar turno']) await button(name).click();
  await says(/^Rana: .*¡Te toca!/);
  const afterOneTurn = await scores();

  release = await withholdGame(page);
  await page.reload();
  await button('Continuar').click();
  assert.equal(await player.evaluate((it) => it.status), 'ready');
  release();
  await says('¡Te toca!');
  assert.deepEqual([await scores(), page.errors], [afterOneTurn, []]);
});

test('if the game cannot be fetched, the reader is told at the challenge and keeps their save', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  const { button, says } = tableOf(page);
  const isGame = ({ pathname }) => GAME.includes(pathname);
  await page.route(isGame, (route) => route.abort());
  await page.goto(challengePage());
  await untilStatus(page, 'ready');
  await page.locator('cuento-player').evaluate((it) => (it.play(), it.next(), it.next()));
  await button('Reintentar').waitFor();

  await page.unroute(isGame);
  await button('Reintentar').click();
  for (const name of ['Pista', 'Pista', 'Terminar turno']) await button(name).click();
  await says(/^Rana: /);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await page.route(isGame, (route) => route.abort());
  await page.reload();
  await button('Continuar').click();
  await button('Reintentar').waitFor();
  assert.equal(await stored(), before);
  await page.unroute(isGame);
  await button('Reintentar').click();
  await says('¡Te toca!');
});

test('a rare word that cannot be checked keeps its tiles, for another try', async (t) => {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  const { button, says } = tableOf(page);
  await page.route(`**${FULL_DICTIONARY}`, (route) => route.abort());
  await page.goto(challengePage());
  await toQuestion(page);
  await tryRareWord(page);
  await says('No llegó el diccionario');
  await page.unrouteAll();
  await button('Terminar turno').click();
  await says(/^Rana: /);
});

test('a translated challenge of built-in drawings has its scenery, and fits the player’s windows', async (t) => {
  site.route('/reto/guion.txt', '@traduccion pt, pt.strings\n[bosque]\nRana: ¿Jugamos?\n@palabras Rana');
  site.route('/reto/pt.strings', '"Rana" = "Rã";');
  const page = await openPage(t, { reducedMotion: 'reduce', locale: 'pt' });
  const { button } = tableOf(page);
  await page.goto(playerPage('/reto/guion.txt'));
  await page.locator('cuento-player').evaluate((it) => ((it.lang = 'pt'), (document.body.style.margin = 0)));
  await toQuestion(page);
  await page.locator('.scores').getByText('Rã').waitFor();
  await page.locator('.challenge .backdrop').waitFor();

  await page.locator('cuento-player').evaluate((it) => (it.lang = 'es'));
  for (const name of ['Pista', 'Pista']) await button(name).click();
  for (const [width, height] of [
    [360, 560],
    [375, 553],
    [780, 330],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    const misfits = () =>
      [
        ...document
          .querySelector('cuento-player')
          .shadowRoot.querySelectorAll('.challenge :is(button, .board-pane)'),
      ].filter((part) => {
        const { right, bottom } = part.getBoundingClientRect();
        return right > innerWidth || bottom > innerHeight || part.scrollWidth > part.clientWidth;
      }).length;
    await page.waitForFunction(`!(${misfits})()`);
  }
});

test('a page that is one file knows the whole dictionary', async (t) => {
  const readDist = (path) => readFileSync(join('dist', path));
  const file = join(folderWith(t), 'reto.html');
  writeFileSync(file, (await packStory(await prepareStory({ guion: GUION }), 'html', readDist)).bytes);
  const page = await openPage(t, { reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(file).href);
  await page.locator('cuento-player').evaluate((player) => (player.seed = '1'));
  await toQuestion(page);
  await playRareWord(page);
  assert.deepEqual(page.errors, []);
});
