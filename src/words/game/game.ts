// A game's transitions. None changes the game that it is given.
import type { Dictionary } from '../dictionary/dictionary.js';
import { CLASSIC_RULES } from '../rules/classic.js';
import { judge, spellTile } from '../rules/judge.js';
import { pointsOf, rackLetter, spell, tileLetter, type Rules, type Tile } from '../rules/model.js';
import { allTiles, secureRandom, shuffled, without } from './bag.js';
import {
  GAME_VERSION,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  type Action,
  type Entrant,
  type Game,
  type Play,
  type Random,
  type Refusal,
  type Result,
  type Turn,
} from './model.js';
import { isAction } from './validate.js';

export type WordChecker = Pick<Dictionary, 'has' | 'isBanned'>;

export type Outcome = { game: Game } | Refusal;

export function newGame(entrants: Entrant[], rules: Rules = CLASSIC_RULES, random = secureRandom): Game {
  if (!entrants.length || entrants.length > MAX_PLAYERS)
    throw new RangeError(`A game has from 1 to ${MAX_PLAYERS} players, not ${entrants.length}.`);
  const bag = shuffled(allTiles(rules), random);
  const players = entrants.map(({ name, level }) => ({
    name: [...name.trim()].slice(0, MAX_NAME_LENGTH).join(''),
    ...(level && { level }),
    rack: bag.splice(0, rules.rackSize),
    score: 0,
  }));
  const beginning = { board: [], turn: 0, history: [], accepted: [], wantToEnd: [] };
  return { version: GAME_VERSION, rules, players, bag, ...beginning };
}

function withoutPending(game: Game): Game {
  const copy = { ...game };
  delete copy.pending;
  return copy;
}

/** Ends the game now: each rack is subtracted, and the highest score wins. */
export function endGame(game: Game, reason: Result['reason'] = 'agreed'): Game {
  if (game.result) return game;
  const subtracted = game.players.map(({ rack }) =>
    rack.reduce((sum, letter) => sum + pointsOf(game.rules, letter), 0),
  );
  const players = game.players.map((player, seat) => ({
    ...player,
    score: player.score - subtracted[seat]!,
  }));
  const best = Math.max(...players.map(({ score }) => score));
  const winners = players.flatMap(({ score }, seat) => (score === best ? seat : []));
  return { ...withoutPending(game), players, result: { reason, subtracted, winners } };
}

const nextTurn = (game: Game, done: Turn): Game => ({
  ...game,
  history: [...game.history, done],
  turn: (game.turn + 1) % game.players.length,
});

/** The seat in turn keeps these letters, fills its rack from the bag and earns these points. */
function refill(game: Game, kept: string[], points: number): Game {
  const missing = game.rules.rackSize - kept.length;
  const rack = [...kept, ...game.bag.slice(0, missing)];
  const players = game.players.map((player, seat) =>
    seat === game.turn ? { ...player, rack, score: player.score + points } : player,
  );
  return { ...game, players, bag: game.bag.slice(missing) };
}

const rackInTurn = (game: Game): string[] => game.players[game.turn]!.rack;

function commit(game: Game, { tiles, words, score }: Play): Game {
  const played = refill(game, without(rackInTurn(game), tiles.map(rackLetter))!, score);
  const next = nextTurn(
    { ...played, board: [...game.board, ...tiles], wantToEnd: [] },
    { seat: game.turn, type: 'play', tiles, words, score },
  );
  return rackInTurn(played).length ? next : endGame(next, 'played-out');
}

function play(game: Game, move: Tile[], mayAsk: boolean, dictionary: WordChecker): Outcome {
  const verdict = judge(game.board, move, game.rules);
  if ('error' in verdict) return verdict;
  const tiles = move.map((tile) => spellTile(tile, game.rules));
  if (!without(rackInTurn(game), tiles.map(rackLetter))) return { error: 'not-in-rack' };

  const words = [...new Set(verdict.words.map(spell))];
  const banned = words.filter((word) => dictionary.isBanned(word));
  if (banned.length) return { error: 'banned-words', words: banned };
  const unknown = words.filter((word) => !dictionary.has(word) && !game.accepted.includes(word));
  if (!unknown.length) return { game: commit(game, { tiles, ...verdict }) };
  if (!mayAsk) return { error: 'unknown-words', words: unknown };
  return { game: { ...game, pending: { tiles, ...verdict, unknown } } };
}

function swap(game: Game, letters: string[], random: Random): Outcome {
  if (!letters.length) return { error: 'empty' };
  const kept = without(rackInTurn(game), letters);
  if (!kept) return { error: 'not-in-rack' };
  if (letters.length > game.bag.length) return { error: 'bag-too-small' };
  const drawn = refill(game, kept, 0);
  const bag = shuffled([...drawn.bag, ...letters], random);
  return { game: nextTurn({ ...drawn, bag }, { seat: game.turn, type: 'swap', count: letters.length }) };
}

function pass(game: Game): Game {
  const next = nextTurn(game, { seat: game.turn, type: 'pass' });
  const needed = 2 * game.players.length;
  const passes = next.history.slice(-needed).filter(({ type }) => type === 'pass').length;
  return passes === needed ? endGame(next, 'passes') : next;
}

/** The game ends once every person has asked. The computer always agrees. */
function askToEnd(game: Game, seat: number): Game {
  const wantToEnd = [...new Set([...game.wantToEnd, seat])];
  const isAgreed = game.players.every(({ level }, other) => level || wantToEnd.includes(other));
  return isAgreed ? endGame(game) : { ...game, wantToEnd };
}

/** The game after a seat's action, or why it is refused. The action may come unchecked from a network. */
export function act(
  game: Game,
  seat: number,
  action: Action,
  dictionary: WordChecker,
  random = secureRandom,
): Outcome {
  if (!isAction(action) || !Number.isInteger(seat) || !game.players[seat]) return { error: 'bad-action' };
  if (game.result) return { error: 'game-over' };
  if (action.type === 'end') return { game: askToEnd(game, seat) };
  if (seat !== game.turn) return { error: 'not-your-turn' };
  if (action.type === 'withdraw') return { game: withoutPending(game) };
  if (game.pending) return { error: 'waiting-for-expert' };
  if (action.type === 'play' || action.type === 'ask')
    return play(game, action.tiles, action.type === 'ask', dictionary);
  if (action.type === 'swap')
    return swap(
      game,
      action.letters.map((letter) => tileLetter(game.rules, letter)),
      random,
    );
  return { game: pass(game) };
}

/** The expert's answer. If it is no, the player has the tiles back and is still in turn. */
export function decide(game: Game, isAccepted: boolean): Game {
  const { pending } = game;
  const rest = withoutPending(game);
  if (!pending || !isAccepted) return rest;
  return commit({ ...rest, accepted: [...game.accepted, ...pending.unknown] }, pending);
}
