import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { freePort, serve } from '../hosts/programs.js';
import { folderWith } from '../support/command.js';
import { closeRound, DECISION, joinClass, keptAnswers, openClass, QUIZ, vote } from './classes.js';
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

test('a class enters through two processes, and keeps its votes, its lock and its removals when one dies', async (t) => {
  const { first, second } = await twoProcesses(t);
  const { teacher } = await openClass(first);
  const { code } = teacher;
  const pupils = await Promise.all([first, second, second].map((server) => joinClass(server, code, 'Ana')));
  const [ana, namesake, third] = ['Ana', 'Ana (2)', 'Ana (3)'].map((name) =>
    pupils.find(({ view }) => view.name === name),
  );
  await teacher.send({ type: 'remove', pupil: 3 });
  await third.until((_, link) => link.closedBy);
  await teacher.send({ type: 'lock', isLocked: true });
  assert.equal(await refusalOf(joinClass(second, code, 'Luis')), 'class-locked');
  await teacher.send({ type: 'ask', question: QUIZ });
  assert.equal(await vote(ana, 1), undefined);

  // As after a reload, by a balancer that leaves the dead process out.
  await first.kill();
  const comeBack = ({ secret }) => second.enter({ type: 'class', code, secret });
  const [teacherAgain, namesakeAgain] = await Promise.all([teacher, namesake].map(comeBack));
  assert.equal(await refusalOf(comeBack(third)), 'not-a-member');
  assert.equal(await vote(namesakeAgain, 0), undefined);
  await closeRound(teacherAgain);
  assert.deepEqual(keptAnswers(teacherAgain), ['tabla: Ana (2) ✗54', 'tabla: Ana ✓56']);

  await first.start();
  await teacher.until(({ round }, link) => link.status === 'online' && round.state === 'closed');
  assert.equal(portOf(teacher), second.port);
  await teacher.send({ type: 'ask', question: DECISION });
  await ana.until(({ round }) => round.text === DECISION.text);
  await teacher.send({ type: 'end' });
  assert.equal(await refusalOf(joinClass(first, code, 'Luis')), 'unknown-room');
  assert.deepEqual(first.query('SELECT code FROM rooms'), []);
});
