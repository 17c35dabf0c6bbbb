// <cuento-words> on the demo that the server serves.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { qrCodeOf } from '../../src/sharing/qr-code.ts';
import { useBrowser } from '../support/browser.js';
import { startCuentoServer } from '../support/cuento-server.js';
import { startServer } from '../support/server.js';
import { tableOf } from '../support/words.js';
import { join, nonsenseFrom } from './games.js';
import { startMailbox } from './mailbox.js';

const openPage = useBrowser();
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WINDOW = { viewport: { width: 1100, height: 760 }, reducedMotion: 'reduce' };

async function visit(t, url, options) {
  const page = await openPage(t, { ...WINDOW, ...options });
  await page.goto(url);
  return Object.assign(page, { table: tableOf(page) });
}

async function createGame(page, name, seats) {
  await page.table.button('por código').click();
  await page.getByLabel('Tu nombre').fill(name);
  await page.getByLabel(`${seats} jugadores`).check();
  await page.table.button('Crear partida').click();
  await page.locator('.room-code').waitFor();
  return (await page.locator('.room-code b').allTextContents()).join('');
}

/** From the form. With no code, the address gave one. */
async function joinGame(page, name, code) {
  await page.getByLabel('Tu nombre').fill(name);
  if (code) await page.getByLabel('Código de la partida').fill(code);
  await page.table.button('Entrar').click();
}

async function rackOf(page) {
  await page.locator('.rack .slot').first().waitFor();
  return (await page.locator('.rack .slot b').allTextContents()).map((letter) => letter.replace('★', '?'));
}

/** Plays a word that the dictionary lacks, and asks about it. */
async function askAboutNonsense(page) {
  const letters = nonsenseFrom(await rackOf(page));
  for (const [at, letter] of letters.entries()) {
    await page.table.tile(letter).click();
    // Once a direction is set, a tapped tile may have gone there by itself.
    if (
      !(await page.table
        .square(7, 7 + at)
        .locator('.tile')
        .count())
    )
      await page.table.square(7, 7 + at).click();
  }
  await page.table.button('Terminar turno').click();
  await page.table.button('Preguntar al experto').click();
  return letters.join('');
}

const untilTurns = (page, count) =>
  page
    .locator('.notes .history li')
    .nth(count - 1)
    .waitFor({ state: 'attached' });

/** Follows the hint, or passes if there is none. */
async function takeTurn(page) {
  await page.table.button('Pista').click();
  await page.table.says(/Prueba (con|a cambiar)/);
  if (await page.getByText('No veo ninguna palabra').count()) {
    await page.table.button('Pasar').click();
    return page.getByRole('dialog').getByRole('button', { name: 'Pasar' }).click();
  }
  await page.table.button('Pista').click();
  await page.table.button('Terminar turno').click();
}

test('three pages play a whole game, through a reload, a fourth player, the expert’s mail and a kill', async (t) => {
  const mailbox = await startMailbox();
  const server = await startCuentoServer(mailbox.settings);
  t.after(() => Promise.all([server.close(), mailbox.close()]));
  const url = `${server.url}palabras.html`;

  const ana = await visit(t, url);
  const code = await createGame(ana, 'Ana', 3);
  const invitation = `${url}#partida=${code}`;
  assert.equal(await ana.locator('.qr path').getAttribute('d'), qrCodeOf(invitation).path);
  const luis = await visit(t, invitation);
  await joinGame(luis, '<b>Luis</b>');
  await ana.getByText('Falta 1 jugador').waitFor();
  const eva = await visit(t, url);
  await eva.table.button('por código').click();
  await joinGame(eva, 'Eva', ` ${code.toLowerCase()}`);
  const pages = [ana, luis, eva];
  await luis.table.says('Juega Ana');
  assert.deepEqual(await luis.locator('.scores .who').allTextContents(), ['Ana', '<b>Luis</b>', 'Eva']);

  const fourth = await visit(t, invitation);
  await joinGame(fourth, 'Pepe');
  await fourth.getByRole('alert').getByText('Esa partida ya está completa.').waitFor();
  await joinGame(fourth, 'Pepe', 'AAAAAA');
  await fourth.getByRole('alert').getByText('No hay ninguna partida con ese código.').waitFor();

  const word = await askAboutNonsense(ana);
  await eva.table.says(`Esperando al experto: ¿vale ${word}?`);
  const expert = fourth;
  await expert.goto((await mailbox.next()).link);
  await expert.getByRole('img', { name: word }).waitFor();
  await expert.getByRole('button', { name: 'Sí, vale' }).click();
  await expert.getByText('La jugada vale').waitFor();
  await luis.table.says(`Ana: ${word}`);

  const rack = (await rackOf(luis)).sort();
  await luis.reload();
  await luis.table.says('¡Te toca!');
  assert.deepEqual((await rackOf(luis)).sort(), rack);

  for (let turns = 1; ; turns++) {
    await Promise.all(pages.map((page) => untilTurns(page, turns)));
    if (await ana.locator('.result').count()) break;
    if (turns === 4) {
      await server.kill();
      for (const page of pages) await page.table.says('Reconectando');
      await server.start();
      for (const page of pages) await page.table.says(/Juega |¡Te toca!/);
    }
    await takeTurn(pages[turns % 3]);
  }

  const { game } = JSON.parse(server.query('SELECT data FROM rooms')[0].data);
  const winners = game.result.winners.map((seat) => game.players[seat].name);
  assert.ok(game.board.length > 30, `only ${game.board.length} tiles were played`);
  for (const page of pages) {
    const name = winners.length > 1 ? `¡Empate! ${winners.join(', ')}` : `¡Gana ${winners[0]}!`;
    await page.getByRole('heading', { name }).waitFor();
    assert.deepEqual(
      await page.table.scores(),
      game.players.map(({ score }) => String(score)),
    );
    assert.deepEqual(
      page.errors.filter((error) => !/net::ERR_|WebSocket/.test(error)),
      [],
    );
  }
});

