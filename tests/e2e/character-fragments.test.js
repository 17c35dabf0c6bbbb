// The Node tests render with a stand-in for `:target`. This checks the real rules against it in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { files } from '../../scripts/art/characters/index.js';
import { flatten } from '../../scripts/art/characters/render.js';
import { MOODS } from '../../scripts/art/characters/rig/face.js';
import { useBrowser } from '../support/browser.js';

const openPage = useBrowser();
const addressOf = (svg) => `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;

async function paint(addresses) {
  const pictures = addresses.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext('2d').drawImage(image, 0, 0);
    return canvas.toDataURL();
  });
  return Promise.all(pictures);
}

test("a character's fragments show each mood and layer, and no fragment shows normal", async (t) => {
  const page = await openPage(t);
  const svg = files().get('nina-gafas.svg');
  const fragments = [...MOODS, 'parpados', 'boca'];
  const targeted = await page.evaluate(
    paint,
    fragments.map((fragment) => `${addressOf(svg)}#${fragment}`),
  );
  const flattened = await page.evaluate(
    paint,
    fragments.map((fragment) => addressOf(flatten(svg, fragment))),
  );
  const [plain] = await page.evaluate(paint, [addressOf(svg)]);

  assert.equal(new Set(targeted).size, fragments.length);
  assert.deepEqual(
    fragments.filter((_, at) => targeted[at] !== flattened[at]),
    [],
  );
  assert.ok(plain === targeted[0]);
});
