import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { flatten, paintedBox, render } from '../../../scripts/art/characters/render.js';
import { MOODS } from '../../../scripts/art/characters/rig/face.js';

const FACELESS = /^(lucero|canasta|clavija|tren)\b/;
const read = (story, name) =>
  readFileSync(new URL(`../../../cuentos/${story}/${name}`, import.meta.url), 'utf8');

function facesOf(story) {
  const named = read(story, 'guion.txt').matchAll(/^(?:@actor [^,]+|\s*\([^,]+, disfraz), ([\w-]+\.svg)/gm);
  return [...new Set([...named].map((match) => match[1]))].filter((name) => !FACELESS.test(name));
}

for (const story of ['aldea', 'faro', 'semilla', 'tren', 'volcan']) {
  test(`every face in ${story} has eight different moods, eyelids and a mouth`, () => {
    assert.ok(facesOf(story).length >= 3);
    for (const name of facesOf(story)) {
      const svg = read(story, name);
      for (const id of [...MOODS, 'parpados', 'boca'])
        assert.ok(svg.includes(` id="${id}"`), `${name}#${id}`);
      const faces = MOODS.map((mood) => render(flatten(svg, mood), 0.3).pixels.toString('base64'));
      assert.equal(new Set(faces).size, MOODS.length, name);

      const figureHeight = Number(svg.match(/ height="(\d+)"/)[1]);
      for (const layer of ['parpados', 'boca']) {
        const height = paintedBox(flatten(svg, layer))[3];
        assert.ok(height > 5 && height < figureHeight / 3, `${name}#${layer} is ${height} high`);
      }
    }
  });
}
