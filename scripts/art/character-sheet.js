// A contact sheet of the built-in characters, beside Luna and the dragon.
//   node scripts/art/character-sheet.js sheet.png [--height 80] [--moods] [--layers] [id…]
// --moods gives each character a row of its moods; --layers lays its eyelids and open mouth over them.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { files } from './characters/index.js';
import { flatten, render } from './characters/render.js';
import { MOODS } from './characters/rig/face.js';

const SHEET_WIDTH = 1900;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    height: { type: 'string', default: '240' },
    moods: { type: 'boolean' },
    layers: { type: 'boolean' },
  },
});
const [output = 'sheet.png', ...ids] = positionals;
const size = Number(values.height);
const all = files();

function characterOf(id) {
  if (!all.has(`${id}.svg`)) throw new Error(`There is no character "${id}".`);
  return all.get(`${id}.svg`);
}

const chosen = ids.length ? ids.map(characterOf) : [...all.values()];
const layers = values.layers ? ['parpados', 'boca'] : [];
const inMood = (svg, mood) => [mood, ...layers].map((fragment) => flatten(svg, fragment));
const models = ['faro/luna', 'volcan/dragon'].map((name) => [
  readFileSync(new URL(`../../cuentos/${name}.svg`, import.meta.url), 'utf8'),
]);

/** Each cell is a stack of SVGs. */
const cells = values.moods
  ? chosen.flatMap((svg) => MOODS.map((mood) => inMood(svg, mood)))
  : [...models, ...chosen.map((svg) => inMood(svg, 'normal'))];

const [cellWidth, cellHeight] = [Math.round(size * 0.9) + 6, size + 8];
const fitting = Math.floor(SHEET_WIDTH / cellWidth);
const columns = values.moods ? Math.max(1, Math.floor(fitting / MOODS.length)) * MOODS.length : fitting;
const images = cells.flatMap((stack, index) =>
  stack.map(
    (svg) =>
      `<image x="${(index % columns) * cellWidth + 3}" y="${Math.floor(index / columns) * cellHeight + 4}" width="${cellWidth - 6}" height="${size}" preserveAspectRatio="xMidYMax" href="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"/>`,
  ),
);
const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * cellWidth}" height="${Math.ceil(cells.length / columns) * cellHeight}"><rect width="100%" height="100%" fill="#cfe8e4"/>${images.join('')}</svg>`;
writeFileSync(output, render(sheet).asPng());
