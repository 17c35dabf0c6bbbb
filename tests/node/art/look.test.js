import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { files } from '../../../scripts/art/characters/index.js';
import { flatten, render } from '../../../scripts/art/characters/render.js';
import { CHARACTERS } from '../../../src/art/catalogue/characters.ts';
import { COLOURS, HAIR_COLOURS, SKIN_COLOURS } from '../../../src/art/look-choices.ts';
import { LOOK_CHOICES, applyLook, readLook } from '../../../src/art/look.ts';

const FILES = files();
const dressed = (id, ...options) => applyLook(FILES.get(`${id}.svg`), readLook(options).look);
const colourOf = (svg, part) => new RegExp(` data-${part}="(.*?)"`).exec(svg)[1];
const pictureOf = (svg) => render(flatten(svg, 'normal'), 0.25).pixels.toString('base64');

test('options are read as a child writes them', () => {
  const cases = {
    'pelo rojo': { hair: HAIR_COLOURS.rojo },
    PELIRROJA: { hair: HAIR_COLOURS.rojo },
    'cabello castano': { hair: HAIR_COLOURS.castaño },
    'pelo moreno': { hair: HAIR_COLOURS.negro },
    'pelo oscuro': { hair: HAIR_COLOURS.negro },
    'pelo verde': { hair: COLOURS.verde },
    'con el pelo largo y rubio': { hair: HAIR_COLOURS.rubio, hairstyle: 'largo' },
    'trenzas negras': { hair: HAIR_COLOURS.negro, hairstyle: 'trenzas' },
    'dos coletas': { hairstyle: 'coletas' },
    'cola de caballo': { hairstyle: 'coleta' },
    moño: { hairstyle: 'mono' },
    moreno: { skin: SKIN_COLOURS.morena },
    'morena y rubia': { skin: SKIN_COLOURS.morena, hair: HAIR_COLOURS.rubio },
    'piel  muy oscura': { skin: SKIN_COLOURS.oscura },
    'piel: clara.': { skin: SKIN_COLOURS.clara },
    'pantalones azules': { clothes: COLOURS.azul },
    'vestido largo de color lila': { clothes: COLOURS.morado },
    'ropa azul claro': { clothes: '#80b1e7' },
    'pelo negro y ropa roja': { hair: HAIR_COLOURS.negro, clothes: COLOURS.rojo },
    'plumas grises': { fur: COLOURS.gris },
    marron: { colour: COLOURS.marrón },
    blanquita: { colour: COLOURS.blanco },
    Café: { colour: COLOURS.marrón },
  };
  for (const [option, look] of Object.entries(cases)) {
    assert.deepEqual(readLook([option]), { look, unknown: [] }, option);
  }
});

test('unknown options come back as written, and the rest still count', () => {
  const unknown = ['Pelo de Fuego', 'pelo', 'ojos azules', 'constructor', ''];
  assert.deepEqual(readLook(['rojo', ...unknown, 'azul']), { look: { colour: COLOURS.azul }, unknown });
});

test("each of a picker's choices reads back as its value, and looks unlike the others", () => {
  for (const [part, choices] of Object.entries(LOOK_CHOICES)) {
    for (const { option, value } of choices) {
      assert.deepEqual(readLook([option]).look, { [part === 'fur' ? 'colour' : part]: value }, option);
    }
    const id = part === 'fur' ? 'perro' : 'nino-rayas';
    assert.equal(
      new Set(choices.map(({ option }) => pictureOf(dressed(id, option)))).size,
      choices.length,
      part,
    );
  }
});

test('every character takes each part that its entry lists, on the figure and its layers alike', () => {
  const look = { skin: '#010101', hair: '#020202', clothes: '#030303', fur: '#040404', hairstyle: 'afro' };
  for (const { id, looks } of CHARACTERS) {
    const plain = FILES.get(`${id}.svg`);
    const svg = applyLook(plain, look);
    assert.equal(applyLook(plain, {}), plain, id);
    assert.doesNotMatch(svg, /rgb\(/, id);
    for (const part of looks) {
      const used = part === 'hairstyle' ? '.hair.afro{' : `(fill|stroke)="${look[part]}"`;
      assert.match(svg, new RegExp(used), `${id}: ${part}`);
    }
  }
});

test('a bare colour dresses a person and colours an animal, whose pelo and piel are its fur', () => {
  assert.equal(colourOf(dressed('mama', 'verde'), 'clothes'), COLOURS.verde);
  assert.equal(colourOf(dressed('cerdo', 'verde'), 'fur'), COLOURS.verde);
  assert.match(colourOf(dressed('cerdo', 'verde'), 'clothes'), /^rgb/);
  assert.equal(colourOf(dressed('dragon', 'piel azul'), 'fur'), COLOURS.azul);
  assert.equal(dressed('perro', 'trenzas'), dressed('perro'));
});

test('an animal of black hair is as light as a black one, so that its face shows', () => {
  assert.equal(dressed('gato', 'pelo negro'), dressed('gato', 'negro'));
});

test("a reader's words never reach the SVG", () => {
  const word = fc.oneof(
    fc.string(),
    fc.constantFrom('pelo', 'ropa', 'azul', 'claro', 'trenzas', 'morena', 'y'),
  );
  const option = fc.array(word, { maxLength: 4 }).map((words) => words.join(' '));
  const property = fc.property(fc.array(option), (options) =>
    Object.values(readLook(options).look).every((value) => /^(#[\da-f]{6}|[a-z]+)$/.test(value)),
  );
  fc.assert(property, { seed: 13 });
});
