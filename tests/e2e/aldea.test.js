import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { answer, toQuestion, useBrowser } from '../support/browser.js';
import { startServer } from '../support/server.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PAGE =
  '<script src="/dist/cuento.js" async></script><cuento-player seed="1" src="/cuentos/aldea/guion.txt">';
const openPage = useBrowser();

const stepOf = (page) => page.evaluate(() => window.step);

/** Does something that answers, and skips the lines that follow. */
async function answering(page, act) {
  await page.evaluate(() => (window.before = window.step));
  await act();
  await page.waitForFunction(() => window.before !== window.step);
  await toQuestion(page);
}

async function checkControls(page) {
  const { violations } = await page.evaluate(() => window.axe.run('cuento-player', { preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
  const misfits = await page.locator('.question button').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      // A small panel has no compass.
      if (!button.getClientRects().length) return [];
      const { width, height, left, right } = button.getBoundingClientRect();
      const stage = button.getRootNode().querySelector('.stage').getBoundingClientRect();
      const isClear = left >= stage.right || button.getBoundingClientRect().top >= stage.bottom;
      return Math.min(width, height) > 43.9 && right <= innerWidth && isClear ? [] : button.textContent;
    }),
  );
  assert.deepEqual(misfits, []);
}

/** Plays the shortest solution. `press` takes the option with a name, and `cross` walks to the workshop. */
async function solve(t, options, { press, cross }) {
  const server = await startServer({ headers: { 'content-security-policy': "style-src 'self'" } });
  t.after(() => server.close());
  const page = await openPage(t, options);
  await page.addInitScript(() =>
    addEventListener('cuento-step', ({ detail }) => (window.step = detail.step)),
  );
  await page.goto(server.page(PAGE));
  await page.evaluate(AXE);
  await press(page, 'Empezar');
  await toQuestion(page);
  const does = async (...names) => {
    for (const name of names) await answering(page, () => press(page, name));
  };
  await checkControls(page);
  // The very first move is a walk up to someone.
  await does('Panadera', 'Hablar', 'Mirar el reloj');
  await cross(page);
  assert.match((await stepOf(page)).question, /^El taller/);
  await does('quesera', 'Abrir', 'queso', 'Sacar', 'queso (en la mochila)');
  await checkControls(page);
  await does('Dar a…', 'Miga', 'llave dorada', 'Empujar', 'baúl', 'Abrir', 'farol', 'Sacar', 'Abajo');
  assert.match((await stepOf(page)).question, /oscuro/);
  await does('farol', 'Encender', 'Adentro');
  // Each step east opens a new cell, and the nest is the last.
  for (let step; !(step = await stepOf(page)).options.includes('Cuco'); await does('Este'))
    if (step.options.includes('manivela')) await does('manivela', 'Tomar');
  await checkControls(page);
  await does('Cuco', 'Hablar', 'Desde hoy', 'manivela', 'Usar con…', 'mecanismo');
  assert.equal((await stepOf(page)).ending, 'Las cinco y cinco');
  assert.deepEqual(page.errors, []);
}

/** The first match is on the stage, if the option stands there. */
const buttonsNamed = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name.replace(/[()]/g, '\\$&')}`) });

test('the village is played to its end by keyboard', (t) =>
  solve(
    t,
    { viewport: { width: 1100, height: 800 }, reducedMotion: 'reduce' },
    {
      async press(page, name) {
        const button = buttonsNamed(page, name).and(page.locator(':not([tabindex])')).last();
        await button.and(page.locator(':not([aria-disabled=true])')).waitFor();
        for (let tabs = 0; !(await button.evaluate((it) => it.matches(':focus'))); tabs++) {
          assert.ok(tabs < 40, `Tab never reaches ${name}`);
          await page.keyboard.press('Tab');
        }
        await page.keyboard.press('Enter');
      },
      async cross(page) {
        const tap = (key) => Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
        await tap('ArrowDown');
        await answering(page, () => page.keyboard.down('ArrowRight'));
        await page.keyboard.up('ArrowRight');
        // The trees at the far side stop this walk, so the way on is the same wherever the held key left off.
        await answering(page, async () => {
          for (const key of 'd'.repeat(14) + 'aaawww') await tap(key);
        });
      },
    },
  ));

test('the village is played to its end by touch, on a small phone', (t) =>
  solve(
    t,
    { viewport: { width: 320, height: 900 }, hasTouch: true },
    {
      press: (page, name) => buttonsNamed(page, name).first().tap(),
      async cross(page) {
        const touch = (x, y) =>
          page
            .locator('.stage')
            .boundingBox()
            .then((box) =>
              page.touchscreen.tap(box.x + (x * box.width) / 1000, box.y + (y * box.height) / 700),
            );
        await answering(page, async () => {
          for (let step = 0; step < 11; step++) await buttonsNamed(page, 'Caminar: Este').tap();
        });
        await answering(page, () => touch(679, 175));
      },
    },
  ));

async function visit(t, options, routes) {
  const server = await startServer({ routes });
  t.after(() => server.close());
  const page = await openPage(t, { reducedMotion: 'reduce', ...options });
  await page.addInitScript(() =>
    addEventListener('cuento-step', ({ detail }) => (window.step = detail.step)),
  );
  await page.goto(server.page(PAGE));
  await toQuestion(page);
  return page;
}

test('a companion follows the walk, which outlasts the bag and a reload', async (t) => {
  const guion = `@actor Teo, teo.svg
@actor Miga, miga.svg
@protagonista Teo
@luchador Teo, vida 9
@objeto farol, farol.svg, fuerza 1
[plaza, plaza.svg]
@mapa
${'..........\n'.repeat(7)}@finmapa
(Teo, posicionar, 150, 350)
@dar farol
@compañero Miga
@explorar`;
  const page = await visit(t, {}, { '/cuentos/aldea/guion.txt': guion });
  const untilAt = (columns) =>
    page.waitForFunction((columns) => {
      const root = document.querySelector('cuento-player').shadowRoot;
      const cell = root.querySelector('.stage').clientWidth / 10;
      const columnOf = ({ offsetLeft, offsetWidth }) => Math.floor((offsetLeft + offsetWidth / 2) / cell);
      return [...root.querySelectorAll('.figure')].map(columnOf).join() === columns;
    }, columns);
  await page.locator('.question').focus();
  for (const key of 'ddd') await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
  await untilAt('4,3');

  await page.getByRole('button', { name: 'Mochila: 1' }).click();
  await answering(page, () => page.getByRole('button', { name: 'Empuñar farol' }).click());
  await untilAt('4,3');

  await page.reload();
  await toQuestion(page);
  await untilAt('4,3');
  assert.deepEqual(page.errors, []);
});

test("on a small phone, a room's exits and things are in the window, and so is an opened map", async (t) => {
  const page = await visit(t, { viewport: { width: 320, height: 640 } });
  for (const name of ['Este', 'Ir: El taller'])
    await answer(page, (await stepOf(page)).options.indexOf(name));
  await buttonsNamed(page, 'baúl').last().waitFor();
  for (const group of ['.place.list', '.place.pinned']) {
    const { y, height } = await page.locator(group).boundingBox();
    assert.ok(y + height <= 640, group);
  }
  await buttonsNamed(page, 'Mapa').click();
  assert.ok((await page.getByRole('heading', { name: 'Mapa' }).boundingBox()).y >= 0);
});