test('on another site, with the classic script, two tabs are two players and the creator is the expert', async (t) => {
  const site = await startServer();
  const server = await startCuentoServer({ origins: site.origin });
  t.after(() => Promise.all([server.close(), site.close()]));
  const url = site.page(
    `<script src="/dist/cuento-all.js"></script><cuento-words server="${server.url}"></cuento-words>`,
  );
  assert.doesNotMatch(readFileSync('dist/cuento-all.js', 'utf8'), /colyseus/i);

  const ana = await visit(t, url);
  await ana.table.button('por código').waitFor();
  assert.ok(!site.requests.includes('/dist/cuento-online.js'));
  const code = await createGame(ana, 'Ana', 2);
  await ana.reload();
  await ana.getByText('Falta 1 jugador').waitFor();

  const luis = await ana.context().newPage();
  luis.table = tableOf(luis);
  await luis.goto(url);
  await luis.table.button('por código').click();
  await joinGame(luis, 'Luis', code);
  await luis.table.says('Juega Ana');
  await ana.reload();
  await ana.table.button('Pasar').click();
  await ana.getByRole('dialog').getByRole('button', { name: 'Pasar' }).click();

  await luis.table.says('Ana pasó');
  const word = await askAboutNonsense(luis);
  await ana.getByRole('heading', { name: `¿Vale ${word}?` }).waitFor();
  assert.equal(await luis.getByRole('dialog').count(), 0);
  await ana.table.button('No vale').click();
  await luis.table.says(`${word} no se aceptó`);
  assert.equal((await rackOf(luis)).length, 7);
});

test('on a phone, the form and the lobby fit and are accessible, and an expert’s silence is told', async (t) => {
  const mailbox = await startMailbox();
  const server = await startCuentoServer({
    ...mailbox.settings,
    'expert.wait': '1s',
    url: 'http://192.0.2.1:2567',
  });
  t.after(() => Promise.all([server.close(), mailbox.close()]));
  const page = await visit(t, `${server.url}palabras.html`, { viewport: { width: 375, height: 553 } });
  await page.evaluate(AXE);
  const faults = () =>
    page.locator('.menu').evaluate(async (menu) => {
      const { violations } = await window.axe.run('cuento-words');
      const overflows = menu.scrollWidth > menu.clientWidth || menu.scrollHeight > menu.clientHeight;
      return [...violations.map(({ id }) => id), ...(overflows ? ['overflows'] : [])];
    });

  await page.table.button('por código').click();
  await joinGame(page, 'Ana', 'BCD');
  await page.getByRole('alert').getByText('El código tiene 6').waitFor();
  assert.deepEqual(await faults(), []);
  await page.table.button('Volver').click();
  const abandoned = await createGame(page, 'Ana', 4);
  assert.deepEqual(await faults(), []);
  // On a pupil's phone, 127.0.0.1 is the phone.
  const invitation = `http://192.0.2.1:2567/palabras.html#partida=${abandoned}`;
  assert.equal(await page.locator('.qr path').getAttribute('d'), qrCodeOf(invitation).path);
  const other = await join(server, abandoned);
  await page.table.button('Salir').click();
  await other.until(({ seat }) => seat === 0);

  const luis = await join(server, await createGame(page, 'Ana', 2));
  await askAboutNonsense(page);
  await page.table.says('El experto no respondió a tiempo');
  assert.equal((await rackOf(page)).length, 7);
  assert.equal(luis.view.game.turn, 0);
});
