import type { Json } from '../../../../model/state.js';
import type { Sheet, ViewContext } from '../../../../stage/feature-view.js';
import { TableStore } from '../../../../word-table/store.js';
import { Table } from '../../../../word-table/table.js';
import type { WordsStep } from '../../model.js';
import { challengeView } from './challenge-view.js';
import { StoryConnection } from './story-connection.js';

/** The table of a challenge, over the whole player. It opens at a challenge's question and closes after the last. */
export class ChallengeSheet implements Sheet {
  readonly fills = true;
  #context!: ViewContext;
  #game?: { connection: StoryConnection; table: Table; stopFollowing(): void };
  /** The next step comes from a move on this table, and not from going back or from another try. */
  #hasMoved = false;

  title(): string {
    return this.#context.word('words.title');
  }

  render(): unknown {
    return this.#game && challengeView(this.#context, this.#game.connection, this.#game.table);
  }

  updated(context: ViewContext): void {
    this.#context = context;
    const step = context.step.type === 'words' ? (context.step as WordsStep) : undefined;
    const game = this.#game;
    if (step === game?.connection.step) return game?.table.rendered(context.root);

    if (step && game && this.#hasMoved) game.connection.show(step);
    else {
      this.stop();
      if (step) this.#begin(step);
      // The player's other parts have yet to see the render that has just ended.
      queueMicrotask(() => context.openSheet(step && this));
    }
    this.#hasMoved = false;
    context.update();
  }

  stop(): void {
    this.#game?.stopFollowing();
    this.#game = undefined;
  }

  #begin(step: WordsStep): void {
    const connection = new StoryConnection(step, (option: number, data?: Json) => {
      this.#hasMoved = true;
      this.#context.answer(option, { data });
    });
    const store = new TableStore(connection, () => this.#context.update());
    this.#game = { connection, table: new Table(store), stopFollowing: store.follow() };
  }
}
