import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { DRAWINGS } from '../../../scripts/art/characters/drawings.js';
import { files } from '../../../scripts/art/characters/index.js';
import { measure } from '../../../scripts/art/characters/measure.js';
import { flatten, render } from '../../../scripts/art/characters/render.js';
import { CHARACTERS } from '../../../src/art/catalogue/characters.ts';

const MOODS = ['normal', 'feliz', 'triste', 'enojado', 'sorprendido', 'asustado', 'picaro', 'dormido'];
const LAYERS = ['parpados', 'boca'];
const FILES = files();
const svgOf = (id) => FILES.get(`${id}.svg`);
const byId = Object.fromEntries(CHARACTERS.map((character) => [character.id, character]));

/** Each pixel as one number, 0xAABBGGRR. */
const pixelsOf = (svg) => new Uint32Array(new Uint8Array(render(svg).pixels).buffer);
const isOpaque = (pixel) => pixel >>> 24 === 255;
const distance = (one, other) =>
  Math.max(...[0, 8, 16, 24].map((shift) => Math.abs(((one >>> shift) & 255) - ((other >>> shift) & 255))));

test('the catalogue and the files name the same characters, at least 60', () => {
  assert.deepEqual(CHARACTERS.map(({ id }) => `${id}.svg`).sort(), [...FILES.keys()].sort());
  assert.ok(FILES.size >= 60);
});

test('every entry has its words, and a hand inside its picture', () => {
  for (const { id, label, description, names, hand } of CHARACTERS) {
    assert.match(id, /^[a-z]+(-[a-z]+)*$/);
    assert.ok(label && description, id);
    for (const name of names) assert.match(name, /^\p{L}+( \p{L}+)*$/u, id);
    assert.equal(new Set(names).size, names.length, id);
    assert.ok(hand.x > 0.5 && hand.x <= 1.1 && hand.y > 0 && hand.y < 1, `${id}: ${hand.x}, ${hand.y}`);
  }
});

test('heights are in proportion', () => {
  const growing = ['raton', 'gato', 'conejo', 'nina-trenzas', 'mama', 'oso', 'jirafa', 'gigante'];
  const heights = growing.map((id) => byId[id].height);
  assert.deepEqual(
    heights,
    [...heights].sort((one, other) => one - other),
  );
});

test('every file has every fragment, refers to nothing outside, and is about 4 kB of gzip at most', () => {
  for (const [name, svg] of FILES) {
    for (const id of [...MOODS, ...LAYERS]) assert.equal(svg.split(` id="${id}"`).length, 2, `${name}#${id}`);
    for (const [, id] of svg.matchAll(/(?:href="|url\()([^")]*)/g)) {
      assert.ok(svg.includes(` id="${id.slice(1)}"`), `${name} refers to ${id}`);
    }
    assert.doesNotMatch(svg, /<(script|text|filter|animate|image)|undefined|NaN|\{\w+\}|>,</, name);
    assert.ok(gzipSync(svg).length <= 4096, `${name}: ${gzipSync(svg).length}`);
  }
});

test('boxes, hands and looks are those of the drawings: run scripts/art/characters/measure.js', () => {
  for (const [id, drawing] of Object.entries(DRAWINGS)) {
    const box = /viewBox="(.*?)"/.exec(svgOf(id))[1].split(' ').map(Number);
    assert.deepEqual(
      { box, hand: byId[id].hand, looks: byId[id].looks, fur: byId[id].fur },
      measure(drawing),
      id,
    );
  }
});

test('eyelids and the open mouth leave no patch on the face', () => {
  const patched = CHARACTERS.flatMap(({ id }) => {
    const bare = pixelsOf(flatten(svgOf(id), 'none'));
    return LAYERS.flatMap((fragment) => {
      if (fragment === 'boca' && DRAWINGS[id].face.beak) return [];
      // Without the lashes and lips that it is meant to add, a layer must not show at all.
      const covers = flatten(svgOf(id), fragment).replace(/<style>/, '<style>.drawn{display:none}');
      const wrong = pixelsOf(covers).filter((pixel, at) => isOpaque(pixel) && distance(pixel, bare[at]) > 40);
      return wrong.length > 12 ? `${id}#${fragment}: ${wrong.length} px` : [];
    });
  });
  assert.deepEqual(patched, []);
});

test('the layers hide the eyes and the mouth of every mood, with any teeth or beak', () => {
  const kindOf = ({ face }) => [face.teeth, face.beak?.upper, face.lashes].join();
  const samples = new Map(Object.entries(DRAWINGS).map(([id, drawing]) => [kindOf(drawing), id]));
  const showing = [...samples.values()].flatMap((id) => {
    const layers = LAYERS.map((fragment) => pixelsOf(flatten(svgOf(id), fragment)));
    const bare = pixelsOf(flatten(svgOf(id), 'none'));
    return MOODS.flatMap((mood) => {
      const face = pixelsOf(flatten(svgOf(id), mood).replace('</style>', '.beside{display:none}</style>'));
      const left = face.filter(
        (pixel, at) => distance(pixel, bare[at]) > 60 && layers.every((layer) => !layer[at]),
      );
      return left.length > 4 ? `${id}#${mood}: ${left.length} px` : [];
    });
  });
  assert.deepEqual(showing, []);
});

test('no two moods look alike at 80 px, on the smallest faces and on beaks', () => {
  const alike = ['gigante', 'jirafa', 'mago', 'llama', 'ladron', 'cisne', 'cuervo', 'gallo'].flatMap((id) => {
    const zoom = 80 / /height="(\d+)"/.exec(svgOf(id))[1];
    const pictures = MOODS.map((mood) => render(flatten(svgOf(id), mood), zoom).pixels);
    const changed = (one, other) =>
      one.filter((value, at) => at % 4 === 1 && Math.abs(value - other[at]) > 24).length;
    return pictures.flatMap((one, at) =>
      pictures
        .slice(at + 1)
        .flatMap((other) => (changed(one, other) < 15 ? `${id}#${MOODS[at]}: ${changed(one, other)}` : [])),
    );
  });
  assert.deepEqual(alike, []);
});
