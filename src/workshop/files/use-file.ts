import { momentNow } from '../preview/current-moment.js';
import type { WorkshopStore } from '../store.js';
import { editsToUse } from './edits-to-use.js';

export type Choice =
  { as: 'background' | 'cover' | 'music' | 'sound' } | { as: 'actor'; name: string; height?: number };

/** Writes one of the story's files into the guion, at the cursor, and shows it on the stage. */
export async function useFile(
  store: WorkshopStore,
  path: string,
  choice: Choice,
  description?: string,
): Promise<void> {
  const { story } = store;
  store.closeDialog();
  const { analysis, moment } = await momentNow(story);
  const others = moment?.state.actors.filter(({ visible }) => visible) ?? [];
  // From a scene's heading the stage shows its first spoken line, so a newcomer joins those who are there.
  const cursor = Math.max(story.line, choice.as === 'actor' ? (moment?.line ?? 0) : 0);
  story.apply(
    editsToUse(analysis, cursor, path, choice.as === 'actor' ? { ...choice, others } : choice, description),
  );
  store.showPane('stage');
  store.focus('#tab-stage');
}
