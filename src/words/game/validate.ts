// Checks of what comes from a network or from storage.
import { GAME_VERSION, LEVELS, MAX_PLAYERS, type Action, type Game, type Level } from './model.js';

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isLetter: Check = (value) => typeof value === 'string' && value.length <= 8;
const isWhole: Check = Number.isInteger;

const isIn =
  (min: number, max: number): Check =>
  (value) =>
    isWhole(value) && (value as number) >= min && (value as number) <= max;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check, max = Infinity): Check =>
  (value) =>
    Array.isArray(value) && value.length <= max && value.every(check);
const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, check]) => check((value as Record<string, unknown>)[name]));
/** One of several shapes, told apart by `type`. */
const oneOf =
  (shapes: Record<string, Record<string, Check>>): Check =>
  (value) =>
    Object.entries(shapes).some(([name, fields]) =>
      shaped({ type: (type) => type === name, ...fields })(value),
    );

const MAX_ACTION_TILES = 32;

const move = { tiles: listOf(shaped({ row: isWhole, column: isWhole, letter: isLetter }), MAX_ACTION_TILES) };

export const isAction = oneOf({
  play: move,
  ask: move,
  swap: { letters: listOf(isLetter, MAX_ACTION_TILES) },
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
  players: listOf(
    shaped({
      name: isText,
      level: optional((level) => LEVELS.includes(level as Level)),
      rack: listOf(isLetter),
      score: isWhole,
    }),
    MAX_PLAYERS,
  ),
});

/** Whether something that was stored is a whole game of this version. */
export function isGame(value: unknown): value is Game {
  if (!hasRulesAndPlayers(value)) return false;
  const { rules, players } = value as Game;
  const size = rules.board.length;
  const seat = isIn(0, players.length - 1);
  const tiles = listOf(shaped({ row: isIn(0, size - 1), column: isIn(0, size - 1), letter: isLetter }));
  const play = { tiles, words: listOf(isText), score: isWhole };
  const hasTheRest = shaped({
    board: tiles,
    bag: listOf(isLetter),
    turn: seat,
    history: listOf(oneOf({ play: { seat, ...play }, swap: { seat, count: isWhole }, pass: { seat } })),
    accepted: listOf(isText),
    pending: optional(shaped({ ...play, unknown: listOf(isText) })),
    wantToEnd: listOf(seat),
    result: optional(shaped({ reason: isText, subtracted: listOf(isWhole), winners: listOf(seat) })),
  });
  return size > 0 && rules.board.every((row) => row.length === size) && hasTheRest(value);
}
