import { unlessStalled } from '../../files/patience.js';
import { reloadIfCodeIsStale } from '../../files/stale-code.js';
import type { WorkshopStore } from '../store.js';
import type { ToolInput, ToolRow } from './tool.js';

/** Downloads a tool and opens it. A failed download offers another try. */
export async function openTool(
  store: WorkshopStore,
  row: Pick<ToolRow<WorkshopStore>, 'load'>,
  input: ToolInput = {},
  isRetry = false,
): Promise<void> {
  try {
    const tool = await unlessStalled(row.load());
    await store.attempt(() => tool.open(store, input));
  } catch (error) {
    const action = { label: store.say('retry'), run: () => openTool(store, row, input, true) };
    store.notify({ text: store.say('toolFailed'), isTrouble: true, action });
    if (isRetry && store.state.saveStatus === 'saved') await reloadIfCodeIsStale(error);
  }
}
