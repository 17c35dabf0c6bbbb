import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newGame } from '../../src/words/index.ts';
import { useBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';
import { tableOf } from '../support/words.js';

const openPage = useBrowser();
const site = useServer();
const otherOrigin = useServer();

const KEY = 'cuento:words:["","",""]';
const WINDOWS = ['360×560', '375×553', '390×664', '780×330', '844×390', '1280×600', '1366×650'];

const markup = (attributes = '', origin = '') =>
  `<script src="${origin}/dist/cuento.js"></script><cuento-words ${attributes}></cuento-words>`;

/** A saved game whose first racks are known, and whose bag gives only Es. */
function gameOf(entrants, ...racks) {
  const game = newGame(entrants);
  racks.forEach((rack, seat) => (game.players[seat].rack = rack.split(' ')));
  game.bag.fill('E');
  return game;
}

async function openWith(t, record, url, options) {
  const page = await openPage(t, options);
  await page.addInitScript(([key, json]) => (localStorage[key] ??= json), [KEY, JSON.stringify(record)]);
  await page.goto(url);
  return page;
}

async function violations(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run('cuento-words'));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test('two people play at one screen with mouse and keyboard, through a reload and the expert, to the end', async (t) => {
  const game = gameOf([{ name: '<b>Ana</b>' }, { name: 'Luis' }], 'C A S A Z O ?', 'CH O Z A X X E');
  const page = await openWith(t, game, site.page(markup()), { reducedMotion: 'reduce' });
  const { square, button, tile, says, scores, type } = tableOf(page);

  await button('Soy <b>Ana</b>').waitFor();
  assert.equal(await page.locator('.rack .tile').count(), 0);
  await button('Soy <b>Ana</b>').click();
  await tile('C').dragTo(square(7, 7));
  await tile('A').click();
  await square(7, 8).click();
  await tile('★').dragTo(square(7, 9));
  await page.getByRole('dialog').getByRole('button', { name: 'S', exact: true }).click();
  await tile('A').dragTo(square(7, 11));
  await button('Terminar turno').click();
  await says('No dejes huecos');
  await square(7, 11).dragTo(square(7, 10));
  await says('CASA: 10 puntos');
  assert.deepEqual(await violations(page), []);
  await button('Terminar turno +10').click();

  await page.reload();
  await button('Soy Luis').click();
  assert.deepEqual([await scores(), await page.locator('.tile.last').count()], [['10', '0'], 4]);
  await type(4, 10, [...'choxx', 'Backspace', 'Escape']);
  await square(4, 10).press('ArrowDown');
  for (const key of ['ArrowUp', ' ', ' ', ...'choz', 'Enter']) await page.keyboard.press(key);
  await says('Luis: CHOZA, 34 puntos');

  await page.keyboard.press('Enter');
  await type(7, 11, ['z', 'Enter']);
  await says('CASAZ no está en el diccionario');
  await button('Preguntar al experto').click();
  await button('No vale').click();
  await says('CASAZ no se aceptó');
  await type(7, 11, ['z', 'Enter']);
  await button('Preguntar al experto').click();
  await page.reload();
  await button('Sí, vale').click();

  await button('Soy Luis').click();
  await button('Cambiar').click();
  await tile('X').click();
  await button('Cambiar 1').click();
  await says('Luis cambió fichas');
  await page.evaluate(() => addEventListener('cuento-words-end', ({ detail }) => (window.ended = detail)));
  for (const name of ['Más opciones', 'Terminar la partida', 'Terminar la partida'])
    await button(name).click();
  await page.getByRole('dialog', { name: '¡Gana <b>Ana</b>!' }).waitFor();
  assert.deepEqual(await page.evaluate(() => window.ended), {
    players: [
      { name: '<b>Ana</b>', score: 28 },
      { name: 'Luis', score: 20 },
    ],
    winners: [0],
  });

  await page.reload();
  await page.getByText('Palabras que aceptó el experto').click();
  await button('Quitar CASAZ').waitFor();
  assert.deepEqual([await violations(page), page.errors], [[], []]);
});

test('a finger plays the computer from another origin, under the strict policy, in every window', async (t) => {
  const entrants = [
    { name: 'Valentina' },
    ...['easy', 'medium', 'hard'].map((level) => ({ name: level, level })),
  ];
  const policy = `default-src 'self'; script-src ${otherOrigin.origin}; require-trusted-types-for 'script'; trusted-types cuento lit-html`;
  const url = site.page(markup('', otherOrigin.origin), { 'content-security-policy': policy });
  const phone = { hasTouch: true, viewport: { width: 375, height: 553 } };
  const page = await openWith(t, gameOf(entrants, 'S O L A R E S', 'C A S A R O N'), url, phone);
  const { square, button, tile, says } = tableOf(page);

  await square(7, 7).tap();
  assert.ok((await square(7, 7).boundingBox()).width >= 44, 'The first touch zooms in.');
  for (const letter of 'SOL') await tile(letter).tap();
  await says('SOL: 6 puntos');

  await page.evaluate(() => (document.body.style.margin = 0));
  for (const size of WINDOWS) {
    const [width, height] = size.split('×').map(Number);
    await page.setViewportSize({ width, height });
    const misfits = await page.locator('cuento-words').evaluate((element) =>
      [element, ...element.shadowRoot.querySelectorAll('button, .board-pane')].flatMap((part) => {
        const { right, bottom, width, height } = part.getBoundingClientRect();
        const fits = right <= innerWidth && bottom <= innerHeight && Math.min(width, height) >= 44;
        return fits ? [] : `${part.className} ${width}×${height}`;
      }),
    );
    assert.deepEqual(misfits, [], size);
  }

  await button('Pista').tap();
  await says('Prueba con');
  await button('Pista').tap();
  await button('Terminar turno').tap();
  await page.locator('.history li', { hasText: 'easy' }).waitFor();

  // This comes last, because Chromium takes a quick drag for a fling and spends the next tap on stopping it.
  const touch = await page.context().newCDPSession(page);
  for (const [type, target] of [['touchStart', tile('E')], ['touchMove', square(0, 0)], ['touchEnd']]) {
    const box = await target?.boundingBox();
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: box ? [{ x: box.x + 20, y: box.y + 20 }] : [],
    });
  }
  await square(0, 0).locator('.tried').waitFor();
  assert.deepEqual(
    page.errors.filter((error) => !/CORS|ERR_FAILED/.test(error)),
    [],
  );
});

