import { existsSync, mkdirSync, writeFileSync } from 'node:fs';

/** Draws the built-in pictures into dist/art/, a folder for each kind. */
export async function buildArt() {
  for (const kind of ['characters', 'backgrounds', 'things']) {
    const source = new URL(`art/${kind}/index.js`, import.meta.url);
    if (!existsSync(source)) continue;
    const { files } = await import(source);
    mkdirSync(`dist/art/${kind}`, { recursive: true });
    for (const [name, svg] of files()) writeFileSync(`dist/art/${kind}/${name}`, svg);
  }
}
