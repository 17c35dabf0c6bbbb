import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { newSecret } from '../../src/online/room-link.ts';
import { folderWith } from '../support/command.js';
import { useCuentoServer } from '../support/cuento-server.js';
import { begin, create, join, refusalOf, serverFor } from './games.js';

const server = useCuentoServer({
  origins: 'https://colegio.example',
  proxy: true,
  'limit.wrongCodes': 5,
  'limit.rooms': 40,
});

const post = (path, body, headers) =>
  fetch(`${server.url}cuento/v1/rooms${path}`, {
    method: 'POST',
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
const entry = (secret = newSecret()) => ({ type: 'words', secret, options: { name: 'Eva', seats: 4 } });
const from = (address) => ({ 'x-forwarded-for': address });

/** A socket that sends whatever it is told to. `closed` gives the code with which the server closed it. */
async function rawSocket() {
  const { reservation } = await (await post('', entry())).json();
  const room = await new Client(server.url).consumeSeatReservation(reservation);
  room.onMessage('*', () => {});
  return { room, closed: new Promise((resolve) => room.onLeave(resolve)) };
}

test('wrong codes are limited by address, while right ones and members are not', async () => {
  const school = from('192.0.2.1');
  const [member, codes] = [entry(), []];
  for (let game = 0; game < 8; game++) {
    codes.push((await (await post('', game ? entry() : member, school)).json()).code);
    for (let seat = 1; seat < 3; seat++)
      assert.equal((await post(`/${codes[game]}`, entry(), school)).status, 200);
  }
  for (let guess = 0; guess < 5; guess++) assert.equal((await post('/AAAAAA', entry(), school)).status, 404);

  // Past the limit a right guess looks like a wrong one, whatever the visitor adds to the header.
  for (const code of ['AAAAAA', codes[1]]) {
    const refused = await post(`/${code}`, entry(), from('198.51.100.7, 192.0.2.1'));
    assert.deepEqual([refused.status, refused.headers.get('retry-after') > 0], [429, true]);
  }
  assert.equal((await post(`/${codes[0]}`, member, school)).status, 200);
  assert.equal((await post(`/${codes[1]}`, entry(), from('192.0.2.2'))).status, 200);
});

test('new rooms are limited, and an IPv6 network is one address', async () => {
  for (let room = 0; room < 40; room++)
    assert.equal((await post('', entry(), from(`2001:db8::${room}`))).status, 201);
  assert.equal((await post('', entry(), from('2001:db8::ffff'))).status, 429);
  assert.equal((await post('', entry(), from('2001:db8:0:1::1'))).status, 201);
});

test('bad requests are refused by name, and Colyseus’s own matchmaking is shut', async () => {
  for (const [body, status, named] of [
    ['{', 400, /JSON/],
    [{ ...entry(), secret: 'corto' }, 400, /secret/],
    [{ ...entry(), type: 'constructor' }, 400, /type/],
    [{ ...entry(), options: { seats: 9 } }, 400, /seats/],
    [{ ...entry(), padding: 'a'.repeat(17_000) }, 413, /bytes/],
  ]) {
    const response = await post('', body);
    assert.equal(response.status, status);
    assert.match((await response.json()).message, named);
  }
  assert.equal((await post('/%E0', entry())).status, 400);
  assert.equal(
    (await fetch(`${server.url}matchmake/create/room`, { method: 'POST', body: '{}' })).status,
    404,
  );
});

test('only its own pages and those of `origins` may use it', async () => {
  for (const [origin, isAllowed] of [
    [new URL(server.url).origin, true],
    ['https://colegio.example', true],
    ['http://colegio.example', false],
    ['null', false],
  ]) {
    const { status, headers } = await post('', entry(), { origin });
    assert.deepEqual(
      [status, headers.get('access-control-allow-origin')],
      isAllowed ? [201, origin] : [403, null],
    );
  }
});

test('a socket that sends too much or nonsense is closed, and no other is', async () => {
  const [ana] = await begin(server);
  const json = (value) => Buffer.from(JSON.stringify(value));
  for (const [misuse, code] of [
    [(room) => room.sendBytes('request', json({ id: 1, message: 'a'.repeat(2100) })), 1009],
    [(room) => Array.from({ length: 201 }, (_, id) => room.sendBytes('ping', json({ id }))), 1008],
    [(room) => room.send('request', { id: 1 }), 1008],
    [(room) => room.connection.send(Buffer.from([17, 0xdb, 0xff])), undefined],
    [(room) => room.sendBytes('request', Buffer.from('{')), undefined],
    [(room) => room.sendBytes('__proto__', json({})), undefined],
  ]) {
    const { room, closed } = await rawSocket();
    misuse(room);
    const closedWith = await closed;
    if (code) assert.equal(closedWith, code);
  }
  assert.equal(await ana.send({ type: 'pass' }), undefined);
});

test('a reservation opens one socket, once', async (t) => {
  t.mock.method(console, 'warn', () => {});
  const { reservation } = await (await post('', entry())).json();
  const open = (changes) => new Client(server.url).consumeSeatReservation({ ...reservation, ...changes });
  await assert.rejects(open({ sessionId: '__proto__' }));
  const room = await open();
  room.onMessage('*', () => {});
  await assert.rejects(open());
  await room.leave();
});

test('a room of a newer version is neither opened nor changed', async () => {
  server.query(`INSERT INTO rooms VALUES ('BBBBBB', 'words', 2, NULL, ?, '{"new":1}')`, Date.now() + 1e6);
  const before = server.query("SELECT * FROM rooms WHERE code = 'BBBBBB'");
  assert.equal(await refusalOf(join(server, 'BBBBBB')), 'newer-version');
  assert.deepEqual(server.query("SELECT * FROM rooms WHERE code = 'BBBBBB'"), before);
});

test('an idle room expires, and leaves no name in the files', async (t) => {
  const server = await serverFor(t, { 'words.idle': '3s', 'limit.storedRooms': 1 });
  const files = () =>
    readdirSync(server.data)
      .map((name) => readFileSync(joinPath(server.data, name), 'latin1'))
      .join();
  const player = await create(server, 2, 'Hermenegilda');
  await player.until((_, { closedBy }) => closedBy?.code === 'unknown-room');
  for (const limit = Date.now() + 60_000; files().includes('Hermenegilda'); await pause(100))
    assert.ok(Date.now() < limit);
  assert.ok(!files().includes(player.secret));

  server.query("INSERT INTO rooms VALUES ('BBBBBB', 'words', 1, NULL, ?, '{}')", Date.now() + 1e6);
  assert.equal(await refusalOf(create(server)), 'server-full');
});

test('`site` is served, but nothing hidden in it or outside it', async (t) => {
  const folder = folderWith(t, {
    'sitio/año 1/index.html': 'Hola',
    'sitio/.git/config': 'no',
    'fuera.txt': 'no',
  });
  const server = await serverFor(t, { site: joinPath(folder, 'sitio') });
  assert.equal(await (await fetch(`${server.url}año 1/`)).text(), 'Hola');
  for (const path of [
    '/.git/config',
    '/%2egit/config',
    '/../fuera.txt',
    '/%2e%2e%2ffuera.txt',
    '/%',
    '/a%00',
  ]) {
    const response = await new Promise((resolve) =>
      get({ host: '127.0.0.1', port: server.port, path }, resolve),
    );
    assert.equal(response.resume().statusCode, 404, path);
  }
});
