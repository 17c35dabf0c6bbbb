import { unscoredAnswersOf } from '../../../engine/answer-list.js';
import { describeAnswer } from '../../../engine/answered.js';
import type { AnsweredQuestion } from '../../../model/quiz.js';
import { emit, type CuentoEventDetails } from '../../events.js';
import type { Part, Player } from '../player.js';

/** Fires `cuento-answer`. A replay gives its answers to the engine and not to the store, so it fires none. */
export class AnswerEvents implements Part {
  readonly #player: Player;
  /** The question that waits, as written, and since when. */
  #waiting?: { question: string; since: number };
  #answered?: AnsweredQuestion;
  #hasCaughtUp = false;

  constructor(player: Player) {
    this.#player = player;
    const { store } = player;
    store.on('reading', ({ cause }) => cause === 'retell' || (this.#waiting = undefined));
    store.on('show', () => this.#startClock());
    store.on('answering', (value) => (this.#answered = describeAnswer(store.playback!.reading, value)));
    store.on('answer', ({ session }) => this.#tell(session.ids));
  }

  /** The story may have begun before this code came. */
  hostConnected(): void {
    if (this.#hasCaughtUp) return;
    this.#hasCaughtUp = true;
    this.#startClock();
    // Once the other parts are in place, since a listener may ask for any of them.
    const earlier = this.#earlierAnswers();
    queueMicrotask(() => earlier.forEach((detail) => emit(this.#player.host, 'cuento-answer', detail)));
  }

  /** It runs on if the same question is asked again, as after using the bag. */
  #startClock(): void {
    const question = this.#player.store.playback?.reading.asked?.question;
    if (question !== undefined && question !== this.#waiting?.question)
      this.#waiting = { question, since: performance.now() };
  }

  #tell(ids: { storyId: string; readingId: string }): void {
    if (!this.#answered) return;
    const seconds = this.#waiting && Math.round((performance.now() - this.#waiting.since) / 10) / 100;
    this.#waiting = undefined;
    emit(this.#player.host, 'cuento-answer', { ...ids, ...this.#answered, seconds });
  }

  /** A plain story can be answered before this code comes. Nothing can be restored until then. */
  #earlierAnswers(): CuentoEventDetails['cuento-answer'][] {
    const { session, playback } = this.#player.store;
    if (!playback?.reading.checkpoints.some(({ answers }) => answers.length)) return [];
    return unscoredAnswersOf(playback.reading).map(({ answered }) => ({ ...session!.ids, ...answered }));
  }
}
