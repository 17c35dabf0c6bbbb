import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const FROM_SOURCES = [
  '--import',
  import.meta.resolve('tsx'),
  fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url)),
];
/** scripts/run-tests.js builds the command, and names it. */
const COMMAND = process.env.CUENTO_COMMAND ? [process.env.CUENTO_COMMAND] : FROM_SOURCES;

/** A temporary folder with these files, removed when the test ends. */
export function folderWith(context, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cuento-'));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

/** Starts the command in a folder, with no terminal and no locale unless `env` gives one. */
export const startCuento = (cwd, args, env = {}) =>
  spawn(process.execPath, [...COMMAND, ...args], {
    cwd,
    env: { ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG: 'C', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });

/** Runs the command to its end. `line` is split at its spaces. */
export async function cuento(cwd, line, env) {
  const child = startCuento(cwd, line.split(' '), env);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, err, status };
}
