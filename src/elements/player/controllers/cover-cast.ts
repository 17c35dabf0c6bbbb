import type { Picture } from '../../../files/picture.js';
import { coverCast, coverCastStyles, loadCoverCast } from '../../cover-cast.js';
import type { Part, Player } from '../player.js';
import type { Session } from '../store/session.js';

/** Puts the main characters on a cover that is only a built-in background. */
export class CoverCast implements Part {
  readonly #player: Player;
  readonly #casts = new WeakMap<Session, Picture[]>();

  readonly styles = [coverCastStyles];
  readonly views: Part['views'] = {
    stage: ({ store }) => store.status === 'ready' && coverCast(this.#casts.get(store.session!)),
  };

  constructor(player: Player) {
    this.#player = player;
  }

  hostUpdated(): void {
    const { host, store } = this.#player;
    const { session } = store;
    if (!session?.hasBuiltInCover || this.#casts.has(session)) return;
    this.#casts.set(session, []);
    void loadCoverCast(session.loaded).then((cast) => {
      this.#casts.set(session, cast);
      host.requestUpdate();
    });
  }
}
