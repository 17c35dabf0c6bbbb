import { refuse } from '../../guion/directives.js';
import type { Parser } from '../../model/parser.js';
import type { Level } from '../../words/game/model.js';
import { keyOf, splitParts, unquote } from '../bag/declarations.js';
import type { WordsLine } from './model.js';

const MAX_TURNS = 10;
const TURNS_AGAINST_RIVAL = 4;
/** What a child may make of a turn, and what the hints alone usually do. */
const [EASY_POINTS, BEST_POINTS] = [8, 20];

const LEVELS = new Map<string, Level>([
  ['facil', 'easy'],
  ['normal', 'medium'],
  ['dificil', 'hard'],
]);

/** The number in `30`, `30 puntos` or `puntos 30`. */
function amountIn(part: string, unit: string): number | undefined {
  const [, before, after] = new RegExp(`^(?:(\\d+)${unit}s?|${unit}s?=?(\\d+))$`).exec(keyOf(part)) ?? [];
  return (before ?? after) ? Number(before ?? after) : undefined;
}

function readOption(part: string, parser: Parser): Partial<WordsLine> | undefined {
  const [, label, scene] = /^(ganar|perder) *=(.+)/i.exec(part) ?? [];
  if (label && scene) {
    const link = { ...parser.link(unquote(scene)), label: label.toLowerCase() };
    return link.label === 'ganar' ? { win: link } : { lose: link };
  }
  const level = LEVELS.get(keyOf(part).replace(/^nivel=?/, ''));
  const turns = amountIn(part, 'turno');
  return level ? { level } : turns && turns <= MAX_TURNS ? { turns } : undefined;
}

export function readChallenge(rest: string, parser: Parser): WordsLine | undefined {
  const [first = '', ...parts] = splitParts(rest);
  const goal = /^\d+$/.test(first) ? Number(first) : amountIn(first, 'punto');
  if (!first || goal === 0 || (!goal && /^-?\d|=|^turnos? +\d/i.test(first))) return refuse(parser);

  const options: Partial<WordsLine> = {};
  for (const part of parts) {
    const option = readOption(part, parser);
    if (!option || Object.keys(option)[0]! in options || (goal && option.level)) refuse(parser);
    else Object.assign(options, option);
  }
  const usual = goal ? Math.min(Math.max(Math.ceil(goal / EASY_POINTS), 3), MAX_TURNS) : TURNS_AGAINST_RIVAL;
  const { turns = usual, level = 'easy', win, lose } = options;
  if (goal && goal > turns * BEST_POINTS)
    parser.report('bad-directive.far-goal', [first, turns * BEST_POINTS]);

  return {
    kind: 'words',
    line: parser.source.line,
    ...(goal ? { goal } : { rival: parser.actor(unquote(first)).name }),
    turns,
    level,
    win,
    lose,
    links: [win, lose].filter((link) => link !== undefined),
    stops: Boolean(win),
  };
}
