// Every property and part that the elements declare is documented, and takes effect from the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, toEnd, toQuestion, untilStatus } from '../support/browser.js';
import { readPage } from '../support/docs.js';
import * as guest from '../support/guest.js';

const { ADVENTURE, APPLICATION, SCRIPT, heldRoute, part } = guest;
const { server, visit } = guest.useSite();
const TAGS = ['cuento-player', 'cuento-library', 'cuento-settings'];
const declared = JSON.parse(readPage('custom-elements.json'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => TAGS.includes(tagName));
const PROPERTIES = declared.flatMap(({ cssProperties = [] }) => cssProperties.map(({ name }) => name));
/** Those of a class need the server, and tests/server/class-fit.test.js styles them. */
const PARTS = declared.flatMap(({ tagName, cssParts }) =>
  cssParts.filter(({ name }) => !name.startsWith('class-')).map(({ name }) => `${tagName}::part(${name})`),
);

/** A value that nothing else has, as the browser writes it back. */
function markFor(name, index) {
  if (name.endsWith('font')) return `marca${index}x`;
  if (name.endsWith('paused')) return 'sepia(0.37)';
  return (
    { size: '17.25px', radius: '7.25px', width: '201.25px', height: '501.25px' }[name.split('-').at(-1)] ??
    `rgb(1, 2, ${index})`
  );
}
const MARKS = PROPERTIES.map((name, index) => [name, markFor(name, index)]);
const STYLE = `<style>:root{${MARKS.map((pair) => pair.join(':')).join(';')}}
  ${PARTS.map((selector) => `${selector}{scroll-margin-top:77px}`).join('')}</style>`;

/** Notes in `window.seen`, on every frame, the styled parts and the values in use. */
function watch() {
  const STYLES =
    'color backgroundColor borderTopColor outlineColor fill fontFamily fontSize borderRadius filter height';
  const look = (root) => {
    for (const element of root.querySelectorAll('*')) {
      const style = getComputedStyle(element);
      for (const name of STYLES.split(' ')) window.seen.add(style[name]);
      if (style.scrollMarginTop === '77px')
        for (const name of element.part) window.seen.add(`${root.host.localName}::part(${name})`);
      // A grid gives its columns as laid out, and only the typed model has them as written.
      if (element.localName === 'ul')
        window.seen.add(/[\d.]+px/.exec(element.computedStyleMap().get('grid-template-columns'))?.[0]);
      if (element.shadowRoot) look(element.shadowRoot);
    }
  };
  window.seen = new Set();
  window.look = () => look(document);
}

const PLACE =
  '@objeto llave\n[a]\n@lugar La sala\n@aqui llave, 200, 500\n@salida norte=b\n@explorar\n[b]\nFin.';

test('the manual names every property and part', () => {
  const rows = readPage('docs/embedding.md').split('\n');
  const missing = (tag, names) =>
    names.filter(({ name }) => !rows.some((row) => row.includes(tag) && row.includes(`\`${name}\``)));
  for (const { tagName, cssParts, cssProperties = [] } of declared)
    assert.deepEqual([...missing(tagName, cssParts), ...missing('', cssProperties)], []);
});

for (const colorScheme of ['light', 'dark']) {
  test(`each takes effect in the ${colorScheme} scheme`, async (t) => {
    const guion = heldRoute(ADVENTURE);
    server.route('/c/aventura.txt', guion.answer);
    const entry = {
      src: 'aventura.txt',
      id: 'playa',
      title: 'La playa',
      author: 'Ana',
      synopsis: 'Sol.',
      age: 6,
      endings: 2,
    };
    const stories = [
      entry,
      ...Array.from({ length: 20 }, (_, n) => ({ ...entry, id: `${n}`, src: `${n}.txt` })),
    ];
    server.route('/c/many.json', JSON.stringify({ version: 1, stories }));
    const others = `<cuento-library src="/no/"></cuento-library><cuento-player src="/no.txt"></cuento-player>`;
    const markup = SCRIPT + STYLE + APPLICATION.replace('/c/', '/c/many.json') + others;
    const page = await visit(t, markup, {
      colorScheme,
      reducedMotion: 'reduce',
      before: (it) => it.addInitScript(watch),
    });
    const player = playerOf(page);
    const sees = async (name, target = player) => (
      await part(target, name).waitFor(),
      page.evaluate(() => window.look())
    );
    const press = (name) => player.getByRole('button', { name }).first().click();

    await page.locator('cuento-library [part~=error]').first().waitFor();
    await sees('error', page.locator('cuento-player[src]'));
    await part(page, 'summary').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{') });
    await sees('message', page.locator('cuento-settings'));
    await page.evaluate(() => {
      localStorage.setItem('cuento:settings', '{"version":1,"dialogueTime":"manual","sound":false}');
      dispatchEvent(new Event('storage'));
    });
    await part(page, 'card').click();
    await sees('progress');
    guion.release();
    await sees('cover');
    await part(player, 'primary').click();
    await sees('actor');
    await press(/^Paus/);
    await page.keyboard.press('Tab');
    await sees('bubble');
    await player.evaluate((it) => (it.play(), it.next()));
    await sees('narration');
    await toQuestion(player);
    await sees('option');
    await player.evaluate((it) => it.choose(0));
    while ((await player.evaluate((it) => it.status)) === 'playing') {
      await player.evaluate(async (it) => (it.next(), await it.updateComplete, window.look()));
    }
    await sees('battle');
    await press('Mochila');
    await sees('bag');
    await page.keyboard.press('Escape');
    await toEnd(player);
    await player.locator('[part~=star]').last().click();
    await sees('rating');
    await player.evaluate((it) => it.restart());
    await toQuestion(player);
    await player.evaluate((it) => it.remove());
    await page
      .locator('cuento-library')
      .first()
      .evaluate((it) => it.replaceWith(it.cloneNode()));
    await sees('bookmark', page);
    await part(page, 'card').click();
    await sees('player', page);
    await player.evaluate(
      (it, guion) => void Object.assign(it, { guion, storyId: 'playa', autoplay: true }),
      PLACE,
    );
    // The scene at which this story was saved is gone.
    await sees('notice');
    await toQuestion(player);
    await sees('thing');

    const seen = await page.evaluate(() => [...window.seen]);
    const unused = MARKS.filter(([, mark]) => !seen.includes(mark)).map(([name]) => name);
    assert.deepEqual([...unused, ...PARTS.filter((name) => !seen.includes(name))], []);
  });
}

test('`theme` wins over the system’s scheme, also in the settings and the player that an element opens', async (t) => {
  const paper = async (colorScheme, theme) => {
    const page = await visit(t, `${SCRIPT}<cuento-library src="/c/" ${theme}></cuento-library>`, {
      colorScheme,
    });
    await part(page, 'card').click();
    await untilStatus(page, 'ready', 'playing');
    await playerOf(page).locator('[part=control]').last().click();
    await part(page, 'switch').waitFor();
    return page.locator('[part=frame]').evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  };
  const [light, dark] = [await paper('light', ''), await paper('dark', '')];
  assert.notEqual(light[0], dark[0]);
  assert.deepEqual(await paper('dark', 'theme="light"'), light);
  assert.deepEqual(await paper('light', 'theme="dark"'), dark);
});
