import { isFinishedReading, type FinishedReading } from '../../../answers/finished-reading.js';
import { answerRecordsOf } from '../../../answers/of-reading.js';
import { storyIdOf } from '../../../authoring/story-id.js';
import { hash } from '../../../engine/random.js';
import { unlessStalled } from '../../../files/patience.js';
import { withoutStars } from '../../../model/stars.js';
import { isStep, type EndStep } from '../../../model/step.js';
import { plainText } from '../../../model/words.js';
import { progressKey, readRecord, writeRecord } from '../../../reader/records.js';
import type { Part, Player } from '../player.js';
import { isAccidental, resumable } from '../requests.js';
import type { Session } from '../store/session.js';
import { button } from '../views/buttons.js';

const PAPER_PLANE = 'M21 3 3 10l7 4 4 7zM21 3 10 14';

const ON_COVER_SECONDS = 7 * 24 * 3600;

const loadSheet = () => import('./sheet.js');

function finishedReadingOf(
  { story, loaded, playback, readingId }: Session,
  { score }: EndStep,
): FinishedReading {
  const title = plainText(loaded.title)!;
  return {
    // Not the id of its saves, which differs between a link and a file of one story.
    story: hash(storyIdOf(story, title)).toString(36),
    title: withoutStars(title),
    reading: hash(readingId).toString(36),
    endedAt: Math.floor(Date.now() / 1000),
    score,
    answers: answerRecordsOf(playback!.reading),
  };
}

/**
 * "Entregar", at the ending of a scored story. An ending removes the save, so the answers are kept apart, and the
 * cover offers them: a tablet often reloads the page while its pupil is in a chat.
 */
export class HandInOffer implements Part {
  readonly #player: Player;
  /** The reading whose ending is on show. */
  #ended?: FinishedReading;

  readonly views: Part['views'] = {
    'ending-buttons': () => this.#button(this.#ended),
    'cover-buttons': (player) => !resumable(player) && this.#button(this.#kept),
  };

  constructor(player: Player) {
    this.#player = player;
    // Fetched early, since the network may be gone by the ending. The button tries again.
    player.store.on('step', ({ step }) => {
      if (step.question !== undefined && this.#isOffered) loadSheet().catch(() => {});
    });
    player.store.on('show', ({ session, step }) => isStep(step, 'end') && this.#keep(session, step));
  }

  /** The player's `hand-in`, or that of the library that holds it. */
  get #attribute(): string {
    const { host } = this.#player;
    const library = (host.getRootNode() as Partial<ShadowRoot>).host;
    return (host.getAttribute('hand-in') ?? library?.getAttribute('hand-in') ?? '').trim();
  }

  get #isOffered(): boolean {
    const { session, state } = this.#player.store;
    return !!session?.story.isScored && !state.isInClass && this.#attribute !== 'none';
  }

  get #key(): string {
    const { host, store } = this.#player;
    return progressKey('answers', store.session!.loaded.id, host.storage);
  }

  get #kept(): FinishedReading | undefined {
    const kept = this.#isOffered && readRecord(this.#player.host.records, this.#key);
    return isFinishedReading(kept) && Date.now() / 1000 - kept.endedAt < ON_COVER_SECONDS ? kept : undefined;
  }

  #keep(session: Session, step: EndStep): void {
    this.#ended = this.#isOffered ? finishedReadingOf(session, step) : undefined;
    if (this.#ended) writeRecord(this.#player.host.records, this.#key, this.#ended);
  }

  #button(finished?: FinishedReading): unknown {
    if (!finished) return;
    const { host, store } = this.#player;
    const open = (event: Event): unknown => isAccidental(this.#player, event) || this.#open(finished);
    return button(PAPER_PLANE, host.word('hand-in'), open, 'hand-in', store.state.guarded);
  }

  async #open(finished: FinishedReading): Promise<void> {
    const { store } = this.#player;
    const { session } = store;
    try {
      const { openHandInSheet } = await unlessStalled(loadSheet());
      store.setOutage('hand-in');
      if (session === store.session) openHandInSheet(this.#player, finished, this.#attribute);
    } catch (error) {
      if (session === store.session)
        store.setOutage('hand-in', { key: 'download-failed', error, retry: () => this.#open(finished) });
    }
  }
}
