import { saveFlaw } from '../../../engine/check-save.js';
import { copy } from '../../../engine/plain-reading.js';
import { goBack, resume } from '../../../engine/replay.js';
import type { SavedReading } from '../../../reader/progress.js';
import { loadLateFeatures, needsLateFeatures } from '../late-features.js';
import type { LateRequests, Part, Player } from '../player.js';
import { whenReplayable } from '../replayable.js';
import { resumable } from '../requests.js';
import type { Session } from '../store/session.js';

/** Moves through a reading's past, by replaying it: continuing, restoring, going back and changing language. */
export class History implements Part {
  readonly #player: Player;

  readonly requests: Partial<LateRequests> = {
    resume: () =>
      whenReplayable(this.#player, (session) =>
        this.#withRulesFor(session, resumable(this.#player), () => this.#resume(session)),
      ),
    restore: async (saved) =>
      !!(await whenReplayable(this.#player, (session) =>
        this.#withRulesFor(session, saved, () => this.#restore(session, saved)),
      )),
    back: () => whenReplayable(this.#player, (session) => this.#back(session)),
    retell: () => whenReplayable(this.#player, (session) => this.#retell(session)),
  };

  constructor(player: Player) {
    this.#player = player;
    player.store.on('reading', () => player.store.setOutage('saved-rules'));
  }

  /** Runs `open` once the rules that the save needs are here. If they cannot be had, the reader may try again. */
  #withRulesFor<Result>(
    session: Session,
    saved: unknown,
    open: () => Result,
  ): Result | Promise<Result | undefined> {
    const { store } = this.#player;
    if (saveFlaw(saved) || !needsLateFeatures(session.story, saved as SavedReading)) return open();
    return loadLateFeatures(session.story).then(
      () => {
        if (session !== store.session) return;
        store.setOutage('saved-rules');
        return open();
      },
      (error: unknown) => {
        if (session !== store.session) return;
        const retry = (): unknown => this.#withRulesFor(session, saved, open);
        return void store.setOutage('saved-rules', { key: 'download-failed', error, retry });
      },
    );
  }

  /** Gives why the save cannot be opened, and then changes nothing. */
  #open(session: Session, saved: unknown): 'bad-save' | 'newer-save' | 'other-story' | undefined {
    const { store } = this.#player;
    const flaw = saveFlaw(saved);
    if (flaw) return flaw;
    const { storyId, readingId } = saved as Partial<SavedReading>;
    if (storyId !== undefined && storyId !== session.loaded.id) return 'other-story';
    const { reading, moved, asksAgain } = resume(session.story, copy(saved as SavedReading), session.wording);
    store.follow(reading, 'restore', typeof readingId === 'string' ? readingId : undefined);
    if (moved || asksAgain) store.update({ notice: { key: moved ? 'moved' : 'asked-again' } });
  }

  /** "Continuar": from the save, or from the start with a word on why. */
  #resume(session: Session): void {
    const { host, store } = this.#player;
    const saved = resumable(this.#player);
    // A second press on "Continuar" finds the reading open already.
    if (session.playback && store.state.notice?.key !== 'read-elsewhere') return;
    if (!this.#open(session, saved)) return;
    store.startAnew(host.seed ?? undefined);
    if (saved) store.update({ notice: { key: 'save-unreadable' } });
  }

  /** A page's own `restore`, which hears why if it fails. */
  async #restore(session: Session, saved: unknown): Promise<boolean> {
    const flaw = this.#open(session, saved);
    if (flaw)
      (await import('../../describe-failure.js')).refuseSave(this.#player.host, flaw, session.loaded.id);
    return !flaw;
  }

  /** It stays the same reading, even from an ending, so it has one vote however often it ends. */
  #back({ playback, readingId }: Session): void {
    const reading = playback && goBack(playback.reading);
    if (reading) this.#player.store.follow(reading, 'back', readingId);
  }

  #retell({ story, saved, wording, readingId }: Session): void {
    if (saved) this.#player.store.follow(resume(story, copy(saved), wording).reading, 'retell', readingId);
  }
}
