// A class's votes and its dialog are in sight, whole, in the windows that schools have.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, untilStatus, useBrowser } from '../support/browser.js';
import { everyStep } from '../support/every-step.js';
import { defineMisfits } from '../support/misfits.js';
import { button, joinAs, PHONE, PROJECTOR, readInClass, sees, startSchool } from './class-pages.js';
import { joinClass, openClass, QUIZ } from './classes.js';

const WINDOWS = ['360x560', '375x553', '390x664', '780x330', '844x390', '1280x600', '1366x650'];

const openPage = useBrowser();

/** What `findFaults` gives in each window. */
async function faultsIn(page, findFaults) {
  const faults = [];
  for (const size of WINDOWS) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    faults.push(...(await findFaults()).map((fault) => `${size}: ${fault}`));
  }
  return faults;
}

const playerFaults = (page) =>
  faultsIn(page, () =>
    playerOf(page).evaluate(async (player) => {
      player.requestUpdate();
      await player.updateComplete;
      const feet = [...player.shadowRoot.querySelectorAll('.ballot-foot')];
      if (feet.length && feet.filter((foot) => foot.offsetHeight).length !== 1)
        return ['no one way to close'];
      const words = player.shadowRoot.querySelector('#question, .cover h2').textContent.trim();
      return window.misfits(player).map((fault) => `${fault}, at ${words}`);
    }),
  );

/** Those of these elements that are not wholly in the window. */
const outOfSight = (page, selector) =>
  faultsIn(page, () =>
    page.locator(selector).evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { top, left, bottom, right } = element.getBoundingClientRect();
          return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
        })
        .map((element) => element.textContent.trim()),
    ),
  );

for (const name of ['faro', 'tren', 'semilla', 'volcan']) {
  test(`each vote of ${name} fits seven windows, on the projector and on a phone`, async (t) => {
    const { site, server } = await startSchool(t);
    const teacher = await openPage(t, PROJECTOR);
    await teacher.addInitScript(defineMisfits);
    const tag = `<cuento-player src="/cuentos/${name}/guion.txt" server="${server.url}"></cuento-player>`;
    await teacher.goto(site.page(`<script src="/dist/cuento.js"></script>${tag}`));
    await untilStatus(teacher, 'ready');
    const faults = await playerFaults(teacher);

    const code = await readInClass(teacher);
    const pupil = await openPage(t, PHONE);
    await pupil.goto(`${server.url}unirse#${code}`);
    faults.push(...(await outOfSight(pupil, 'input, button')));
    await joinAs(pupil, 'Ana');
    for (let count = 0; count < 34; count++) await joinClass(server, code, `Maximiliana ${count}`);
    await sees(teacher, 'En la clase: 35');
    faults.push(
      ...(await outOfSight(teacher, '.qr, .room-code b, .address, .class-foot > *, .class-head button')),
    );
    await button(teacher, 'Cerrar').click();

    const votes = (await everyStep(name, 5)).steps.filter(
      ({ step }) => step.type === 'decision' && step.options[1],
    );
    assert.ok(votes.length > 1);
    for (const { step, save } of votes) {
      await playerOf(teacher).evaluate((player, save) => player.restore(save), save);
      await sees(teacher, 'Votos: 0 de 35');
      await button(pupil, step.options.at(-1)).waitFor();
      faults.push(...(await playerFaults(teacher)), ...(await outOfSight(pupil, 'h1, button, .status')));
    }

    await teacher.reload();
    await teacher.locator('.begun').waitFor();
    await teacher.locator('.class-badge').click();
    await button(teacher, 'Terminar la clase').click();
    await button(teacher, 'Terminar').click();
    await button(teacher, 'Leer en clase').waitFor();
    assert.deepEqual([...faults, ...(await playerFaults(teacher))], []);
  });
}

test('with large text and a long name, a phone shows the whole code and all four options', async (t) => {
  const { server } = await startSchool(t);
  const { teacher } = await openClass(server);
  const pupil = await openPage(t, PHONE);
  const browser = await pupil.context().newCDPSession(pupil);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await pupil.goto(`${server.url}unirse#${teacher.code}`);
  assert.ok(await pupil.getByLabel('Código de la clase').evaluate((it) => it.scrollWidth <= it.clientWidth));

  await joinAs(pupil, 'María de los Ángeles');
  const options = ['El tiburón blanco', 'La ballena jorobada', 'El pingüino emperador', 'La tortuga carey'];
  await teacher.send({
    type: 'ask',
    question: { ...QUIZ, text: '¿Cuál de estos animales es un mamífero?', options },
  });
  await button(pupil, options[3]).waitFor();
  assert.deepEqual(await outOfSight(pupil, 'h1, button'), []);
});

test('a page styles the badge and the code of a class through their parts', async (t) => {
  const { site, server } = await startSchool(t);
  const teacher = await openPage(t, PROJECTOR);
  const style = '<style>::part(class-badge),::part(class-code){scroll-margin-top:77px}</style>';
  const tag = `<cuento-player src="/cuentos/faro/guion.txt" server="${server.url}"></cuento-player>`;
  await teacher.goto(site.page(`${style}<script src="/dist/cuento.js"></script>${tag}`));
  await button(teacher, 'Leer en clase').click();
  for (const name of ['class-code', 'class-badge']) {
    const part = teacher.locator(`[part~=${name}]`);
    assert.equal(await part.evaluate((it) => getComputedStyle(it).scrollMarginTop), '77px', name);
  }
});
