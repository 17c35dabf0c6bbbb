import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { freePort } from '../hosts/programs.js';
import { folderWith } from '../support/command.js';
import { runCuentoServer } from '../support/cuento-server.js';
import { begin, comesBack, serverFor } from './games.js';
import { makeCertificate } from './programs.js';

async function failureOf(t, properties, files, { args = ['--port', '0'], env } = {}) {
  const data = folderWith(t, { 'server.properties': properties, ...files });
  const run = await runCuentoServer(['--data', data, ...args], { env });
  assert.equal(await run.closed, 1);
  assert.doesNotMatch(run.output, /^\s+at /m);
  return run.output;
}

test('it listens on this computer only, says how to open it, and stops cleanly with games open', async (t) => {
  const server = await serverFor(t);
  assert.match(server.run.output, /ready at http:\/\/127\.0\.0\.1:\d+\/\n.*classroom.*--host 0\.0\.0\.0/);
  await assert.rejects(fetch(`http://127.0.0.2:${server.port}/`));
  assert.match(
    await failureOf(t, '', {}, { args: ['--port', `${server.port}`] }),
    /Another program is using port/,
  );

  const back = (await begin(server)).map(comesBack);
  assert.equal(await server.kill('SIGTERM'), 0);
  await server.start();
  assert.equal((await Promise.all(back))[1].game.rack.length, 7);
});

test('what keeps it from starting is named, in the terminal’s language', async (t) => {
  const spanish = { env: { LC_ALL: 'es_MX' } };
  const tiles = { 'fichas.csv': 'letra;puntos;cantidad\nA;u\x1bno;50' };
  assert.match(
    await failureOf(t, 'words.tiles = fichas.csv', tiles, spanish),
    /words\.tiles .*fila 2: «u no» no es/,
  );
  assert.match(
    await failureOf(t, 'tls.certificate = a\ntls.key = a', { a: 'no' }),
    /tls\.certificate and tls\.key/,
  );
  assert.match(
    await failureOf(t, '', { 'cuento.sqlite': 'Not a database.'.repeat(99) }),
    /Cannot open .*cuento\.sqlite/,
  );
  assert.match(
    await failureOf(t, `redis.url = redis://127.0.0.1:${await freePort()}`),
    /Cannot connect to redis\.url/,
  );
  assert.match(await failureOf(t, '', {}, { args: ['--prot', '1'] }), /--prot[^]*--port N/);
});

test('with a certificate, pages and games are encrypted and nothing is served plain', async (t) => {
  const folder = folderWith(t, { 'site/index.html': 'Hola' });
  const { certificate, key } = makeCertificate(folder);
  const server = await serverFor(t, {
    'tls.certificate': certificate,
    'tls.key': key,
    site: join(folder, 'site'),
  });
  await assert.rejects(fetch(`http://127.0.0.1:${server.port}/`));

  // Node takes a certificate to trust only as it starts.
  const page = `
    import { RoomLink, newSecret } from ${JSON.stringify(import.meta.resolve('../../src/online/room-link.ts'))};
    const server = ${JSON.stringify(server.url)};
    const link = await RoomLink.open({ server, type: 'words', secret: newSecret(), options: { seats: 2 } });
    console.log(await (await fetch(server)).text(), link.view.seatCount, link.room.connection.transport.ws.url);
    link.close();`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', page],
    {
      env: { ...process.env, NODE_EXTRA_CA_CERTS: certificate },
    },
  );
  assert.match(stdout, /^Hola 2 wss:/);
});
