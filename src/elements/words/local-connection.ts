import type { Connection } from '../../word-table/connection.js';
import type { Dictionary } from '../../words/dictionary/dictionary.js';
import { act, decide, endGame } from '../../words/game/game.js';
import type { Action, Game, Play, Refusal, SeatView } from '../../words/game/model.js';
import { viewFor } from '../../words/game/seat-view.js';
import { computerAction, hint } from '../../words/solver/computer.js';

/** Long enough to see one's own play land before the computer answers it. */
const THINKING_MS = 1100;

/** A game judged in this page. The screen belongs to the person in turn, or to the last one who was. */
export class LocalConnection implements Connection {
  readonly hasExpert = true;
  readonly isShared: boolean;
  view: SeatView;
  readonly #dictionary: Dictionary;
  readonly #save: (game: Game) => void;
  readonly #listeners = new Set<() => void>();
  #game: Game;
  #thinking?: ReturnType<typeof setTimeout>;

  constructor(game: Game, dictionary: Dictionary, save: (game: Game) => void) {
    this.#game = game;
    this.#dictionary = dictionary;
    this.#save = save;
    this.isShared = game.players.filter(({ level }) => !level).length > 1;
    this.view = this.#viewAfter(game.players.findIndex(({ level }) => !level));
  }

  /** The computer plays only while somebody is watching. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#think();
    return () => {
      this.#listeners.delete(listener);
      this.#think();
    };
  }

  async send(action: Action): Promise<Refusal | undefined> {
    // Everybody is at this screen, so one press speaks for them all.
    if (action.type === 'end') return void this.#advance(endGame(this.#game));
    return this.#act(this.view.seat!, action);
  }

  hint(): Play | undefined {
    return hint(this.view, this.#dictionary);
  }

  decide(isAccepted: boolean): void {
    this.#advance(decide(this.#game, isAccepted));
  }

  #act(seat: number, action: Action): Refusal | undefined {
    const outcome = act(this.#game, seat, action, this.#dictionary);
    if ('error' in outcome) return outcome;
    this.#advance(outcome.game);
  }

  #advance(game: Game): void {
    this.#game = game;
    this.view = this.#viewAfter(this.view.seat!);
    this.#save(game);
    this.#think();
    for (const listener of this.#listeners) listener();
  }

  #viewAfter(lastSeat: number): SeatView {
    const { players, turn, result } = this.#game;
    return viewFor(this.#game, result || players[turn]!.level ? lastSeat : turn);
  }

  #think(): void {
    clearTimeout(this.#thinking);
    const { players, turn, result } = this.#game;
    const { level } = players[turn]!;
    if (!level || result || !this.#listeners.size) return;
    this.#thinking = setTimeout(
      () => this.#act(turn, computerAction(viewFor(this.#game, turn), this.#dictionary, level)),
      THINKING_MS,
    );
  }
}
