import type { Flow, Run } from '../../../model/run.js';
import type { Json } from '../../../model/state.js';
import type { Dictionary } from '../../../words/dictionary/dictionary.js';
import { act, newGame } from '../../../words/game/game.js';
import type { Action, Game, SeatView } from '../../../words/game/model.js';
import { viewFor } from '../../../words/game/seat-view.js';
import { boardFromQuarter, CLASSIC_RULES } from '../../../words/rules/classic.js';
import type { Rules } from '../../../words/rules/model.js';
import { computerAction, hint } from '../../../words/solver/computer.js';
import { diagramOf } from './diagram.js';
import { MOVES, READER, type WordsLine, type WordsStep } from '../model.js';
import { placeWord } from './typed-word.js';

const RULES: Rules = {
  ...CLASSIC_RULES,
  board: boardFromQuarter([
    '3P .  .  .  2L',
    '.  2P .  3L .',
    '.  .  2L .  .',
    '.  3L .  .  .',
    '2L .  .  .  2P',
  ]),
};

const MAX_DEALS = 20;

/** The view has checked its tiles against the whole dictionary, which a replayed save must not wait for. */
const ANY_WORD = { has: () => true, isBanned: () => false };

/** One try at a challenge. All that it draws comes from the story's seed, so that a save can replay it. */
export class Challenge {
  readonly #line: WordsLine;
  readonly #run: Run;
  readonly #dictionary: Dictionary;
  #game: Game;
  #beforeRival?: SeatView;
  #turn = 1;
  /** What has happened since the last question. */
  readonly #news: string[] = [];

  constructor(line: WordsLine, run: Run, dictionary: Dictionary) {
    this.#line = line;
    this.#run = run;
    this.#dictionary = dictionary;
    this.#game = this.#deal();
  }

  /** Whether the reader won. A tie is theirs. */
  *play(): Flow<boolean> {
    const { goal, turns } = this.#line;
    let hasQuit = false;
    while (this.#turn <= turns && !this.#game.result && !hasQuit && this.#score(READER) < (goal ?? Infinity))
      hasQuit = !(yield* this.#takeTurn());
    const hasWon = !hasQuit && this.#score(READER) >= (goal ?? Math.max(this.#score(1), 1));

    const outcome = hasWon ? 'win' : 'lose';
    const next = hasWon || this.#line.lose ? 'next' : 'again';
    const choices = [{ text: `@${next}`, label: this.#run.word(`words.${next}`), minor: true }];
    const step = { ...this.#step(this.#run.word(`words.${outcome}`, this.#standing())), outcome };
    step.view = {
      ...step.view,
      result: { reason: 'agreed', subtracted: [], winners: hasWon ? [READER] : [] },
    };
    yield* this.#run.choose(() => ({ question: `@words ${outcome}`, choices, step, withoutAsides: true }));
    return hasWon;
  }

  #random = (): number => this.#run.random(0, 2 ** 32 - 1) / 2 ** 32;

  #score = (seat: number): number => this.#game.players[seat]!.score;

  /** The first rack always holds a common word. */
  #deal(): Game {
    const { rival, level } = this.#line;
    const entrants = [
      { name: this.#run.word('words.you') },
      ...(rival ? [{ name: this.#run.text(rival), level }] : []),
    ];
    for (let deals = 1; ; deals++) {
      const game = newGame(entrants, RULES, this.#random);
      if (deals === MAX_DEALS || hint(viewFor(game, READER), this.#dictionary)) return game;
    }
  }

  #standing(): string {
    const { goal, rival } = this.#line;
    return rival
      ? this.#run.word('words.against', this.#score(READER), this.#run.text(rival), this.#score(1))
      : this.#run.word('words.towards', this.#score(READER), goal!);
  }

  #step(question: string): WordsStep & Record<string, unknown> {
    const { goal, rival, turns } = this.#line;
    const view = viewFor(this.#game, READER);
    const news = this.#news.splice(0).join(' ');
    return {
      type: 'words',
      ...(news && { text: news }),
      question,
      diagram: diagramOf(view),
      view,
      ...(this.#beforeRival && { beforeRival: this.#beforeRival }),
      ...(rival ? { rival } : { goal }),
      turn: Math.min(this.#turn, turns),
      turns,
    };
  }

  /** False if the reader gives up. A move that is refused costs no turn. */
  *#takeTurn(): Flow<boolean> {
    const run = this.#run;
    const choices = MOVES.map((move) => ({ move, text: `@${move}`, label: run.word(`words.${move}Option`) }));
    const step = this.#step(run.word('words.turn', this.#turn, this.#line.turns, this.#standing()));
    this.#beforeRival = undefined;
    const answer = yield* run.choose(() => ({ question: '@words', choices, step, withoutAsides: true }));
    const { move } = answer!.choice;
    if (move === 'quit') return false;

    const action = yield* this.#actionFor(move, answer!.data);
    if (!action || !this.#act(action)) return true;
    this.#turn++;
    if (this.#line.rival && !this.#game.result) {
      this.#beforeRival = viewFor(this.#game, READER);
      this.#act(computerAction(viewFor(this.#game, 1), this.#dictionary, this.#line.level, this.#random));
    }
    return true;
  }

  /** `data` is what the reader did on the table. Without a table, the option alone must do. */
  *#actionFor(move: 'hint' | 'play' | 'swap' | 'pass', data?: Json): Flow<Action | undefined> {
    const view = viewFor(this.#game, READER);
    if (move === 'pass') return { type: 'pass' };
    if (move !== 'hint' && data) return { ...(data as object), type: move } as Action;
    const swapAll: Action = { type: 'swap', letters: view.rack.slice(0, view.bagCount) };
    if (move === 'swap') return swapAll;
    if (move === 'hint') {
      const best = hint(view, this.#dictionary);
      return best ? { type: 'play', tiles: best.tiles } : view.bagCount ? swapAll : { type: 'pass' };
    }

    const question = this.#run.word('words.which', view.rack.join(' '));
    const typed = String(yield* this.#run.ask('@word', { type: 'ask', question })).trim();
    const tiles = placeWord(view, typed, this.#dictionary);
    if (tiles) return { type: 'play', tiles };
    if (typed)
      this.#news.push(this.#run.word(this.#dictionary.has(typed) ? 'words.noRoom' : 'words.noWord', typed));
  }

  #act(action: Action): boolean {
    const { turn: seat, players } = this.#game;
    const outcome = act(this.#game, seat, action, ANY_WORD, this.#random);
    if ('error' in outcome) return false;
    this.#game = outcome.game;
    const done = outcome.game.history.at(-1)!;
    const [formed, points] = done.type === 'play' ? [done.words.join(', '), done.score] : ['', 0];
    const key = `words.${seat === READER ? 'you' : 'rival'}-${done.type}`;
    this.#news.push(this.#run.word(key, formed, points, players[seat]!.name));
    return true;
  }
}
