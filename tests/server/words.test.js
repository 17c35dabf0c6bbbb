import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { hearEvent, nextAlarm } from '../../server/src/words/turns.ts';
import { judge } from '../../src/words/index.ts';
import { folderWith } from '../support/command.js';
import { useCuentoServer } from '../support/cuento-server.js';
import {
  askEnyes,
  begin,
  comesBack,
  create,
  fromCentre,
  join,
  nextAction,
  nonsenseFrom,
  ONLY_ENYES,
  refusalOf,
  serverFor,
} from './games.js';

const server = useCuentoServer();

const storedGame = (server, code) =>
  JSON.parse(server.query('SELECT data FROM rooms WHERE code = ?', code)[0].data).game;

test('a game is for 2, 3 or 4, begins with its last player, and tells full from unknown', async () => {
  for (const seats of [1, 5, '2', null]) assert.equal(await refusalOf(create(server, seats)), 'bad-request');
  const ana = await create(server, 3);
  assert.match(ana.code, /^[A-Z\d]{6}$/);
  assert.equal((await ana.send({ type: 'pass' })).code, 'not-begun');

  const rush = await Promise.all([1, 2, 3, 4].map((n) => refusalOf(join(server, ana.code, `Jugador ${n}`))));
  assert.deepEqual(rush.sort(), ['admitted', 'admitted', 'room-full', 'room-full']);
  assert.equal((await ana.until(({ game }) => game)).game.players.length, 3);
  assert.equal(await refusalOf(join(server, 'AAAAAA')), 'unknown-room');
  assert.equal(await refusalOf(server.enter({ type: 'words', code: ana.code })), 'not-a-member');
});

test('names stay text on one line, may be left out, and are told apart', async () => {
  const first = await create(server, 4, ' <i>\'\u202e\u0007Ana\n"; --');
  for (const name of ['a'.repeat(21), 7, '\u200b'])
    assert.equal(await refusalOf(join(server, first.code, name)), 'bad-request');
  for (const name of ['', 'Eva', 'Eva']) await join(server, first.code, name);
  const { game } = await first.until(({ game }) => game);
  assert.deepEqual(
    game.players.map(({ name }) => name),
    ['<i>\'Ana "; --', 'Rana', 'Eva', 'Eva 2'],
  );
});

test('leaving before the game frees the seat, and the last to leave takes the room', async () => {
  const ana = await create(server, 3);
  const luis = await join(server, ana.code);
  assert.equal(await ana.send({ type: 'leave' }), undefined);
  assert.deepEqual((await luis.until(({ people }) => people.length === 1)).seat, 0);
  await ana.until((_, { closedBy }) => closedBy?.code === 'not-a-member');
  assert.equal(await luis.send({ type: 'leave' }), undefined);
  assert.equal(await refusalOf(join(server, ana.code)), 'unknown-room');
});

test('the server judges, and believes no score, turn or tile that a page claims', async () => {
  const [ana, luis] = await begin(server);
  const { rack, rules } = ana.view.game;
  const nonsense = nonsenseFrom(rack);
  const lacking = rules.tiles.find(({ letter }) => letter !== '?' && !rack.includes(letter)).letter;
  const before = storedGame(server, ana.code);
  for (const [player, message, code] of [
    [luis, { type: 'pass', seat: 0 }, 'not-your-turn'],
    [ana, { type: 'play', tiles: fromCentre([lacking, lacking]) }, 'not-in-rack'],
    [ana, { type: 'play', tiles: fromCentre(nonsense).slice(1) }, 'off-centre'],
    [ana, { type: 'play', tiles: fromCentre(nonsense), score: 99 }, 'unknown-words'],
    [ana, { type: 'play', tiles: 'SOL' }, 'bad-action'],
    [ana, null, 'bad-request'],
    [ana, { type: 'leave' }, 'already-begun'],
    [ana, { type: 'decide', words: ['SOL'], isAccepted: true }, 'no-question'],
  ])
    assert.equal((await player.send(message))?.code, code);
  assert.deepEqual(storedGame(server, ana.code), before);
});

test('through a whole game, every board follows and nobody is sent a secret', async () => {
  const players = await begin(server, 4);
  for (let turns = 0; !players[0].view.game.result;) {
    const player = players[turns % 4];
    const { board, rules } = player.view.game;
    const action = nextAction(player.view);
    assert.equal(await player.send({ ...action, score: 999 }), undefined);
    turns++;
    const game = storedGame(server, player.code);
    if (action.tiles) assert.equal(game.history.at(-1).score, judge(board, action.tiles, rules).score);
    for (const [seat, other] of players.entries()) {
      const view = await other.until(({ game }) => game.history.length === turns);
      assert.deepEqual([view.game.board, view.game.rack], [game.board, game.players[seat].rack]);
    }
  }
  const members = JSON.parse(
    server.query('SELECT data FROM rooms WHERE code = ?', players[0].code)[0].data,
  ).people;
  for (const view of players.flatMap(({ views }) => views)) {
    const lists = new Set();
    const text = JSON.stringify(
      view,
      (key, value) => (
        Array.isArray(value) && typeof value[0] === 'string' && lists.add(key.replace(/\d+/, 'row')),
        value
      ),
    );
    assert.deepEqual(
      [...lists].filter((key) => !['rack', 'words', 'row'].includes(key)),
      [],
    );
    assert.ok(text.split('"rack"').length <= 2);
    assert.ok(!members.some(({ member }) => text.includes(member)));
  }
});

