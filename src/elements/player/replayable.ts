import { loadVerbs } from '../../engine/verbs.js';
import type { Player } from './player.js';
import type { Session } from './store/session.js';

/** Runs something that replays the reading, unless the story changes first. Replaying is synchronous, so it waits for the verbs. */
export async function whenReplayable<Result>(
  { store }: Player,
  action: (session: Session) => Result,
): Promise<Awaited<Result> | undefined> {
  const { session } = store;
  if (!session) return;
  try {
    await (session.story.needsVerbs && loadVerbs(session.wording).catch(console.error));
    if (session === store.session) return await action(session);
  } catch (error) {
    console.error(error);
  }
}
