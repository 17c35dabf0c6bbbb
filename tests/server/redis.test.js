import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { freePort, serve } from '../hosts/programs.js';
import { folderWith } from '../support/command.js';
import {
  askEnyes,
  begin,
  comesBack,
  create,
  fromCentre,
  join,
  ONLY_ENYES,
  refusalOf,
  serverFor,
} from './games.js';
import { decideAt, startMailbox } from './mailbox.js';
import { requireProgram } from './programs.js';

const portOf = (player) => Number(new URL(player.room.connection.transport.ws.url).port);

async function twoProcesses(t) {
  requireProgram('redis-server');
  const data = folderWith(t, { 'fichas.csv': ONLY_ENYES });
  const port = await freePort();
  const startRedis = () =>
    serve('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', data], port);
  const redis = { stop: await startRedis(), start: async () => (redis.stop = await startRedis()) };
  const mailbox = await startMailbox();
  const settings = {
    ...mailbox.settings,
    'redis.url': `redis://127.0.0.1:${port}`,
    'words.tiles': joinPath(data, 'fichas.csv'),
  };
  const [first, second] = await Promise.all([1, 2].map(() => serverFor(t, settings, { data })));
  t.after(() => Promise.all([redis.stop(), mailbox.close()]));
  return { first, second, mailbox, redis };
}

test('two processes share their rooms, the expert’s links and the dictionary, and outlive each other', async (t) => {
  const { first, second, mailbox, redis } = await twoProcesses(t);
  const ana = await create(first);
  const luis = await join(second, ana.code);
  assert.deepEqual([ana, luis].map(portOf), [first.port, first.port]);
  assert.equal(await refusalOf(join(second, ana.code)), 'room-full');
  assert.equal(await refusalOf(join(second, 'AAAAAA')), 'unknown-room');

  await ana.until(({ game }) => game);
  await askEnyes(ana, 2);
  const { link } = await mailbox.next();
  assert.equal((await decideAt(link.replace(first.url, second.url), 'accept')).status, 200);
  await luis.until(({ game }) => game.board.length === 2);
  const [other] = await begin(second);
  assert.equal(await other.send({ type: 'play', tiles: fromCentre(['Ñ', 'Ñ']) }), undefined);

  const back = [luis, ana].map(comesBack);
  await first.kill();
  await back[0];
  assert.equal(portOf(luis), second.port);
  assert.equal(await luis.send({ type: 'pass' }), undefined);
  await first.start();
  assert.equal((await back[1]).game.history.length, 2);
  assert.equal(portOf(ana), second.port);

  await t.test(
    'while Redis is away a game goes on, and once Redis has forgotten it, it still has one judge',
    async () => {
      await redis.stop();
      assert.equal(await ana.send({ type: 'pass' }), undefined);
      await redis.start();
      const anaAgain = await first.enter({ type: 'words', code: ana.code, secret: ana.secret });
      assert.equal(portOf(anaAgain), first.port);

      const moved = comesBack(luis);
      const swap = { type: 'swap', letters: ['Ñ'] };
      assert.equal((await luis.send(swap)).code, 'offline');
      await moved;
      assert.equal(await luis.send(swap), undefined);
      const again = await first.enter({ type: 'words', code: ana.code, secret: ana.secret });
      assert.deepEqual(
        again.view.game.history.map(({ type }) => type),
        ['play', 'pass', 'pass', 'swap'],
      );
    },
  );
});
