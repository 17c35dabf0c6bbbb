// Every line, question and ending of the stories is in sight, whole, in the windows that children have.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { everyLine } from '../../src/model/endings.ts';
import { playerOf, untilStatus, useBrowser } from '../support/browser.js';
import { everyStep } from '../support/every-step.js';
import { defineMisfits } from '../support/misfits.js';
import { useServer } from '../support/server.js';

const WINDOWS = ['360x560', '375x553', '390x664', '780x330', '844x390', '1280x600', '1366x650'];
const TEXT_SIZES = ['normal', 'large', 'huge'];

const server = useServer();
const openPage = useBrowser();

const resize = (page, size) => {
  const [width, height] = size.split('x').map(Number);
  return page.setViewportSize({ width, height });
};

/** Runs in the page. It never waits for a frame, so that nothing is painted. */
async function measure(player, { saves, textSizes }) {
  const faults = [];
  for (const save of saves) {
    if (save && !(await player.restore(save))) throw new Error('A save was refused.');
    // Starting from the size that is set saves a render.
    for (const textSize of textSizes.reverse()) {
      localStorage['cuento:settings'] = JSON.stringify({ version: 1, dialogueTime: 'manual', textSize });
      dispatchEvent(new StorageEvent('storage'));
      // A render may ask for another, which also comes before the paint.
      while (!(await player.updateComplete));
      const words = () =>
        player.shadowRoot.querySelector('.panel').textContent.replace(/\s+/g, ' ').slice(0, 70);
      for (const fault of window.misfits(player))
        faults.push(`${innerWidth}x${innerHeight} ${textSize}: ${fault}, at${words()}`);
    }
  }
  return faults;
}

async function open(t, url) {
  const page = await openPage(t, { reducedMotion: 'reduce' });
  await page.addInitScript(defineMisfits);
  await page.goto(url);
  await untilStatus(page, 'ready');
  return page;
}

const stepsOf = (
  (known) => (name) =>
    (known[name] ??= everyStep(name))
)({});

/** The pictures decide where the faces are, so they must have come. */
async function savesWithPictures(page, name) {
  const saves = (await stepsOf(name)).steps.map(({ save }) => save);
  const oneEachScene = [...new Map(saves.map((save) => [save.checkpoints[0].state.scene, save])).values()];
  await playerOf(page).evaluate((player) => (player.loading = 'eager'));
  await playerOf(page).evaluate(measure, { saves: oneEachScene, textSizes: ['normal'] });
  await page.waitForLoadState('networkidle');
  return saves;
}

async function faultsIn(page, saves, sizes, textSizes, prepare) {
  const faults = [];
  for (const size of sizes) {
    await resize(page, size);
    await prepare?.();
    faults.push(...(await playerOf(page).evaluate(measure, { saves, textSizes })));
  }
  return faults;
}

const assertNone = (faults) =>
  assert.deepEqual(faults.slice(0, 20), [], `${faults.length} faults:\n${faults.slice(0, 400).join('\n')}`);

for (const name of ['faro', 'tren', 'semilla', 'volcan', 'aldea']) {
  test(`${name} fits seven windows at three text sizes`, async (t) => {
    const { story, steps } = await stepsOf(name);
    const longest = (items) => Math.max(...items.map(({ text = '' }) => text.length));
    const written = [...story.scenes.values()].flatMap(({ lines }) => [...everyLine(lines)]);
    const missed = written.filter(
      ({ kind, text }) => /^(say|narrate)$/.test(kind) && !steps.some(({ step }) => step.text === text),
    );
    assert.ok(longest(missed) <= longest(steps.map(({ step }) => step)), 'the longest line was not reached');
    assert.ok(steps.some(({ step }) => step.type === 'end'));

    const tag = `<cuento-player src="/cuentos/${name}/guion.txt" storage="none"></cuento-player>`;
    const page = await open(t, server.page(`<script src="/dist/cuento.js"></script>${tag}`));
    const cover = await faultsIn(page, [null], WINDOWS, TEXT_SIZES);
    assertNone([
      ...cover,
      ...(await faultsIn(page, await savesWithPictures(page, name), WINDOWS, TEXT_SIZES)),
    ]);
    assert.deepEqual(page.errors, []);
  });
}

