import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from './messages.js';

/** A path in this package, whether the code runs bundled in lib/ or as its sources. */
export function inPackage(...parts: string[]): string {
  let root = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(root, 'package.json')) && root !== dirname(root)) root = dirname(root);
  return join(root, ...parts);
}

/** The path of one of the reader's built files. */
export function builtFile(name: string): string {
  const path = inPackage('dist', name);
  if (!existsSync(path)) throw new Refusal('not-built', path);
  return path;
}

export const readDist = (path: string): Uint8Array => readFileSync(builtFile(path));

export const packageVersion = (): string =>
  (JSON.parse(readFileSync(inPackage('package.json'), 'utf8')) as { version: string }).version;
