import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../server/src/refusal.ts';
import { readRequest } from '../../server/src/rooms/read-request.ts';
import { readProperties, readSettings } from '../../server/src/settings/read.ts';
import { migrate } from '../../server/src/storage/database.ts';
import { StartupError } from '../../server/src/terminal.ts';
import { wordsRoom } from '../../server/src/words/room.ts';
import { hint, isGame, loadDictionary, viewFor } from '../../src/words/index.ts';
import { mutateBytes, mutateData, mutateText, saved } from './mutate.js';

const MEMBERS = ['a', 'b', 'c'];
const CONTEXT = { code: 'BBBBBB', connected: new Set(MEMBERS) };
const EXAMPLE = readFileSync('server/server.example.properties', 'utf8').replace(
  /^#(?=\w)(?!.*\.(pem|csv|txt)$)/gm,
  '',
);

function openRoomType() {
  const database = new Sqlite(':memory:');
  migrate(database);
  return wordsRoom({ database, settings: readSettings(undefined, {}) });
}

let room;

/** What a page might send now. */
function plausibleMessage(game, dictionary, random) {
  const rack = game.players[game.turn].rack;
  const tiles = hint(viewFor(game, game.turn), dictionary)?.tiles ?? [];
  const jumbled = tiles.map((tile, at) => ({
    ...tile,
    ...tiles.at(-1 - at),
    row: tile.row,
    column: tile.column,
  }));
  return random.pick([
    { type: 'play', tiles },
    { type: 'ask', tiles: jumbled },
    { type: 'swap', letters: rack.slice(random.below(7)) },
    { type: 'decide', words: [...(game.pending?.unknown ?? ['SOL'])], isAccepted: random.chance(2) },
    { type: random.pick(['pass', 'withdraw', 'end', 'leave']) },
  ]);
}

function unlessRefused(change) {
  try {
    return change();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A game's messages, half of them damaged. Each is refused or leaves a whole game, with all its tiles. */
export const messages = {
  make(random) {
    const options = { name: 'Ana', seats: 3 };
    if (random.chance(2)) mutateData(options, random);
    return JSON.stringify(options);
  },
  async check(input, random) {
    const dictionary = await loadDictionary();
    room ??= openRoomType();
    let data = room.create('a', { seats: 3 });
    unlessRefused(() => room.view(room.create('a', JSON.parse(input)), 'a', CONTEXT));
    for (const member of ['b', 'c'])
      data = unlessRefused(() => room.admit(data, member, JSON.parse(input))) ?? room.admit(data, member, {});

    for (let count = 0; count < 40; count++) {
      const sent = { id: count, message: plausibleMessage(data.game, dictionary, random) };
      if (random.chance(2)) mutateData(sent, random);
      const bytes = Buffer.from(JSON.stringify(sent));
      const request = readRequest(Buffer.from(random.chance(8) ? mutateBytes(bytes, random) : bytes));
      if (!request) continue;
      const member = random.chance(3) ? random.pick(MEMBERS) : MEMBERS[data.game.turn];
      data = JSON.parse(
        JSON.stringify(unlessRefused(() => room.receive(data, member, request.message, CONTEXT)) ?? data),
      );

      const { game, question } = data;
      assert.ok(isGame(game));
      assert.equal([game.bag, game.board, ...game.players.map(({ rack }) => rack)].flat().length, 100);
      assert.equal(Boolean(question), Boolean(game.pending));
      assert.equal(room.view(data, member, CONTEXT).game.bag, undefined);
    }
  },
};

export const properties = {
  make: (random) =>
    saved(mutateText(EXAMPLE, 'a\\\n\\u00\n=\n__proto__ = "\nsite = C:\\new', random), random),
  check(input) {
    try {
      readProperties(input, 'server.properties');
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
    }
  },
};
