// Run after changing a drawing: node scripts/art/characters/measure.js
// Writes each character's viewBox to boxes.json, and its hand and looks to the catalogue.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { DRAWINGS } from './drawings.js';
import { paintedBox } from './render.js';
import { figure } from './rig/figure.js';

const CANVAS = [-120, -120, 520, 520];

/** Holds every mood and hairstyle at once, so that none is cut off. */
function boxOf(drawing) {
  const [x, y, width, height] = paintedBox(figure(drawing, CANVAS).replace(/<style>.*<\/style>/, ''));
  return [x + CANVAS[0], y + CANVAS[1], width, height];
}

export function measure(drawing) {
  const box = boxOf(drawing);
  const fraction = (axis) => Math.round(((drawing.hand[axis] - box[axis]) / box[axis + 2]) * 100) / 100;
  const looks = [...Object.keys(drawing.colours), ...(drawing.hairstyle ? ['hairstyle'] : [])];
  return { box, hand: { x: fraction(0), y: fraction(1) }, looks, fur: drawing.colours.fur };
}

async function write(path, text) {
  const filepath = fileURLToPath(new URL(path, import.meta.url));
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const measures = Object.entries(DRAWINGS).map(([id, drawing]) => [id, measure(drawing)]);
  const table = (pick) => JSON.stringify(Object.fromEntries(measures.map(([id, all]) => [id, pick(all)])));
  await write(
    'boxes.json',
    table(({ box }) => box),
  );
  await write(
    '../../../src/art/catalogue/characters/measures.ts',
    `// Written by scripts/art/characters/measure.js.
    import type { LookPart } from '../../look-choices.js';

    export const MEASURES: Record<string, { hand: { x: number; y: number }; looks: LookPart[]; fur?: string }> =
      ${table(({ hand, looks, fur }) => ({ hand, looks, fur }))}`,
  );
}
