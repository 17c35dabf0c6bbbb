// Games of Palabras through the real server, played as a page would.
import { hint, loadDictionary } from '../../src/words/index.ts';
import { startCuentoServer } from '../support/cuento-server.js';

export const dictionary = await loadDictionary();

export const create = (server, seats = 2, name = 'Ana') =>
  server.enter({ type: 'words', options: { name, seats } });

export const join = (server, code, name = 'Luis') => server.enter({ type: 'words', code, options: { name } });

/** The players of a game that has begun. */
export async function begin(server, seats = 2) {
  const players = [await create(server, seats)];
  while (players.length < seats)
    players.push(await join(server, players[0].code, `Jugador ${players.length}`));
  for (const player of players) await player.until(({ game }) => game);
  return players;
}

/** The best play of common words, or a pass. */
export function nextAction({ game }) {
  const play = hint(game, dictionary);
  return play ? { type: 'play', tiles: play.tiles } : { type: 'pass' };
}

export const fromCentre = (letters) => letters.map((letter, at) => ({ row: 7, column: 7 + at, letter }));

/** Five tiles of a rack, in an order that is no word. */
export function nonsenseFrom(rack) {
  const letters = rack.filter((letter) => letter !== '?').sort();
  return [letters.slice(0, 5), letters.reverse().slice(0, 5)].find((word) => !dictionary.has(word.join('')));
}

/** With these tiles, every rack is seven Ñ, and every play needs the expert. */
export const ONLY_ENYES = 'letra,puntos,cantidad\nÑ,1,60\n';

export const askEnyes = (player, count) =>
  player.send({ type: 'ask', tiles: fromCentre([...'Ñ'.repeat(count)]) });

export const refusalOf = (entering) =>
  entering.then(
    () => 'admitted',
    (error) => error.refused.code,
  );

/** Waits until a player's link has been lost and has come back. Call it before the server goes. */
export async function comesBack(player) {
  await player.until((_, { status }) => status === 'reconnecting');
  return player.until((_, { status }) => status === 'online');
}

/** Starts a server for one test. */
export async function serverFor(t, settings, options) {
  const server = await startCuentoServer(settings, options);
  t.after(() => server.close());
  return server;
}