test('a word is typed whole, through a CH that is on the board', async (t) => {
  const game = gameOf([{ name: 'Ana' }, { name: 'Búho', level: 'easy' }], 'O O C H X X X');
  game.board = ['CH', 'E'].map((letter, at) => ({ row: 7, column: 7 + at, letter }));
  const page = await openWith(t, game, site.page(markup()));
  const { says, type } = tableOf(page);
  await type(6, 7, 'ocho');
  await says('OCHO: 7 puntos');
});

test('on the demo, each screen comes into view, and a reload keeps the table there', async (t) => {
  const page = await openPage(t, { viewport: { width: 375, height: 553 }, reducedMotion: 'reduce' });
  const { button, says } = tableOf(page);
  const untilWhole = () =>
    page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('cuento-words').getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    });
  for (const name of ['palabras.html', 'estilo.css', 'icono.svg'])
    site.route(`/${name}`, readFileSync(`demo/${name}`));
  await page.goto(`${site.origin}/palabras.html`);
  await button('Contra la máquina').waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await button('Contra la máquina').click();
  await untilWhole();
  await button('A jugar').click();
  await says('Forma una palabra');
  await page.reload();
  await says('Forma una palabra');
  await untilWhole();
});

test("a teacher's files set the game, a wrong one is named, and a newer saved game is left alone", async (t) => {
  site.route('/fichas.csv', 'letra;puntos;cantidad\r\nÑ;dos;40');
  site.route('/tablero.csv', '.;.;.;.;.\n'.repeat(5));
  site.route('/mas.txt', 'ññ');
  site.route('/menos.txt', 'ñññ');
  const files = 'lang="en" tiles="fichas.csv" board="tablero.csv" add-words="mas.txt" ban-words="menos.txt"';
  const page = await openPage(t);
  const { square, button, tile, says } = tableOf(page);
  const key = 'cuento:words:["","fichas.csv","tablero.csv"]';
  await page.addInitScript((key) => (localStorage[key] = '{"version":2}'), key);
  await page.goto(site.page(markup(files)));

  await page.getByText('fichas.csv, row 2: “dos” is not a whole number').waitFor();
  site.route('/fichas.csv', Buffer.from('letra;puntos;cantidad\r\nÑ;2;40', 'latin1'));
  for (const name of ['Try again', 'Against the computer', 'Play!']) await button(name).click();
  await square(2, 2).click();
  for (let count = 0; count < 3; count++) await tile('Ñ').click();
  await button('End turn').click();
  await says('Not allowed in this game: ÑÑÑ');
  await square(2, 4).click();
  await button('End turn +4').click();
  await page.locator('.history li', { hasText: 'Cat: ÑÑ' }).waitFor();
  assert.equal(await page.getByRole('gridcell').count(), 25);
  assert.equal(await page.evaluate((key) => localStorage[key], key), '{"version":2}');
});
