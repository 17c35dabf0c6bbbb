// `ratings-url`, against a stand-in for the route. tests/server has the real one.
import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { recordEvents, toEnd, useBrowser } from '../support/browser.js';
import { button } from '../support/reader.js';
import { useServer } from '../support/server.js';

const server = useServer({
  routes: {
    '/lista/index.json': JSON.stringify({ version: 1, stories: [{ src: 'a.txt', id: 'a', title: 'Uno' }] }),
    '/lista/a.txt': '@id a\n@dibujos no\n[a]\nHola',
  },
});
const openPage = useBrowser();
const pageWith = (markup) => server.page(`<script src="/dist/cuento.js"></script>${markup}`);
const PLAYER = '<cuento-player src="/lista/a.txt" ratings-url="/votos"></cuento-player>';
const showsMean = (within, text) => within.locator('[part~=rating]').filter({ hasText: text }).waitFor();

/** It starts with another reader's 5 stars. */
function keepVotes() {
  const keeper = { votes: new Map([['otra', 5]]), methods: [], isDown: false };
  server.route('/votos', async (request, response) => {
    if (keeper.isDown) return response.destroy();
    if (request.method !== 'GET') {
      const { readingId, stars } = await json(request);
      keeper.methods.push(request.method);
      if (request.method === 'PUT' || !keeper.votes.has(readingId)) keeper.votes.set(readingId, stars);
    }
    const total = [...keeper.votes.values()].reduce((a, b) => a + b);
    response.end(JSON.stringify({ a: { total, count: keeper.votes.size } }));
  });
  return keeper;
}

const rate = (page, stars) => page.getByRole('button', { name: `${stars} estrellas` }).click();

test("a library shows the route's figures, and its player sends a vote and then its change", async (t) => {
  const [keeper, page] = [keepVotes(), await openPage(t)];
  const heard = await recordEvents(page);
  await page.goto(
    pageWith(
      '<cuento-library src="/lista/" ratings-url="/votos"></cuento-library><cuento-player></cuento-player>',
    ),
  );
  await showsMean(page.locator('cuento-library'), /5,0\s+\(1 voto/);
  await button(page, 'Uno').click();
  await toEnd(page);
  await rate(page, 2);
  await showsMean(page.locator('cuento-library'), /3,5\s+\(2 votos/);
  await rate(page, 4);
  await showsMean(page.locator('cuento-player'), /4,5\s+\(2 votos/);
  assert.deepEqual(keeper.methods, ['POST', 'PUT']);
  assert.equal((await heard('cuento-rating')).length, 1);
});

for (const [when, resume] of [
  ['the network is back', (page) => page.evaluate(() => dispatchEvent(new Event('online')))],
  ['the page is next opened', (page) => page.reload()],
]) {
  test(`a vote made offline is sent when ${when}`, async (t) => {
    const [keeper, page] = [keepVotes(), await openPage(t)];
    await page.goto(pageWith(PLAYER));
    await showsMean(page, /5,0/);
    await toEnd(page);
    keeper.isDown = true;
    await Promise.all([page.waitForEvent('requestfailed'), rate(page, 2)]);
    keeper.isDown = false;
    await resume(page);
    await showsMean(page, /3,5\s+\(2 votos/);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('unsent')));
    assert.deepEqual(keeper.methods, ['POST']);
  });
}
