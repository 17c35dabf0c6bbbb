import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { onPath } from '../../scripts/find-chrome.js';

const PACKAGES =
  'wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql php-zip php-xml php-codesniffer ' +
  'hugo jekyll unzip poppler-utils zbar-tools';

export function missing(what) {
  throw new Error(
    `test:hosts needs ${what}. On Debian 12: apt-get install ${PACKAGES}\n` +
      'actionlint is not in Debian: put its own build, or conda-forge’s, on the PATH.\n' +
      'Elsewhere, put php, phpcs and MariaDB on the PATH and set WORDPRESS_PATH to an unpacked WordPress.',
  );
}

/** A program's path. Debian keeps servers in sbin, which is not on a user's PATH. */
export const program = (name) => [...onPath(name), join('/usr/sbin', name)].find(existsSync) ?? missing(name);

export const run = (name, args, options) =>
  execFileSync(program(name), args, { encoding: 'utf8', stdio: 'pipe', ...options });

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => !!socket.destroy(),
    () => false,
  );
}

/** Starts a server and waits for its port. It gives the function that stops it. */
export async function serve(name, args, port) {
  const child = spawn(program(name), args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  const kill = () => child.kill();
  process.once('exit', kill);
  let log = '';
  child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));

  for (const limit = Date.now() + 60_000; !(await isListening(port)); await pause(50)) {
    if (child.exitCode === null && Date.now() < limit) continue;
    kill();
    throw new Error(`${name} did not start:\n${log}`);
  }
  return () => (kill(), closed);
}
