// A child finishes the long stories on a small phone, upright or sideways, and never scrolls the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, untilStatus, useBrowser } from '../support/browser.js';
import { defineMisfits } from '../support/misfits.js';
import { ROUTES } from '../support/routes.js';
import { useServer } from '../support/server.js';

const server = useServer();
const openPage = useBrowser();

/** Runs in the page, once the guard is down: the step, and where its controls are. */
function look(player) {
  const root = player.shadowRoot;
  const spotOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return { x: across, y: down, isReachable: element.contains(root.elementFromPoint(across, down)) };
  };
  const nameOf = (option) => (option.querySelector('.unseen') ?? option).textContent.trim();
  const options = [...root.querySelectorAll('[part~=option]')];
  const named = (name) => options.find((option) => nameOf(option) === name);
  const { step } = window;
  window.seen = step;
  return {
    step,
    faults: step.text || step.question || step.ending ? window.misfits(player) : [],
    next: spotOf(root.querySelector('[aria-label=Siguiente]')),
    options: step.options
      ?.concat(step.offers ? step.asides : [])
      .map((name) => ({ ...spotOf(named(name)), place: options.indexOf(named(name)) })),
    focused: options.indexOf(root.activeElement),
    scrolled: scrollY,
  };
}

const INPUTS = {
  touch: {
    goOn: (page, { next }) => page.touchscreen.tap(next.x, next.y),
    async choose(page, { options }, index) {
      assert.ok(options[index].isReachable);
      await page.touchscreen.tap(options[index].x, options[index].y);
    },
  },
  keys: {
    goOn: (page) => page.keyboard.press('Space'),
    async choose(page, { options, focused }, index) {
      assert.equal(focused, 0);
      for (let tabs = 0; tabs < options[index].place; tabs++) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    },
  },
};

const READINGS = Object.entries({ volcan: 'Té para un dragón', aldea: 'Las cinco y cinco' }).flatMap(
  ([name, ending]) =>
    Object.keys(INPUTS).flatMap((input) => [
      { name, ending, input, width: 375, height: 553 },
      { name, ending, input, width: 844, height: 390 },
    ]),
);

for (const { name, ending, input, width, height } of READINGS) {
  test(`${name} is finished by ${input} at ${width}×${height}`, async (t) => {
    const page = await openPage(t, { viewport: { width, height }, hasTouch: true, reducedMotion: 'reduce' });
    await page.clock.install();
    await page.addInitScript(defineMisfits);
    await page.addInitScript(() => {
      localStorage['cuento:settings'] = '{"version":1,"dialogueTime":"manual","sound":false}';
      addEventListener('cuento-step', ({ detail }) => (window.step = detail.step));
    });
    const tag = `<cuento-player seed="1" src="/cuentos/${name}/guion.txt"></cuento-player>`;
    await page.goto(server.page(`<script src="/dist/cuento.js" async></script>${tag}`));
    await untilStatus(page, 'ready');
    const start = page.getByRole('button', { name: 'Empezar' });
    await (input === 'touch' ? start.tap() : start.press('Enter'));
    // The story moves only when the test does, and the guard's time passes at once.
    await page.clock.pauseAt(Date.now() + 600_000);

    const route = ROUTES[name]();
    for (let turn = 0; ; turn++) {
      assert.ok(turn < 900, 'the story does not end');
      if (await playerOf(page).evaluate((player) => player.status !== 'playing'))
        await page.clock.fastForward(1000);
      const seen = await playerOf(page).evaluate(look);
      const { step, faults, scrolled } = seen;
      assert.deepEqual([faults, scrolled], [[], 0], step.text ?? step.question);
      if (step.ending) return assert.deepEqual([step.ending, page.errors], [ending, []]);
      if (step.options) await INPUTS[input].choose(page, seen, route(step));
      else if (step.question) await page.keyboard.type(`${route(step)}\n`);
      else await INPUTS[input].goOn(page, seen);
      // On a map the protagonist first walks to what was chosen.
      while (step.marks && (await page.evaluate(() => window.seen === window.step)))
        await page.clock.runFor(250);
    }
  });
}
