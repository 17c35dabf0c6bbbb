import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  act,
  computerAction,
  decide,
  isGame,
  loadDictionary,
  newGame,
  viewFor,
} from '../../../src/words/index.ts';
import { across, seeded } from './support.js';

const dictionary = await loadDictionary({ ban: ['saco'] });

/** Ana holds CASAOZ?, which is worth 17, and Luis seven Es. */
function begun(changes) {
  const game = newGame([{ name: 'Ana' }, { name: 'Luis' }], undefined, seeded(1));
  game.players[0].rack = [...'CASAOZ?'];
  game.players[1].rack = [...'EEEEEEE'];
  return { ...game, ...changes };
}

const after = (game, ...actions) =>
  actions.reduce((now, action) => act(now, now.turn, action, dictionary, seeded(2)).game, game);
const play = (word, type = 'play') => ({ type, tiles: across(7, 7, word) });
const PASS = { type: 'pass' };

test('a play scores, refills the rack and passes the turn, and changes nothing that it was given', () => {
  const game = begun();
  const next = after(game, play('CASA'));
  assert.deepEqual(game, begun());
  assert.deepEqual(next.players[0], { name: 'Ana', score: 12, rack: [...'OZ?', ...game.bag.slice(0, 4)] });
  assert.deepEqual([next.turn, next.bag.length, next.board.length], [1, 82, 4]);
});

test('a refusal says why', () => {
  for (const [refusal, action, seat = 0, game = begun()] of [
    [{ error: 'not-your-turn' }, PASS, 1],
    [{ error: 'not-in-rack' }, play('CASAS')],
    [{ error: 'unknown-words', words: ['ZCA'] }, play('ZCA')],
    [{ error: 'banned-words', words: ['SACO'] }, play('SACO', 'ask')],
    [{ error: 'bag-too-small' }, { type: 'swap', letters: ['A', 'A'] }, 0, begun({ bag: ['E'] })],
    [{ error: 'waiting-for-expert' }, PASS, 0, after(begun(), play('ZCA', 'ask'))],
    [{ error: 'bad-action' }, { type: 'play', tiles: [null] }],
    [{ error: 'bad-action' }, null],
    [{ error: 'bad-action' }, PASS, 'length'],
  ])
    assert.deepEqual(act(game, seat, action, dictionary), refusal);
});

test('a word waits for the expert: accepted it stands, refused or withdrawn its tiles go back', () => {
  const waiting = after(begun(), play('ZCA', 'ask'));
  assert.deepEqual([waiting.pending.unknown, waiting.board], [['ZCA'], []]);
  assert.deepEqual(decide(waiting, false), begun());
  assert.deepEqual(after(waiting, { type: 'withdraw' }), begun());
  const { players, accepted, turn, pending } = decide(waiting, true);
  assert.deepEqual([players[0].score, accepted, turn, pending], [28, ['ZCA'], 1, undefined]);
  assert.equal(after(begun({ accepted }), play('ZCA')).turn, 1);
});

test('a swap draws before it returns its tiles', () => {
  const { players, bag } = after(begun({ bag: ['X'] }), { type: 'swap', letters: ['Z'] });
  assert.deepEqual([players[0].rack.join(''), bag], ['CASAO?X', ['Z']]);
});

test('the game ends in three ways, and racks are subtracted', () => {
  assert.equal(after(begun(), PASS, PASS, PASS).result, undefined);
  assert.deepEqual(after(begun(), PASS, PASS, PASS, PASS).result, {
    reason: 'passes',
    subtracted: [17, 7],
    winners: [1],
  });

  const last = begun({ bag: [] });
  last.players[0].rack = [...'CASA'];
  const over = after(last, play('CASA'));
  assert.deepEqual([over.result.reason, ...over.players.map(({ score }) => score)], ['played-out', 12, -7]);
  assert.deepEqual(act(over, 1, PASS, dictionary), { error: 'game-over' });

  const asked = after(begun(), { type: 'end' }, { type: 'end' });
  assert.equal(asked.result, undefined);
  asked.players[0].score = 10;
  assert.deepEqual(act(asked, 1, { type: 'end' }, dictionary).game.result.winners, [0, 1]);
});

test("a seat's view is the same whatever the other racks and the bag hold", () => {
  const other = begun();
  other.bag.fill('X');
  other.players[1].rack.fill('X');
  assert.deepEqual(viewFor(other, 0), viewFor(begun(), 0));
  assert.deepEqual([viewFor(other, 0).rack.join(''), viewFor(other).rack], ['CASAOZ?', []]);
});

test('whole games keep their tiles, survive JSON and end, and a higher level scores more', () => {
  const totals = { easy: 0, medium: 0, hard: 0 };
  const entrants = Object.keys(totals).map((level) => ({ name: level, level }));
  for (const seed of [1, 2, 3]) {
    const random = seeded(seed);
    let game = newGame(entrants, undefined, random);
    while (!game.result) {
      const action = computerAction(viewFor(game, game.turn), dictionary, entrants[game.turn].level, random);
      game = JSON.parse(JSON.stringify(act(game, game.turn, action, dictionary, random).game));
      assert.ok(isGame(game));
      assert.equal([...game.board, ...game.bag, ...game.players.flatMap(({ rack }) => rack)].length, 100);
    }
    for (const { level, score } of game.players) totals[level] += score;
  }
  assert.ok(totals.easy < totals.medium && totals.medium < totals.hard, JSON.stringify(totals));
});

test('a damaged or newer record is not a game', () => {
  for (const changes of [
    { version: 2 },
    { turn: 2 },
    { bag: null },
    { board: across(15, 0, 'A') },
    { rules: {} },
  ])
    assert.equal(isGame(begun(changes)), false);
});
