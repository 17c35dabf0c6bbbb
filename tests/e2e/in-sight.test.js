// What a reader needs next is on the screen, whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toEnd, toQuestion } from '../support/browser.js';
import { APPLICATION, GUION, PLAYER, SCRIPT, part, settle, useSite } from '../support/guest.js';

const { server, visit } = useSite();
const sized = (width, height) => ({ viewport: { width, height }, reducedMotion: 'reduce' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function coverAt(t, width, header) {
  server.route('/c/portada.txt', GUION.replace('@titulo La playa', header));
  const page = await visit(t, SCRIPT + PLAYER.replace('guion', 'portada'), sized(width, 700));
  await part(page, 'cover').waitFor();
  await settle(page);
  return page;
}

test('on a small phone, the bar leads from the cover back to the library, and keeps to one row', async (t) => {
  const page = await visit(t, SCRIPT + APPLICATION, sized(320, 640));
  await part(page, 'card').click();
  await button(page, 'Volver a la biblioteca').waitFor();
  assert.equal((await part(page, 'controls').boundingBox()).height, 56);
  await button(page, 'Volver a la biblioteca').click();
  await part(page, 'cover').waitFor({ state: 'detached' });
});

test('a narrow cover shows whole lines of its synopsis', async (t) => {
  const page = await coverAt(
    t,
    320,
    `@titulo ${'La playa '.repeat(5)}\n@edad 6\n@sinopsis ${'Hace sol. '.repeat(30)}`,
  );
  const lines = await page
    .locator('.synopsis')
    .evaluate((it) => it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight));
  assert.equal(lines.toFixed(1), '3.0');
  assert.ok(await part(page, 'panel').evaluate((it) => it.scrollHeight <= it.clientHeight));
});

test('the cover of a small stage keeps to its lowest third', async (t) => {
  const page = await coverAt(t, 650, `@titulo La playa\n@edad 6\n@sinopsis ${'Hace sol. '.repeat(9)}`);
  const [cover, stage] = await Promise.all(['cover', 'stage'].map((name) => part(page, name).boundingBox()));
  assert.ok(cover.y > stage.y + (stage.height * 2) / 3);
});

const BELOW_THE_FOLD = `${SCRIPT}<div style="height:300px"></div>${PLAYER}<div style="height:900px"></div>`;

test('the first touch of a story that began alone brings it into view, and later ones leave the page alone', async (t) => {
  const page = await visit(t, BELOW_THE_FOLD.replace('.txt"', '.txt" autoplay'), sized(1300, 500));
  await part(page, 'bubble').waitFor();
  await page.mouse.click(200, 400);
  const { y, height } = await part(page, 'frame').boundingBox();
  assert.ok(y >= 0 && y + height <= 500, `at ${y}`);
  await page.evaluate(() => scrollTo(0, 100));
  await page.mouse.click(200, 400);
  assert.equal(await page.evaluate(() => scrollY), 100);
});

test('a height that the page sets is obeyed, and a tall row of the page does not stretch the player', async (t) => {
  const sizes = ['height:300px', 'height:900px;display:inline-block', ''];
  const players = sizes.map((style) => PLAYER.replace('>', ` style="width:400px;${style}">`)).join('');
  const page = await visit(t, `${SCRIPT}<div style="display:flex">${players}</div>`, sized(1300, 600));
  await page.locator('[part=cover]').nth(2).waitFor();
  const heights = await page.locator('[part=frame]').evaluateAll((all) => all.map((it) => it.offsetHeight));
  assert.deepEqual(heights, [300, 900, 544]);
});

test('a larger text leaves the player where it is, and reaches its cover', async (t) => {
  const page = await visit(t, `${SCRIPT}${APPLICATION}<div style="height:900px"></div>`, sized(375, 553));
  await part(page, 'card').click();
  await button(page, 'Volver a la biblioteca').waitFor();
  const player = page.locator('cuento-player');
  const measure = async () => (
    await settle(page),
    Promise.all([player.boundingBox(), button(page, 'Empezar').boundingBox()])
  );
  const [before, small] = await measure();
  await player.getByRole('button', { name: 'Configuración' }).click();
  await player.getByRole('radio', { name: 'Enorme' }).press('Space');
  await page.keyboard.press('Escape');
  const [after, large] = await measure();
  assert.ok(
    Math.abs(after.y - before.y) < 1 && after.height === before.height,
    `from ${before.y} to ${after.y}`,
  );
  assert.ok(large.width > small.width * 1.3);
});

test('a double tap on the settings button opens them, and changes none', async (t) => {
  const page = await visit(t, SCRIPT + PLAYER, sized(375, 553));
  await toQuestion(page);
  await button(page, 'Pausa').waitFor();
  const { x, y } = await button(page, 'Configuración').boundingBox();
  const session = await page.context().newCDPSession(page);
  // The times are given, so that a slow machine makes neither tap late.
  for (const timestamp of [Date.now() / 1000, Date.now() / 1000 + 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', {
        type,
        x: x + 9,
        y: y + 9,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    await page.getByRole('radio', { name: 'Enorme' }).waitFor({ state: 'attached' });
  }
  assert.equal(await page.evaluate(() => localStorage['cuento:settings']), undefined);
  assert.ok(await page.getByRole('dialog').isVisible());
});

test('on a small phone, a question to type leaves its button inside the player', async (t) => {
  const page = await visit(t, SCRIPT + PLAYER.replace('/c/', '/cuentos/volcan/'), sized(320, 640));
  await toQuestion(page);
  const { x, width } = await button(page, 'Listo').boundingBox();
  const frame = await part(page, 'frame').boundingBox();
  assert.ok(x + width < frame.x + frame.width);
});

test('the card of a story says that it is being read as soon as it is', async (t) => {
  const page = await visit(t, SCRIPT + APPLICATION, sized(800, 900));
  await part(page, 'card').click();
  await button(page, 'Volver a la biblioteca').waitFor();
  assert.equal(await part(page, 'bookmark').count(), 0);
  await toQuestion(page);
  await part(page, 'bookmark').waitFor();
  await toEnd(page);
  await part(page, 'bookmark').waitFor({ state: 'detached' });
});
