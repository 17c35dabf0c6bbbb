import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderWith } from '../support/command.js';
import { runCuentoServer, useCuentoServer } from '../support/cuento-server.js';
import { checkRatingsContract, ratingsClient } from '../support/ratings-contract.js';
import { create, serverFor } from './games.js';

const server = useCuentoServer({ origins: 'https://colegio.example' });
const urlOf = (server) => () => `${server.url}cuento/v1/ratings`;
const { vote, tallies } = ratingsClient(urlOf(server));

checkRatingsContract({ url: urlOf(server), countVotes: () => server.query('SELECT * FROM votes').length });

test('a page of an allowed origin may vote, change its vote and read', async () => {
  const url = urlOf(server)();
  const preflight = (origin) =>
    fetch(url, { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'PUT' } });
  const origin = 'https://colegio.example';
  const allowed = await preflight(origin);
  assert.equal(allowed.headers.get('access-control-allow-methods'), 'GET, POST, PUT');
  for (const { ok, headers } of [
    allowed,
    await vote({}, { origin }),
    await fetch(`${url}?stories=a,b`, { headers: { origin } }),
  ])
    assert.deepEqual(
      [ok, headers.get('access-control-allow-origin'), headers.get('vary')],
      [true, origin, 'Origin'],
    );
  assert.equal((await preflight('https://example.org')).headers.get('access-control-allow-origin'), null);
});

test('an acknowledged vote survives a kill, and sending it again counts once', async () => {
  const ballots = Array.from({ length: 100 }, () => ({
    storyId: 'corte',
    readingId: randomUUID(),
    stars: 4,
  }));
  const acknowledged = [];
  const send = (ballot) =>
    vote(ballot).then(({ status }) => status === 201 && acknowledged.push(ballot) === 30 && server.kill());
  await Promise.allSettled(ballots.map(send));
  await server.start();
  for (const ballot of acknowledged) assert.equal((await vote(ballot)).status, 200);
  await Promise.all([...ballots, ...ballots].map((ballot) => vote(ballot)));
  assert.deepEqual(await tallies('corte'), { corte: { total: 400, count: 100 } });
});

test('an address’s new votes are limited, whatever header it sends', async (t) => {
  const { vote } = ratingsClient(urlOf(await serverFor(t, { 'limit.votes': 1 })));
  const readingId = randomUUID();
  assert.equal((await vote({ readingId })).status, 201);
  const refused = await vote({}, { 'x-forwarded-for': '192.0.2.1' });
  assert.deepEqual([refused.status, refused.headers.get('retry-after') > 0], [429, true]);
  assert.equal((await vote({ readingId }, {}, 'PUT')).status, 200);
});

test('a backup of a running server restores its votes, holds no names, and overwrites nothing', async (t) => {
  await vote({ storyId: 'copia', stars: 5 });
  await create(server, 2, 'Hermenegilda');
  const file = join(folderWith(t), 'copia.sqlite');
  const backUp = async () => (await runCuentoServer(['backup', file, '--data', server.data])).closed;
  assert.equal(await backUp(), 0);
  await vote({ storyId: 'copia' });
  assert.equal(await backUp(), 1);
  assert.ok(!readFileSync(file, 'latin1').includes('Hermenegilda'));

  const data = folderWith(t);
  copyFileSync(file, join(data, 'cuento.sqlite'));
  const restored = await serverFor(t, {}, { data });
  assert.deepEqual(await ratingsClient(urlOf(restored)).tallies('copia'), { copia: { total: 5, count: 1 } });
});
