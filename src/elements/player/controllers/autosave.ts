import { nameKey } from '../../../model/names.js';
import type { Answer } from '../../../model/state.js';
import { isStep } from '../../../model/step.js';
import { Progress } from '../../../reader/progress.js';
import type { Part, Player } from '../player.js';
import { newId } from '../store/player-store.js';

const lastAnswerOf = ({ store }: Player): Answer | undefined =>
  store.playback?.reading.checkpoints.at(-1)?.answers.at(-1);

/**
 * Keeps the reader's place, or at an ending the ending. Of two tabs with one story, the one that last
 * started or continued it owns the save; the other goes on unsaved, as a reading of its own, and says so.
 */
export class Autosave implements Part {
  readonly #player: Player;
  /** This reading's mark on the stored save. */
  #writer = newId();
  /** Whether the stored save was this reading's when it last looked. Nothing before it first writes. */
  #owns?: boolean;
  /** Whether the reading had ended when the page's other elements were last told. */
  #toldEnded?: boolean;
  /** The answer that was the last when it last saved. */
  #lastAnswer?: Answer;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('reading', ({ cause }) => {
      if (cause === 'start' || cause === 'restore') this.#takeOver();
    });
    player.store.on('close', () => (this.#toldEnded = undefined));
    player.store.on('show', () => this.#save());
  }

  /** The first line came before this code did. */
  hostConnected(): void {
    this.#save();
  }

  /** A move, such as a walk, is an answer that brings no new step. */
  hostUpdated(): void {
    if (this.#lastAnswer !== lastAnswerOf(this.#player)) this.#save();
  }

  #takeOver(): void {
    this.#writer = newId();
    this.#owns = undefined;
  }

  #save(): void {
    const { host, store } = this.#player;
    const { session, step } = store;
    this.#lastAnswer = lastAnswerOf(this.#player);
    if (!session || !step || isStep(step, 'fault')) return;
    const progress = new Progress(host.records, session.loaded.id, host.storage);
    const ended = isStep(step, 'end');
    if (ended) progress.addEnding(nameKey(step.ending));
    if (this.#mayWrite(progress)) {
      progress.save(ended ? undefined : session.saved, this.#writer);
      this.#owns = ended ? undefined : true;
    }
    if (this.#toldEnded === ended) return;
    this.#toldEnded = ended;
    // A library's card says that its story is being read, or which endings were found.
    host.hub.changed();
  }

  #mayWrite(progress: Progress): boolean {
    const { store, parts } = this.#player;
    if (this.#owns === undefined || progress.isSavedBy(this.#writer)) return true;
    const isFree = !progress.saved;
    if (this.#owns) {
      store.renewReadingId();
      const action = { key: 'go-there', run: () => void parts.request('resume') };
      if (!isFree) store.update({ notice: { key: 'read-elsewhere', action } });
    }
    this.#owns = false;
    return isFree;
  }
}
