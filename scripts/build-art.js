import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The built-in pictures, as SVG texts by their paths from dist/art/. */
export async function drawArt() {
  const drawings = new Map();
  for (const kind of ['characters', 'backgrounds', 'things']) {
    const source = new URL(`art/${kind}/index.js`, import.meta.url);
    if (!existsSync(source)) continue;
    const { files } = await import(source);
    for (const [name, svg] of files()) drawings.set(`${kind}/${name}`, svg);
  }
  return drawings;
}

/** A page on `file:`, or on another origin without CORS, can read a character to recolour it only as a script. */
const asScript = (path, svg) =>
  `\uFEFF(self[Symbol.for("cuento.art")]||={})[${JSON.stringify(path)}]=${JSON.stringify(svg)}`;

export async function buildArt() {
  for (const [path, svg] of await drawArt()) {
    mkdirSync(dirname(`dist/art/${path}`), { recursive: true });
    writeFileSync(`dist/art/${path}`, svg);
    if (path.startsWith('characters/'))
      writeFileSync(`dist/art/${path.replace(/svg$/, 'js')}`, asScript(path, svg));
  }
}
