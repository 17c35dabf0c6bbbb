import { unlessStalled } from '../../../../files/patience.js';
import type { Json } from '../../../../model/state.js';
import type { Connection, TableRefusal } from '../../../../word-table/connection.js';
import { COMMON } from '../../../../words/dictionary/common.js';
import { openDictionary } from '../../../../words/dictionary/dictionary.js';
import { loadDictionary } from '../../../../words/dictionary/load.js';
import type { Action, Play, SeatView } from '../../../../words/game/model.js';
import { judge } from '../../../../words/rules/judge.js';
import { hint } from '../../../../words/solver/computer.js';
import { MOVES, type WordsStep } from '../../model.js';

/** Long enough to see one's own play land before the rival answers it. */
const THINKING_MS = 1100;

const common = openDictionary({ all: COMMON, common: COMMON });

/** A game that the story's rules judge: each step is shown, and each action answers its question. */
export class StoryConnection implements Connection {
  view: SeatView;
  step: WordsStep;
  readonly #answer: (option: number, data?: Json) => void;
  #listener?: () => void;
  #thinking?: ReturnType<typeof setTimeout>;

  constructor(step: WordsStep, answer: (option: number, data?: Json) => void) {
    this.step = step;
    this.view = step.view;
    this.#answer = answer;
    // It comes while the reader looks at the tiles. If it fails, the first rare word asks again.
    loadDictionary().catch(() => {});
  }

  /** The rival's answer is still to be shown. */
  get isThinking(): boolean {
    return this.view !== this.step.view;
  }

  /** The step that follows the one on show. */
  show(step: WordsStep): void {
    const reveal = (view: SeatView): void => {
      this.view = view;
      this.#listener?.();
    };
    this.step = step;
    clearTimeout(this.#thinking);
    reveal(step.beforeRival ?? step.view);
    if (step.beforeRival) this.#thinking = setTimeout(reveal, THINKING_MS, step.view);
  }

  subscribe(listener: () => void): () => void {
    this.#listener = listener;
    return () => {
      this.#listener = undefined;
      clearTimeout(this.#thinking);
    };
  }

  hint(): Play | undefined {
    return hint(this.view, common);
  }

  async send(action: Action): Promise<TableRefusal | undefined> {
    const { step } = this;
    if (action.type === 'play') {
      const verdict = judge(this.view.board, action.tiles, this.view.rules);
      if ('error' in verdict) return verdict;
      const dictionary = verdict.words.every(common.has)
        ? common
        : await unlessStalled(loadDictionary()).catch(() => undefined);
      if (!dictionary) return { error: 'no-dictionary' };
      const unknown = [...new Set(verdict.words)].filter((word) => !dictionary.has(word));
      if (unknown.length) return { error: 'unknown-words', words: unknown };
    }
    if (action.type === 'swap' && action.letters.length > this.view.bagCount)
      return { error: 'bag-too-small' };
    // The reader may have gone back while the dictionary came.
    if (step !== this.step || !this.#listener) return;
    const { type, ...data } = action;
    const option = (MOVES as readonly string[]).indexOf(type === 'end' ? 'quit' : type);
    this.#answer(option, type === 'play' || type === 'swap' ? (data as Json) : undefined);
  }
}
