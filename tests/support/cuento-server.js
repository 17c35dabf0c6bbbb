// The real server, in a process of its own, and members of its rooms.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import Sqlite from 'better-sqlite3';
import { buildServerCode, SERVER_COMMAND } from '../../scripts/build-server.js';
import { newSecret, RoomLink } from '../../src/online/room-link.ts';

let built;

/** Starts the command. `ready` gives its URL, or fails with what it printed; `closed` gives its status. */
export async function runCuentoServer(args, { env, command, nodeFlags = [] } = {}) {
  if (!command) await (built ??= buildServerCode());
  const child = spawn(process.execPath, [...nodeFlags, command ?? SERVER_COMMAND, ...args], {
    env: { ...process.env, LC_ALL: 'en_US', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const run = { child, output: '' };
  run.closed = once(child, 'close').then(([status]) => (process.off('exit', kill), status));
  run.ready = new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        run.output += text;
        if (run.output.includes('Ctrl+C')) resolve(/https?:\S+/.exec(run.output)[0]);
      });
    }
    run.closed.then(() => reject(new Error(`The server stopped:\n${run.output}`)));
  });
  run.ready.catch(() => {});
  return run;
}

/**
 * A server on a free loopback port, with `settings` as its properties file. Its data is in a new folder, which
 * `close` removes, unless `data` names one.
 */
export async function startCuentoServer(settings = {}, { data, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cuento-server-'));
  const config = join(folder, 'server.properties');
  const lines = Object.entries(settings).map((pair) => pair.join(' = '));
  writeFileSync(config, lines.join('\n'));
  const links = [];

  const server = {
    data: data ?? folder,
    port: 0,
    /** Starts it again after `kill`, on the same port. */
    async start() {
      const args = ['--port', String(server.port), '--data', server.data, '--config', config];
      server.run = await runCuentoServer(args, options);
      server.url = await server.run.ready;
      server.port = Number(new URL(server.url).port);
    },
    kill: (signal = 'SIGKILL') => (server.run.child.kill(signal), server.run.closed),
    async restart() {
      await server.kill();
      await server.start();
    },
    /** The rows of a query to its database. */
    query(sql, ...values) {
      const database = new Sqlite(join(server.data, 'cuento.sqlite'));
      try {
        const statement = database.prepare(sql);
        return statement.reader ? statement.all(...values) : statement.run(...values);
      } finally {
        database.close();
      }
    },
    /**
     * A `RoomLink` for `{ type, options, code?, secret? }`: with no code, to a new room. It has its `secret`,
     * `views`, which is all that it was sent, and `until((view, link) => …)`, which waits.
     */
    async enter({ secret = newSecret(), ...request }) {
      const changes = new EventEmitter();
      const views = [];
      const onChange = ({ view }) => (views.at(-1) !== view && views.push(view), changes.emit('change'));
      const link = await RoomLink.open({ server: server.url, secret, onChange, ...request });
      links.push(link);
      async function until(isSo) {
        const signal = AbortSignal.timeout(60_000);
        while (!isSo(link.view, link)) await once(changes, 'change', { signal });
        return link.view;
      }
      return Object.assign(link, { secret, views, until });
    },
    async close() {
      for (const link of links) link.close();
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/** One server for a test file, from its first test on. `settings` may be a function, called just before. */
export function useCuentoServer(settings) {
  let server;
  before(
    async () =>
      (server = await startCuentoServer(typeof settings === 'function' ? await settings() : settings)),
  );
  after(() => server?.close());
  return new Proxy({}, { get: (_, name) => server[name] });
}
