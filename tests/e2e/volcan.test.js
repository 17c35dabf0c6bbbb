import assert from 'node:assert/strict';
import { it } from 'node:test';
import { answer, playerOf, recordEvents, toQuestion, untilStatus, useBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';

const server = useServer({ headers: { 'content-security-policy': "default-src 'self'" } });
const openPage = useBrowser();

const PAGE =
  '<script src="/dist/cuento.js"></script><cuento-player src="/cuentos/volcan/guion.txt" seed="1"></cuento-player>';

/** The options to take, in this order of liking, wherever one is offered. */
const LIKED = /Desenredarlo|chillidos|olor a limón|Regalarle|El eco|Abrir con|Salud|té de miel/;

const lastStep = async (heard) => (await heard('cuento-step')).at(-1).step;

/** Answers as a reader who does everything right, until the end or a step that `stops`. */
async function readOn(page, heard, stops = () => false) {
  for (let status = await toQuestion(page); status !== 'ended';) {
    const step = await lastStep(heard);
    if (stops(step)) return;
    const { options, asides = [], numeric, fighters } = step;
    const wield = asides.findIndex((aside) => /Empuñar pluma/.test(aside));
    const wanted = fighters?.[0].life < 16 ? /Curar a Nara/ : LIKED;
    const liked = options?.findIndex((option) => wanted.test(option));
    status = await answer(
      page,
      !options ? (numeric ? '12' : 'Eva') : wield < 0 ? Math.max(liked, 0) : options.length + wield,
    );
  }
}

async function start(test, options) {
  const page = await openPage(test, options);
  const heard = await recordEvents(page);
  await page.goto(server.page(PAGE));
  await toQuestion(page);
  return { page, heard };
}

it('takes a name and the bag by keyboard, and ends with a full score', async (test) => {
  const { page, heard } = await start(test);
  await page.getByRole('textbox', { name: '¿Cómo te llamas?' }).fill('Ana Sol');
  await page.keyboard.press('Enter');
  await toQuestion(page);
  assert.equal((await lastStep(heard)).question, '¿Empezamos, Ana Sol?');

  await page.getByRole('button', { name: 'Mochila: 2' }).press('Enter');
  await page
    .getByRole('dialog', { name: 'Mochila' })
    .getByRole('button', { name: 'Empuñar cucharón' })
    .press('Enter');
  await page.getByText('Nara empuña: cucharón.').waitFor();

  await page.locator('.view:focus').waitFor();

  await readOn(page, heard);
  const [{ ending, score, variables }] = await heard('cuento-end');
  assert.deepEqual(
    [ending, score, variables.nombre],
    ['Té para un dragón', { raw: 10, max: 10, passed: true }, 'Ana Sol'],
  );
  assert.match(await page.locator('[part=score]').innerText(), /10 de 10/);
  assert.deepEqual([page.errors, await heard('cuento-warning')], [[], []]);
});

it('on a phone with no motion, a battle stands still and goes on after a reload', async (test) => {
  const { page, heard } = await start(test, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  await readOn(page, heard, ({ type }) => type === 'battle');
  await page.getByRole('button', { name: '¡Atacar!' }).tap();
  await untilStatus(page, 'playing');
  assert.equal(await playerOf(page).evaluate((player) => player.shadowRoot.getAnimations().length), 0);
  await toQuestion(page);
  const plates = () => page.locator('[part=battle] .plate').allInnerTexts();
  const before = await plates();
  assert.doesNotMatch(before[1], /36\/36/);

  await page.reload();
  await toQuestion(page);
  assert.deepEqual(await plates(), before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(page.errors, []);
});
