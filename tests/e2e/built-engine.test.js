// Whatever a page sees or stores from the built files must be what the source gives.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Reading } from '../../src/guion.ts';
import { answer, toQuestion, untilStatus, useBrowser } from '../support/browser.js';
import { playOn, storyOf, wordingFor } from '../support/play.js';
import { PROJECT, useServer } from '../support/server.js';

const server = useServer();
const openPage = useBrowser();
const TURNS = 60;

for (const id of readdirSync(`${PROJECT}cuentos`).filter((name) => !name.includes('.'))) {
  test(`dist/ plays and saves ${id} as the source does`, async (t) => {
    const story = await storyOf(readFileSync(`${PROJECT}cuentos/${id}/guion.txt`));
    const reading = new Reading(story, { seed: '7', wording: await wordingFor(story) });
    const page = await openPage(t, { viewport: { width: 320, height: 480 }, reducedMotion: 'reduce' });
    await page.addInitScript(() => {
      window.steps = [];
      addEventListener('cuento-step', ({ detail }) => window.steps.push(detail.step));
    });
    const tag = `<cuento-player seed="7" src="/cuentos/${id}/guion.txt"></cuento-player>`;
    await page.goto(server.page(`<script src="/dist/cuento.js"></script>${tag}`));
    await untilStatus(page, 'ready');

    const steps = playOn(reading);
    await toQuestion(page);
    for (let turn = 0; turn < TURNS && reading.asked; turn++) {
      const { options } = reading.step;
      const index = options && (turn * 7) % options.length;
      steps.push(...playOn(reading, [options ? index + 1 : '12']));
      await answer(page, index ?? '12');
    }

    assert.deepEqual(await page.evaluate(() => window.steps), JSON.parse(JSON.stringify(steps)));
    const { version, checkpoints, reached } = await page.locator('cuento-player').evaluate((it) => it.save());
    assert.deepEqual({ version, checkpoints, reached }, reading.save());
    // A story of words alone is asked for files of its own first, since no index lists them here.
    const hasFiles = readdirSync(`${PROJECT}cuentos/${id}`).length > 1;
    assert.deepEqual(
      page.errors.filter((error) => hasFiles || !error.includes('404')),
      [],
    );
  });
}
