// A `target` below is a page or a frame, for its first player, or the locator of one player.
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from '../../scripts/find-chrome.js';

const PATIENCE_MS = 30_000;

export const launch = () => chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });

/** A page with storage of its own. `page.errors` collects what it throws and what it logs as an error. */
export async function newPage(browser, options) {
  const page = await (await browser.newContext(options)).newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  return page;
}

/** One Chromium for a test file. It gives `openPage(t, contextOptions)`, whose page closes with the test. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return async (test, options) => {
    const page = await newPage(browser, options);
    test.after(() => page.context().close());
    return page;
  };
}

export const playerOf = (target) =>
  'goto' in target || 'owner' in target ? target.locator('cuento-player').first() : target;

function drive(target, statuses, hurry) {
  return playerOf(target).evaluate(
    async (player, { statuses, hurry, patience }) => {
      for (const limit = performance.now() + patience; !statuses.includes(player.status);) {
        if (performance.now() > limit || (hurry && player.status === 'error')) {
          const shown = player.shadowRoot?.textContent.replace(/\s+/g, ' ');
          throw new Error(`The player is ${player.status}, not ${statuses.join(' or ')}: ${shown}`);
        }
        if (hurry && player.status === 'playing') player.next();
        else if (hurry && ['ready', 'paused'].includes(player.status)) player.play();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return player.status;
    },
    { statuses, hurry, patience: PATIENCE_MS },
  );
}

/** Waits, touching nothing, until the player has one of these statuses, and gives it. */
export const untilStatus = (target, ...statuses) => drive(target, statuses, false);

/** Starts the story if need be and skips its lines. Gives `deciding` or `ended`. */
export const toQuestion = (target) => drive(target, ['deciding', 'ended'], true);

/** Takes an option by its index, or answers with a text, and goes on to the next question or the end. */
export async function answer(target, value) {
  await playerOf(target).evaluate((player, value) => player.answer(value), value);
  return toQuestion(target);
}

/** Plays to the end, with these answers and then the first option of each question. */
export async function toEnd(target, answers = []) {
  let status = await toQuestion(target);
  for (let turn = 0; status !== 'ended'; turn++) {
    if (turn > answers.length + 200) throw new Error('These answers lead to no ending.');
    status = await answer(target, answers[turn] ?? 0);
  }
}

/** Call it before `goto`. It gives `heard(name)`, the details of the page's events of that name so far. */
export async function recordEvents(page) {
  await page.addInitScript(() => {
    window.heard = [];
    const names = 'library-load select load step choice answer end rating settings-change warning error';
    for (const name of names.split(' '))
      addEventListener(`cuento-${name}`, ({ type, detail }) => window.heard.push({ type, detail }), true);
  });
  return (name) =>
    page.evaluate((name) => window.heard.filter(({ type }) => type === name).map((it) => it.detail), name);
}
