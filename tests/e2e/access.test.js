import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { toEnd, toQuestion, useBrowser } from '../support/browser.js';
import { button, openStory } from '../support/reader.js';
import { useServer } from '../support/server.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const STORY = `@titulo La playa
@sinopsis Luna oye una campana.
@describir campana.mp3, Suena la campana
[a, playa.svg]
luna: Hola
(luna, sonar, campana.mp3)
Hace sol.
{¿Adónde?: Al mar=mar; A casa=casa}
[mar]
luna: Adiós
[casa]`;

const server = useServer();
const openPage = useBrowser();

/** What axe finds, the controls under 44 px, and whether the page scrolls sideways. */
async function faultsOf(page) {
  const faults = await page.evaluate(async () => {
    const root = document.querySelector('cuento-player').shadowRoot;
    for (const animation of root.getAnimations()) animation.finish();
    const { violations } = await window.axe.run();
    const small = [...root.querySelectorAll('button,select')].filter(
      (it) => it.offsetWidth && Math.min(it.offsetWidth, it.offsetHeight) < 44,
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...small.map((it) => `small: ${it.outerHTML}`),
      document.documentElement.scrollWidth > innerWidth && 'scrolls sideways',
    ];
  });
  return faults.filter(Boolean);
}

const SCREENS = [
  ...[320, 1100].flatMap((width) => ['light', 'dark'].map((colorScheme) => [width, { colorScheme }])),
  // 1280 px at 200% zoom.
  [640, { deviceScaleFactor: 2, forcedColors: 'active', reducedMotion: 'reduce' }],
];
for (const [width, options] of SCREENS) {
  test(`no screen has a fault at ${width} px with ${JSON.stringify(options)}`, async (t) => {
    const page = await openPage(t, { viewport: { width, height: 900 }, ...options });
    await page.addInitScript(AXE);
    const check = async (screen, shown) => {
      await shown.waitFor();
      assert.deepEqual(await faultsOf(page), [], screen);
    };
    await openStory(page, server, STORY);
    await check('cover', button(page, 'Empezar'));
    await button(page, 'Empezar').click();
    await check('speech', button(page, 'Siguiente'));
    await button(page, 'Siguiente').click();
    await check('narration', page.getByText('Suena la campana'));
    await toQuestion(page);
    await check('question', page.locator('[part=option][aria-disabled=false]').first());
    await button(page, 'Lo que pasó').click();
    await check('transcript', page.getByRole('list'));
    await button(page, 'Cerrar').click();
    await button(page, 'Configuración').click();
    await check('settings', page.getByRole('switch', { name: 'Sonido' }));
    await button(page, 'Cerrar').click();
    await toEnd(page);
    await button(page, '4 estrellas').click();
    await check('ending', page.getByText('1 voto'));
    await openStory(page, server, '[a]\n{¿Vas?: Sí=cueva}');
    await check('error', page.getByRole('alert'));
  });
}

test('a whole reading goes by keyboard, and the focus is never lost', async (t) => {
  const page = await openPage(t);
  await openStory(page, server, STORY);
  const press = async (key, role, name) => {
    await page.keyboard.press(key);
    await page.getByRole(role, { name, exact: true }).and(page.locator(':focus')).waitFor();
    await page.locator('.card [aria-disabled=true]').first().waitFor({ state: 'detached' });
  };
  await press('Tab', 'group', 'La playa');
  await press('Tab', 'button', 'Empezar');
  await press('Enter', 'group', 'La playa');
  await press('Space', 'group', 'La playa');
  await press('Enter', 'button', 'Al mar');
  await press('ArrowUp', 'button', 'A casa');
  await press('Shift+Tab', 'button', 'Al mar');
  await press('Space', 'group', 'La playa');
  await press('Space', 'group', 'Fin');
  assert.notEqual(
    await page
      .locator(':focus')
      .last()
      .evaluate((it) => getComputedStyle(it).outlineStyle),
    'none',
  );
  await press('Enter', 'button', 'Leer otra vez');
  await press('Shift+Tab', 'button', '5 estrellas');
  await button(page, 'Lo que pasó').focus();
  await press('Enter', 'group', 'Lo que pasó');
  await press('Shift+Tab', 'button', 'Cerrar');
  assert.ok(await page.getByRole('dialog').evaluate((it) => it.matches(':modal')));
  await press('Escape', 'button', 'Lo que pasó');
  await button(page, 'Leer otra vez').focus();
  await press('Enter', 'group', 'La playa');
});

test('a screen reader gets each line once with its speaker, and the question before its options', async (t) => {
  const page = await openPage(t);
  await openStory(page, server, STORY);
  await page.locator('cuento-player').evaluate(({ shadowRoot }) => {
    window.announced = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap((it) => (it.type === 'childList' ? [...it.addedNodes] : it.target));
      for (const node of added.filter((it) => it.nodeType !== Node.COMMENT_NODE)) {
        const isPartOfAnother = added.some((other) => other !== node && other.contains(node));
        if (!isPartOfAnother && node.parentElement?.closest('[aria-live=polite]'))
          window.announced.push(node.textContent);
      }
    }).observe(shadowRoot, { subtree: true, childList: true, characterData: true });
  });
  const call = (method) =>
    page.locator('cuento-player').evaluate((player, method) => player[method](), method);
  await call('play');
  await button(page, 'Siguiente').waitFor();
  for (const method of ['pause', 'play', 'next', 'next']) await call(method);
  await page.locator('[part=option][aria-disabled=false]').first().waitFor();
  assert.equal(
    (await page.evaluate(() => window.announced)).join(' ').replace(/\s+/g, ' ').trim(),
    'luna: Hola ♪ Suena la campana Hace sol. ¿Adónde? Al mar A casa',
  );
});
