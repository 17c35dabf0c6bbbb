import type { RoomLink } from '../../../online/room-link.js';
import type { WordsMessage, WordsView } from '../../../online/words-protocol.js';
import type { Connection } from '../../../word-table/connection.js';
import type { Dictionary } from '../../../words/dictionary/dictionary.js';
import type { Action, Play, Refusal, SeatView } from '../../../words/game/model.js';
import { hint } from '../../../words/solver/computer.js';

export type WordsLink = RoomLink<WordsView, WordsMessage>;

/** These say nothing about the play. */
const FAILURES = ['offline', 'server-error', 'bad-request'];

/** A game that the server judges. */
export class OnlineConnection implements Connection {
  readonly hasExpert = true;
  readonly #link: WordsLink;
  readonly #dictionary: () => Dictionary | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(link: WordsLink, dictionary: () => Dictionary | undefined) {
    this.#link = link;
    this.#dictionary = dictionary;
  }

  get view(): SeatView {
    return this.#link.view.game!;
  }

  /** With no expert to mail, the game's creator decides. */
  get decide(): Connection['decide'] {
    const { expert, seat } = this.#link.view;
    if (expert !== 'creator' || seat !== 0) return undefined;
    return (isAccepted) =>
      void this.#link.send({ type: 'decide', words: this.view.pending!.unknown, isAccepted });
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Call it when the link has a new view. */
  refresh(): void {
    for (const listener of this.#listeners) listener();
  }

  async send(action: Action): Promise<Refusal | undefined> {
    let refused = await this.#link.send(action);
    // A mail can fail so soon that no view ever showed the question.
    if (action.type === 'ask' && this.#link.view.unanswered) refused ??= { code: this.#link.view.unanswered };
    if (refused && FAILURES.includes(refused.code)) throw new Error(refused.code);
    return refused && ({ error: refused.code, words: refused.words ?? undefined } as Refusal);
  }

  hint(): Play | undefined {
    const dictionary = this.#dictionary();
    if (!dictionary) return;
    const isBanned = (word: string): boolean =>
      this.#link.view.banned.includes(word) || dictionary.isBanned(word);
    return hint(this.view, { ...dictionary, isBanned });
  }
}
