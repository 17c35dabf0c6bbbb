import type { Point } from '../../model/state.js';
import type { WorkshopStore } from '../store.js';
import { momentNow } from './current-moment.js';
import { editsToPlace, slotIn } from './placing.js';

/** Writes a point of the stage into the guion: the picked actor's, the cursor's line's, or the only actor's. */
export async function place(store: WorkshopStore, point: Point, picked?: string): Promise<void> {
  const { story } = store;
  const { analysis, moment } = await momentNow(story);
  const handles = store.state.preview?.handles ?? [];
  const hasSlot = slotIn(analysis.rawLines[story.line - 1], analysis.story);
  const actor = picked || (!hasSlot && handles.length === 1 ? handles[0]!.actor : undefined);
  const edits = editsToPlace(analysis, story.line, point, moment, actor);
  const last = edits.at(-1);
  if (!last) return;
  story.apply(edits);
  const told = store.say('wrote', last.line + edits.length - 1, last.text.trim());
  store.update({ placed: { told, text: story.text, line: story.line } });
}