test('a seat comes back to its secret, and the others see who is away', async () => {
  const [ana, luis] = await begin(server);
  luis.close();
  await ana.until(({ people }) => !people[1].isConnected);
  const back = await server.enter({ type: 'words', code: ana.code, secret: luis.secret });
  assert.deepEqual([back.view.seat, back.view.game.rack], [1, luis.view.game.rack]);
  await ana.until(({ people }) => people[1].isConnected);

  await ana.send({ type: 'end' });
  assert.equal(ana.view.game.result, undefined);
  await back.send({ type: 'end' });
  assert.equal(back.view.game.result.reason, 'agreed');
});

test('an acknowledged turn and a half-filled room survive kill -9', async (t) => {
  const server = await serverFor(t);
  const [ana, luis] = await begin(server);
  const waiting = await create(server);
  const back = [ana, luis].map(comesBack);
  assert.equal(await ana.send(nextAction(ana.view)), undefined);
  const { game } = ana.view;
  await server.kill();
  assert.equal((await luis.send({ type: 'pass' })).code, 'offline');
  await server.start();
  assert.deepEqual((await Promise.all(back))[0].game, game);
  assert.equal(await luis.send(nextAction(luis.view)), undefined);
  await ana.until(({ game }) => game.history.length === 2);
  assert.equal((await join(server, waiting.code)).view.game.players[0].name, 'Ana');
});

test('a page notices a network that has gone silent, comes back, and sends nothing twice', async (t) => {
  const server = await serverFor(t);
  const [ana] = await begin(server);
  const back = comesBack(ana);
  server.run.child.kill('SIGSTOP');
  assert.equal((await ana.send({ type: 'pass' })).code, 'offline');
  server.run.child.kill('SIGCONT');
  assert.equal((await back).seat, 0);
  assert.equal((await ana.until(({ game }) => game.history.length)).game.turn, 1);
});

test('a player who has gone for good does not keep the others from ending the game', async () => {
  for (const isAway of [true, false]) {
    const [ana, luis] = await begin(server);
    await ana.send({ type: 'end' });
    const { endsAt, ...data } = JSON.parse(
      server.query('SELECT data FROM rooms WHERE code = ?', ana.code)[0].data,
    );
    assert.ok(endsAt > Date.now() - 60_000);
    const connected = new Set(data.people.slice(0, isAway ? 1 : 2).map(({ member }) => member));
    const { event } = nextAlarm({ ...data, endsAt });
    const after = hearEvent({ ...data, endsAt }, event, { connected });
    assert.deepEqual(
      [after.game.result?.reason, nextAlarm(after)],
      [isAway ? 'agreed' : undefined, undefined],
    );
    luis.close();
  }
});

test('with no mail the creator decides, and a teacher’s files rule every game', async (t) => {
  const folder = folderWith(t, { 'fichas.csv': ONLY_ENYES, 'valen.txt': 'ñññññ', 'no.txt': 'ÑÑÑÑ\nsol' });
  const [tiles, add, ban] = ['fichas.csv', 'valen.txt', 'no.txt'].map((name) => joinPath(folder, name));
  const server = await serverFor(t, { 'words.tiles': tiles, 'words.add': add, 'words.ban': ban });
  const [ana, luis] = await begin(server);
  assert.deepEqual([ana.view.expert, ana.view.banned], ['creator', ['SOL']]);
  await ana.send({ type: 'pass' });
  assert.equal((await askEnyes(luis, 4)).code, 'banned-words');
  await askEnyes(luis, 3);
  const accept = (word) => ({ type: 'decide', words: [word], isAccepted: true });
  assert.equal((await luis.send(accept('ÑÑÑ'))).code, 'not-the-expert');
  assert.equal((await ana.send(accept('ÑÑ'))).code, 'no-question');
  assert.equal(await ana.send(accept('ÑÑÑ')), undefined);
  assert.equal(ana.view.game.players[1].score, 6);

  for (const word of ['ÑÑÑ', 'ÑÑÑÑÑ']) {
    const [first] = await begin(server);
    assert.equal(await first.send({ type: 'play', tiles: fromCentre([...word]) }), undefined);
  }
});