for (const name of ['volcan', 'aldea']) {
  test(`the fullest bag of ${name} fits seven windows at three text sizes`, async (t) => {
    const carriedIn = ({ checkpoints }) =>
      checkpoints[0].state.features.bag.bags.flatMap(({ items }) => items);
    const saves = (await stepsOf(name)).steps
      .filter(({ step }) => /^(decision|explore)$/.test(step.type))
      .map(({ save }) => save);
    const [fullest] = saves.sort((a, b) => carriedIn(b).length - carriedIn(a).length);
    const tag = `<cuento-player src="/cuentos/${name}/guion.txt" storage="none"></cuento-player>`;
    const page = await open(t, server.page(`<script src="/dist/cuento.js"></script>${tag}`));
    await playerOf(page).evaluate((player, save) => player.restore(save), fullest);
    await page.getByRole('button', { name: /^Mochila/ }).click();
    await page.locator('[part=bag] li').nth(3).waitFor();
    assertNone(await faultsIn(page, [null], WINDOWS, TEXT_SIZES));
  });
}

test('with all that can be carried in the village, its maps and its workshop fit seven windows', async (t) => {
  const items = ['bollo', 'chocolate', 'carta', 'llavedorada', 'farol', 'manivela'].map((key) => [key, 1]);
  const saves = structuredClone((await stepsOf('aldea')).steps)
    .filter(({ step }) => step.marks && /^(La plaza|El camino|El taller|Miga)/.test(step.question))
    .filter(({ step }, at, all) => at === all.findLastIndex((other) => other.step.question === step.question))
    .map(({ save }) => save);
  for (const { checkpoints } of saves) checkpoints[0].state.features.bag.bags = [{ owner: 'teo', items }];
  const tag = '<cuento-player src="/cuentos/aldea/guion.txt" storage="none"></cuento-player>';
  const page = await open(t, server.page(`<script src="/dist/cuento.js"></script>${tag}`));
  await playerOf(page).evaluate((player, save) => player.restore(save), saves[0]);
  await page.getByRole('button', { name: 'Mochila: 6' }).waitFor();
  await page.waitForLoadState('networkidle');
  assertNone(await faultsIn(page, saves, WINDOWS, TEXT_SIZES));
});

for (const [file, name] of [
  ['blog', 'faro'],
  ['leccion', 'semilla'],
]) {
  test(`in the demo's ${file}, "Empezar" brings the whole player into view, and all of its story fits`, async (t) => {
    for (const each of [`${file}.html`, 'estilo.css', 'leccion.js'])
      server.route(`/${each}`, await readFile(`demo/${each}`));
    const page = await open(t, `${server.origin}/${file}.html`);
    await resize(page, '844x390');
    await page.getByRole('button', { name: 'Empezar' }).click();
    await page.getByRole('button', { name: 'Pausa' }).waitFor();
    const { y, height } = await playerOf(page).boundingBox();
    assert.ok(y > -1 && y + height < 391, `at ${y}`);

    const show = () =>
      playerOf(page).evaluate((player) => player.scrollIntoView({ block: 'center', behavior: 'instant' }));
    assertNone(await faultsIn(page, await savesWithPictures(page, name), WINDOWS, ['normal', 'huge'], show));
  });
}

test('in full screen the village fills the screen, upright or sideways', async (t) => {
  const { steps } = await stepsOf('aldea');
  const saves = steps.filter(({ step }) => step.text === undefined).map(({ save }) => save);
  const tag =
    '<cuento-player src="/cuentos/aldea/guion.txt" storage="none" style="max-width:340px"></cuento-player>';
  const page = await open(t, server.page(`<script src="/dist/cuento.js"></script>${tag}`));
  for (const size of ['375x553', '844x390', '1366x650']) {
    await resize(page, size);
    await page.getByRole('button', { name: 'Pantalla completa' }).click();
    await page.waitForFunction(() => document.fullscreenElement);
    const { width, height } = await page.locator('[part=frame]').boundingBox();
    assert.equal(`${width}x${height}`, size);
    assertNone(await playerOf(page).evaluate(measure, { saves, textSizes: ['normal'] }));
    await page.evaluate(() => document.exitFullscreen());
  }
});
