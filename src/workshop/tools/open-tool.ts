import type { WorkshopStore } from '../store.js';
import type { ToolInput, ToolRow } from './tool.js';

/** Downloads a tool and opens it. A failed download offers another try. */
export async function openTool(store: WorkshopStore, row: Pick<ToolRow, 'load'>, input: ToolInput = {}): Promise<void> {
  const tool = await row.load().catch(() => undefined);
  if (tool) return store.attempt(() => tool.open(store, input));
  const action = { label: store.say('retry'), run: () => openTool(store, row, input) };
  store.notify({ text: store.say('toolFailed'), isTrouble: true, action });
}
