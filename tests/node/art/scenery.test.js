import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { files as backgroundFiles } from '../../../scripts/art/backgrounds/index.js';
import { paintedBox, render } from '../../../scripts/art/characters/render.js';
import { files as thingFiles } from '../../../scripts/art/things/index.js';
import { BACKGROUNDS } from '../../../src/art/catalogue/backgrounds.ts';
import { THINGS } from '../../../src/art/catalogue/things.ts';

const SHAPES = /^(svg|defs|g|use|path|rect|circle|ellipse|pattern|linearGradient|radialGradient|stop)$/;
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

for (const [title, catalogue, files, gzipLimit] of [
  ['backgrounds', BACKGROUNDS, backgroundFiles(), 6000],
  ['things', THINGS, thingFiles(), 1000],
]) {
  describe(title, () => {
    test('there are at least 30, each with one entry and one file', () => {
      assert.ok(catalogue.length >= 30);
      assert.deepEqual(catalogue.map(({ id }) => `${id}.svg`).sort(), [...files.keys()].sort());
      for (const { id } of catalogue) assert.match(id, /^[a-z]+(-[a-z]+)*$/);
    });

    test('no name fits two of them', () => {
      const names = catalogue.flatMap((entry) => entry.names);
      assert.deepEqual(
        names.filter((name, i) => !name || names.indexOf(name) !== i),
        [],
      );
    });

    test('each file is small, holds only shapes and refers only to itself', () => {
      for (const [name, svg] of files) {
        assert.ok(gzipSync(svg).length <= gzipLimit, name);
        assert.doesNotMatch(svg, /undefined|NaN|\[object|>[^<\n]/, name);
        for (const tag of captures(svg, /<(\w+)/g)) assert.match(tag, SHAPES, name);
        const ids = captures(svg, / id="([^"]+)"/g).map((id) => `#${id}`);
        for (const target of captures(svg, /(?:href="|url\()([^")]+)/g))
          assert.ok(ids.includes(target), `${name}: ${target}`);
      }
    });
  });
}

test('a background is well formed and covers the whole stage', () => {
  for (const [name, svg] of backgroundFiles()) {
    assert.match(svg, /^<svg [^>]*viewBox="0 0 1000 700"/, name);
    assert.ok(
      render(svg, 0.1).pixels.every((value, i) => i % 4 < 3 || value > 180),
      name,
    );
  }
});

test('a thing is well formed, and its box neither cuts it nor leaves a margin', () => {
  const MARGIN = 20;
  for (const [name, svg] of thingFiles()) {
    const [x, y, width, height] = svg
      .match(/viewBox="([^"]+)"/)[1]
      .split(' ')
      .map(Number);
    const wider = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
    const painted = paintedBox(svg.replace(/viewBox=.*? height="\d+"/, `viewBox="${wider.join(' ')}"`));
    const expected = [MARGIN, MARGIN, width, height];
    assert.ok(
      painted.every((value, i) => Math.abs(value - expected[i]) <= 2),
      `${name}: ${painted} for ${expected}`,
    );
  }
});
