// Checks of what comes from a network or from storage.
import { listOf, maybe, shaped, text, type Check } from '../../model/checks.js';
import { GAME_VERSION, LEVELS, MAX_PLAYERS, type Action, type Game, type Level } from './model.js';

const isLetter: Check = (value) => typeof value === 'string' && value.length <= 8;
const isWhole: Check = Number.isInteger;

const isIn =
  (min: number, max: number): Check =>
  (value) =>
    isWhole(value) && (value as number) >= min && (value as number) <= max;
const upTo =
  (max: number, check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.length <= max && value.every(check);
/** One of several shapes, told apart by `type`. */
const oneOf =
  (shapes: Record<string, Record<string, Check>>): Check =>
  (value) =>
    Object.entries(shapes).some(([name, fields]) =>
      shaped({ type: (type) => type === name, ...fields })(value),
    );

const MAX_ACTION_TILES = 32;

const move = { tiles: upTo(MAX_ACTION_TILES, shaped({ row: isWhole, column: isWhole, letter: isLetter })) };

export const isAction = oneOf({
  play: move,
  ask: move,
  swap: { letters: upTo(MAX_ACTION_TILES, isLetter) },
  pass: {},
  withdraw: {},
  end: {},
}) as (value: unknown) => value is Action;

const hasRulesAndPlayers = shaped({
  version: (version) => version === GAME_VERSION,
  rules: shaped({
    tiles: listOf(shaped({ letter: isLetter, points: isWhole, count: isWhole })),
    board: listOf(listOf((square) => typeof square === 'string' && /^(\.|\d[LP])$/.test(square))),
    rackSize: isIn(1, MAX_ACTION_TILES),
    bonus: isWhole,
  }),
  players: upTo(
    MAX_PLAYERS,
    shaped({
      name: text,
      level: maybe((level) => LEVELS.includes(level as Level)),
      rack: listOf(isLetter),
      score: isWhole,
    }),
  ),
});

/** Whether something that was stored is a whole game of this version. */
export function isGame(value: unknown): value is Game {
  if (!hasRulesAndPlayers(value)) return false;
  const { rules, players } = value as Game;
  const size = rules.board.length;
  const seat = isIn(0, players.length - 1);
  const tiles = listOf(shaped({ row: isIn(0, size - 1), column: isIn(0, size - 1), letter: isLetter }));
  const play = { tiles, words: listOf(text), score: isWhole };
  const hasTheRest = shaped({
    board: tiles,
    bag: listOf(isLetter),
    turn: seat,
    history: listOf(oneOf({ play: { seat, ...play }, swap: { seat, count: isWhole }, pass: { seat } })),
    accepted: listOf(text),
    pending: maybe(shaped({ ...play, unknown: listOf(text) })),
    wantToEnd: listOf(seat),
    result: maybe(shaped({ reason: text, subtracted: listOf(isWhole), winners: listOf(seat) })),
  });
  return size > 0 && rules.board.every((row) => row.length === size) && hasTheRest(value);
}
