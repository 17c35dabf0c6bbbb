import type { ActorState } from '../../model/state.js';
import { momentNow } from '../preview/current-moment.js';
import type { WorkshopStore } from '../store.js';
import type { Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import { editsToUse } from './edits-to-use.js';

export type Choice =
  { as: 'background' | 'cover' | 'music' | 'sound' } | { as: 'actor'; name: string; height?: number };

/** Writes something at the line that the stage shows, given who is there, and shows the result. */
export async function applyAtStage(
  store: WorkshopStore,
  write: (analysis: Analysis, line: number, present: ActorState[]) => Edit[],
): Promise<void> {
  const { story } = store;
  const { analysis, moment } = await momentNow(story);
  const present = moment?.state.actors.filter(({ visible }) => visible) ?? [];
  // From a scene's heading the stage shows its first spoken line, so a newcomer joins those who are there.
  story.apply(write(analysis, Math.max(story.line, moment?.line ?? 0), present));
  store.closeDialog();
  store.showPane('stage');
  store.focus('#tab-stage');
}

/** Writes one of the story's files into the guion, at the cursor. */
export const useFile = (
  store: WorkshopStore,
  path: string,
  choice: Choice,
  description?: string,
): Promise<void> =>
  applyAtStage(store, (analysis, line, others) =>
    choice.as === 'actor'
      ? editsToUse(analysis, line, path, { ...choice, others }, description)
      : editsToUse(analysis, store.story.line, path, choice, description),
  );
